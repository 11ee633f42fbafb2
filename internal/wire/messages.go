package wire

import "github.com/tidwall/gjson"

// readMessages reads an event of Anthropic's Messages API, or a whole message.
func (k *Chunk) readMessages(data gjson.Result) {
	switch data.Get("type").Str {
	case "content_block_delta":
		delta := data.Get("delta")
		k.Deltas, k.textPath = []Delta{{Content: delta.Get("text").Str, Reasoning: delta.Get("thinking").Str}}, "delta.text"
	case "content_block_start":
		block := data.Get("content_block")
		kind := block.Get("type").Str
		k.Deltas = []Delta{{Content: block.Get("text").Str, Untouchable: kind != "text" && kind != "thinking" && kind != "redacted_thinking"}}
		k.textPath = "content_block.text"
	case "message_start":
		k.ID, k.Usage = data.Get("message.id").Str, readUsage(data.Get("message.usage"))
	case "message_delta":
		k.Deltas, k.Usage = []Delta{stopped(data.Get("delta.stop_reason").Str)}, readUsage(data.Get("usage"))
	case "message":
		var parts gathering
		parts.readBlocks(data.Get("content"), "content.")
		k.take(&parts, stopped(data.Get("stop_reason").Str))
		k.ID, k.Usage = data.Get("id").Str, readUsage(data.Get("usage"))
	default:
		k.Failed = data.Get("error").IsObject()
	}
}

// stopped returns a delta with the chat API's name for a stop reason.
func stopped(reason string) Delta {
	switch reason {
	case "end_turn", "stop_sequence":
		return Delta{Finish: "stop"}
	case "max_tokens":
		return Delta{Finish: "length"}
	}
	return Delta{Finish: reason, Untouchable: reason != ""}
}
