package wire

import (
	"cmp"
	"strconv"
)

// readOllama reads one line of a stream from Ollama, or a whole answer. There is one choice, and no id.
// Every line names the role, so that is not noted as something to send only once.
func (k *Chunk) readOllama(c *cursor) {
	var delta Delta
	var answers, done bool
	var reason string
	c.object(func(key string) {
		switch key {
		case "message":
			c.object(func(key string) { k.readOllamaText(c, key, &delta) })
		case "done":
			done = c.present()
		case "done_reason":
			reason = c.string()
		case "prompt_eval_count":
			k.Usage.Prompt = max(0, c.int())
		case "eval_count":
			k.Usage.Completion = max(0, c.int())
		case "error":
			k.Failed = c.present()
		default:
			k.readOllamaText(c, key, &delta)
		}
		answers = answers || key == "message" || key == "response"
	})
	if done {
		delta.Finish = cmp.Or(reason, "stop")
	}
	if answers || done {
		k.Deltas = []Delta{delta}
	}
}

// readOllamaText reads a member of a chat's message, or of the line itself in /api/generate.
func (k *Chunk) readOllamaText(c *cursor, key string, d *Delta) {
	switch {
	case (key == "content" || key == "response") && c.peek() == '"':
		k.takeContent(readText(c), d)
	case key == "thinking":
		d.Reasoning = c.string()
	case key == "tool_calls":
		d.Call.readCalls(c.raw())
	case key == "images", key == "image":
		d.Untouchable = c.present() || d.Untouchable
	default:
		c.raw()
	}
}

// reviseOllama is Revise for Ollama's APIs.
func (k *Chunk) reviseOllama(want Chunk) []byte {
	data := k.Data
	if len(k.Deltas) == 0 {
		return data
	}
	content, thinking := "message.content", "message.thinking"
	if k.api == OllamaGenerate {
		content, thinking = "response", "thinking"
	}
	have, wanted := k.Deltas[0], want.Deltas[0]
	if have.Content != wanted.Content {
		data = set(data, content, Quote(wanted.Content))
	}
	if have.Reasoning != "" && wanted.Reasoning == "" {
		data = remove(data, thinking)
	}
	if have.Finish != wanted.Finish {
		data = set(data, "done", strconv.AppendBool(nil, wanted.Finish != ""))
		data = setOrRemove(data, "done_reason", Quote(wanted.Finish), wanted.Finish != "")
	}
	if u := want.Usage; u != k.Usage {
		data = setOrRemove(data, "prompt_eval_count", number(u.Prompt), u.Prompt > 0)
		data = setOrRemove(data, "eval_count", number(u.Completion), u.Completion > 0)
	}
	return data
}
