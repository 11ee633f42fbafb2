package wire

import (
	"slices"

	"github.com/tidwall/gjson"
)

// Ollama keeps the parameters of sampling in "options".
const ollamaLimit, ollamaTemperature = "options.num_predict", "options.temperature"

// readOllamaField is readOwnField for Ollama's APIs. It skips OpenAI's parameters, as Ollama does.
func (r *Request) readOllamaField(c *cursor, key string) bool {
	switch key {
	case "model", "tools", "logprobs", "top_logprobs":
		return false
	case "stream":
		r.Stream = view(c.raw()) != "false"
	case "format":
		r.readOllamaFormat(c)
	case "options":
		c.object(func(key string) { r.readOption(c, key) })
	case "think": // a boolean, or the name of a level
		think := view(c.raw())
		r.ThinkingOff, r.SetsThinking = think == "false", think != "null"
	default:
		r.readOllamaPrompt(c, key)
	}
	return true
}

func (r *Request) readOllamaPrompt(c *cursor, key string) {
	switch {
	case r.API == OllamaChat && key == "messages":
		r.readTurns(c)
	case r.API == OllamaChat:
		c.raw()
	case key == "prompt" && c.peek() == '"':
		r.readBarePrompt(c)
		r.opaque = r.opaque || r.Messages[0].Parts[0].Size() == 0 // it only loads the model
	case key == "system":
		r.readPreamble(c)
	case key == "images":
		r.images = c.present()
	case key == "context": // the tokens of earlier turns
		r.Unseen = c.present()
	case key == "raw", key == "template", key == "suffix": // the prompt is no user's turn
		r.opaque = c.present() || r.opaque
	default:
		c.raw()
	}
}

// readOllamaFormat reads "json", or a schema.
func (r *Request) readOllamaFormat(c *cursor) {
	start := c.end
	if c.present() {
		r.demandJSON(view(c.since(start)))
	}
}

func (r *Request) readOption(c *cursor, key string) {
	switch key {
	case "num_predict":
		r.readLimit(ollamaLimit, c.int())
	case "temperature":
		r.Temperature = c.float()
	default:
		c.raw()
	}
}

// ollamaFields returns what each call of Glossa's own needs: a whole answer, and the client's options
// but for those that would end it early. Ollama reloads a model whose options, such as num_ctx, change.
func (r *Request) ollamaFields() []Field {
	fields := []Field{{"stream", []byte("false")}}
	options := gjson.GetBytes(r.body, "options")
	if !options.IsObject() {
		return fields
	}
	kept := without([]byte(options.Raw), func(key string) bool { return key == "stop" || key == "num_predict" })
	return append(fields, Field{"options", kept})
}

// ollamaQuestionFields is questionFields for Ollama's APIs.
func (r *Request) ollamaQuestionFields(q Question) []Field {
	fields := append(r.ollamaFields(), Field{ollamaLimit, number(q.MaxTokens)})
	if !q.Odds {
		return fields
	}
	odds := []Field{
		{ollamaTemperature, number(0)}, {"logprobs", []byte("true")}, {"top_logprobs", number(likeliestTokens)},
	}
	return slices.Concat(fields, odds)
}
