package wire

import "github.com/tidwall/gjson"

// readMessages reads an event of Anthropic's Messages API, or a whole message.
func (k *Chunk) readMessages(data gjson.Result) {
	switch data.Get("type").Str {
	case "content_block_delta":
		delta := data.Get("delta")
		k.Deltas = []Delta{{Reasoning: delta.Get("thinking").Str}}
		k.textPath = "delta.text"
		if text := delta.Get("text"); text.Type == gjson.String {
			k.takeContent(Text{raw: k.Data[text.Index:][:len(text.Raw)], start: text.Index}, &k.Deltas[0])
		}
		if arguments := delta.Get("partial_json"); arguments.Exists() {
			k.Deltas[0].Call.add("", arguments)
		}
	case "content_block_start":
		k.Deltas = []Delta{startedBlock(data.Get("content_block"))}
		k.textPath = "content_block.text"
	case "message_start":
		k.ID = data.Get("message.id").Str
		k.Usage = readUsage(data.Get("message.usage"))
	case "message_delta":
		k.Deltas = []Delta{stopped(data.Get("delta.stop_reason").Str)}
		k.Usage = readUsage(data.Get("usage"))
	case "message":
		var parts answerParts
		parts.readBlocks(data.Get("content"), "content.")
		k.take(&parts, stopped(data.Get("stop_reason").Str))
		k.ID = data.Get("id").Str
		k.Usage = readUsage(data.Get("usage"))
	default:
		k.Failed = data.Get("error").IsObject()
	}
}

// startedBlock reads the start of a streamed block.
func startedBlock(block gjson.Result) (d Delta) {
	switch block.Get("type").Str {
	case "text":
		d.Content = block.Get("text").Str
		d.TextParts = 1
	case "tool_use":
		d.Call.add(block.Get("name").Str, gjson.Result{}) // its input is an empty placeholder
	case "thinking", "redacted_thinking":
		d.Signed = true
	default:
		d.Untouchable = true
	}
	return d
}

// stopped returns a delta with the chat API's name for a stop reason.
func stopped(reason string) Delta {
	switch reason {
	case "end_turn", "stop_sequence":
		return Delta{Finish: "stop"}
	case "tool_use":
		return Delta{Finish: "tool_calls", Call: Call{Made: true}}
	case "max_tokens":
		return Delta{Finish: "length"}
	}
	return Delta{Finish: reason, Untouchable: reason != ""}
}
