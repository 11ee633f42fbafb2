package wire

import (
	"strings"

	"github.com/tidwall/gjson"
)

// An answerParts collects the parts of a whole answer, which are alike in the Responses and Messages APIs.
// Text in several parts is judged as one, but cannot be revised.
type answerParts struct {
	content, reasoning  strings.Builder
	textPath            string
	parts, textParts    int
	call                Call
	signed, untouchable bool
}

// each calls read for the elements of a list, while the answer has not too many.
func (p *answerParts) each(list gjson.Result, read func(index string, part gjson.Result)) {
	if !list.IsArray() {
		return
	}
	list.ForEach(func(index, part gjson.Result) bool {
		p.parts++
		if p.parts <= maxParts {
			read(index.String(), part)
		}
		return p.parts <= maxParts
	})
}

func (p *answerParts) readOutput(output gjson.Result) {
	p.each(output, func(index string, item gjson.Result) {
		switch item.Get("type").Str {
		case "message":
			p.readBlocks(item.Get("content"), "output."+index+".content.")
		case "reasoning":
			p.reasoning.WriteString(item.Get("content.0.text").Str + item.Get("summary.0.text").Str)
		default:
			p.untouchable = !p.call.readItem(item) || p.untouchable
		}
	})
}

func (p *answerParts) readBlocks(blocks gjson.Result, path string) {
	p.each(blocks, func(index string, block gjson.Result) {
		switch block.Get("type").Str {
		case "text", "output_text":
			p.textPath = ""
			if p.content.Len() == 0 {
				p.textPath = path + index + ".text"
			}
			p.content.WriteString(block.Get("text").Str)
			p.textParts++
		case "tool_use":
			p.call.add(block.Get("name").Str, block.Get("input"))
		case "thinking", "redacted_thinking":
			p.reasoning.WriteString(block.Get("thinking").Str)
			p.signed = true
		default:
			p.untouchable = true
		}
	})
}

// take makes the gathered parts the chunk's one delta, which ends as the given one does.
func (k *Chunk) take(p *answerParts, end Delta) {
	end.Content = p.content.String()
	end.Reasoning = p.reasoning.String()
	end.Signed = p.signed
	end.TextParts = p.textParts
	if p.call.Made {
		end.Call = p.call
	}
	end.Untouchable = end.Untouchable || p.untouchable || p.parts > maxParts
	k.Deltas, k.textPath = []Delta{end}, p.textPath
}
