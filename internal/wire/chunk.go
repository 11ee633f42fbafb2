package wire

import (
	"strings"

	"github.com/tidwall/gjson"
)

// maxParts is how many choices or blocks of an answer are read. One with more is untouchable.
const maxParts = 1024

// A Chunk is one event of a streamed answer, or a whole answer, which is a stream of one chunk.
type Chunk struct {
	// Data is the JSON that the rest was read from.
	Data []byte
	ID   string
	// Deltas has one entry for each element of "choices". It is empty in a usage chunk.
	Deltas []Delta
	// Usage is zero unless the chunk reports it.
	Usage Usage
	// Failed is set when the chunk reports an error.
	Failed bool

	// textPath is where the content is: below each choice or, in an API without choices, in Data.
	textPath string
	api      API
	// text is the last content read, as it stands in Data. A ChunkReader needs it.
	text Text
}

// A Delta is what a chunk adds to one choice.
type Delta struct {
	Index     int
	Role      bool
	Content   string
	Reasoning string
	// Signed is set if it begins reasoning of Claude's kind, which the server signs over the prompt.
	Signed bool
	Call   Call
	// TextParts counts the parts of text that begin in it, in an API that numbers them.
	TextParts int
	// Untouchable is set for anything but text, reasoning and calls of the client's tools: a refusal, audio.
	Untouchable bool
	// Other is set if it has fields that Glossa passes on unread, such as annotations.
	Other bool
	// Finish is the finish reason, or empty.
	Finish string
}

// Usage counts tokens.
type Usage struct {
	Prompt, Completion int
}

// ParseChunk is Chat.ParseChunk.
func ParseChunk(data []byte) (Chunk, bool) { return Chat.ParseChunk(data) }

// ParseChunk reads data. It reports false if that is not a JSON object.
func (a API) ParseChunk(data []byte) (Chunk, bool) {
	chunk, isObject := Chunk{Data: data, api: a}, false
	sound := walk(data, func(c *cursor) {
		isObject = c.peek() == '{'
		switch {
		case a.namesEvents():
			c.raw()
		case a.IsOllama():
			chunk.readOllama(c)
		default:
			c.object(func(key string) { chunk.readField(c, key) })
		}
	})
	switch {
	case !sound || !isObject:
		return Chunk{}, false
	case a == Responses:
		chunk.readResponses(gjson.Parse(view(data)))
	case a == Messages:
		chunk.readMessages(gjson.Parse(view(data)))
	}
	return chunk, true
}

func (k *Chunk) readField(c *cursor, key string) {
	switch key {
	case "id":
		k.ID = c.string()
	case "choices":
		c.array(func() {
			delta := k.readChoice(c)
			if len(k.Deltas) < maxParts {
				k.Deltas = append(k.Deltas, delta)
			} else {
				k.Deltas[maxParts-1].Untouchable = true
			}
		})
	case "usage":
		c.object(func(key string) { k.Usage.readField(c, key) })
	case "error":
		k.Failed = c.present() || k.Failed
	case "object": // SGLang's errors are flat
		k.Failed = c.string() == "error" || k.Failed
	default:
		c.raw()
	}
}

func (k *Chunk) readChoice(c *cursor) (d Delta) {
	c.object(func(key string) {
		switch key {
		case "index":
			d.Index = c.int()
		case "finish_reason":
			d.Finish = c.string()
		case "delta", "message":
			k.textPath = key
			c.object(func(key string) { k.readDeltaField(c, key, &d) })
		case "text":
			if k.api == Completions && c.peek() == '"' {
				k.takeContent(readText(c), &d)
			} else {
				c.raw()
			}
		default:
			c.raw()
		}
	})
	d.Untouchable = d.Untouchable || d.Finish == "content_filter"
	d.Call.Made = d.Call.Made || d.Finish == "tool_calls"
	return d
}

func (k *Chunk) readDeltaField(c *cursor, key string, d *Delta) {
	switch {
	case key == "role":
		d.Role = c.present()
	case key == "content" && c.peek() == '"':
		k.takeContent(readText(c), d)
	case key == "reasoning" || key == "reasoning_content":
		if text := c.string(); text != "" {
			d.Reasoning = text
		}
	case key == "content" && c.peek() == '[':
		d.readContentList(c.raw())
	case key == "tool_calls" || key == "function_call":
		d.Call.readCalls(c.raw())
	case key == "content" || key == "refusal" || key == "audio":
		d.Untouchable = c.present() || d.Untouchable
	case key == "reasoning_details" || key == "thinking_blocks":
		d.readReasoningBlocks(gjson.GetBytes(c.raw(), "0"))
	default:
		d.Other = c.present() || d.Other
	}
}

// takeContent makes a text that cannot be decoded untouchable, so that it does not pass for an empty one.
func (k *Chunk) takeContent(text Text, d *Delta) {
	k.text = text
	d.Content = k.text.String()
	d.Untouchable = d.Untouchable || d.Content == "" && k.text.Size() > 0
}

// readReasoningBlocks reads the first of the blocks in which OpenRouter and LiteLLM pass on a provider's reasoning.
// OpenRouter names the format, and LiteLLM has Anthropic's own types.
func (d *Delta) readReasoningBlocks(first gjson.Result) {
	anthropics := strings.HasSuffix(first.Get("type").Str, "thinking")
	d.Other = d.Other || anthropics
	d.Signed = d.Signed || anthropics || strings.HasPrefix(first.Get("format").Str, "anthropic")
}

func (u *Usage) readField(c *cursor, key string) {
	switch key {
	case "prompt_tokens":
		u.Prompt = max(0, c.int())
	case "completion_tokens":
		u.Completion = max(0, c.int())
	default:
		c.raw()
	}
}
