package wire

import (
	"strings"

	"github.com/tidwall/gjson"
)

// A gathering collects the parts of a whole answer, which are alike in the Responses and Messages APIs.
// Text in several parts is judged as one, but cannot be revised.
type gathering struct {
	content, reasoning strings.Builder
	textPath           string
	parts, textParts   int
	call               Call
	untouchable        bool
}

// each calls read for the elements of a list, while the answer has not too many.
func (g *gathering) each(list gjson.Result, read func(index string, part gjson.Result)) {
	if !list.IsArray() {
		return
	}
	list.ForEach(func(index, part gjson.Result) bool {
		g.parts++
		if g.parts <= maxParts {
			read(index.String(), part)
		}
		return g.parts <= maxParts
	})
}

func (g *gathering) readOutput(output gjson.Result) {
	g.each(output, func(index string, item gjson.Result) {
		switch item.Get("type").Str {
		case "message":
			g.readBlocks(item.Get("content"), "output."+index+".content.")
		case "reasoning":
			g.reasoning.WriteString(item.Get("content.0.text").Str + item.Get("summary.0.text").Str)
		default:
			g.untouchable = !g.call.readItem(item) || g.untouchable
		}
	})
}

func (g *gathering) readBlocks(blocks gjson.Result, path string) {
	g.each(blocks, func(index string, block gjson.Result) {
		switch block.Get("type").Str {
		case "text", "output_text":
			g.textPath = ""
			if g.content.Len() == 0 {
				g.textPath = path + index + ".text"
			}
			g.content.WriteString(block.Get("text").Str)
			g.textParts++
		case "tool_use":
			g.call.add(block.Get("name").Str, block.Get("input"))
		case "thinking", "redacted_thinking":
			g.reasoning.WriteString(block.Get("thinking").Str)
		default:
			g.untouchable = true
		}
	})
}

// take makes the gathered parts the chunk's one delta, which ends as the given one does.
func (k *Chunk) take(g *gathering, end Delta) {
	end.Content = g.content.String()
	end.Reasoning = g.reasoning.String()
	end.TextParts = g.textParts
	if g.call.Made {
		end.Call = g.call
	}
	end.Untouchable = end.Untouchable || g.untouchable || g.parts > maxParts
	k.Deltas, k.textPath = []Delta{end}, g.textPath
}
