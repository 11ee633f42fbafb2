package wire

import (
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
	// text is the last content read, as it stands in Data, if the API has choices.
	text Text
}

// A Delta is what a chunk adds to one choice.
type Delta struct {
	Index     int
	Role      bool
	Content   string
	Reasoning string
	Call      Call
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
			if delta := k.readChoice(c); len(k.Deltas) < maxParts {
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
				k.readContent(c, &d)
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
		k.readContent(c, d)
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
	case key == "reasoning_details":
		c.raw()
	default:
		d.Other = c.present() || d.Other
	}
}

// readContent makes a text that cannot be decoded untouchable, so that it does not pass for an empty one.
func (k *Chunk) readContent(c *cursor, d *Delta) {
	k.text = readText(c)
	d.Content = k.text.String()
	d.Untouchable = d.Untouchable || d.Content == "" && k.text.Size() > 0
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

// Revise returns Data changed to say what want says, where want is a copy of the chunk with
// another ID, Usage, Content, Reasoning or Finish, or with Role, Reasoning or Usage cleared. Other fields survive.
// Where the API does not splice, only Content can change.
func (k *Chunk) Revise(want Chunk) []byte {
	if k.api.IsOllama() {
		return k.reviseOllama(want)
	}
	data := k.Data
	if want.ID != k.ID {
		data = set(data, "id", Quote(want.ID))
	}
	for i := range k.Deltas {
		if !k.api.namesEvents() {
			data = k.reviseChoice(data, i, want.Deltas[i])
		} else if k.textPath != "" {
			data = set(data, k.textPath, Quote(want.Deltas[i].Content))
		}
	}
	if u := want.Usage; u != k.Usage && u == (Usage{}) {
		data = remove(data, "usage")
	} else if u != k.Usage {
		data = set(data, "usage.prompt_tokens", number(u.Prompt))
		data = set(data, "usage.completion_tokens", number(u.Completion))
		data = set(data, "usage.total_tokens", number(u.Prompt+u.Completion))
		const cached = "usage.prompt_tokens_details.cached_tokens"
		if gjson.GetBytes(data, cached).Int() > int64(u.Prompt) { // a continuation's prompt is longer than the client's
			data = set(data, cached, number(u.Prompt))
		}
	}
	return data
}

func (k *Chunk) reviseChoice(data []byte, i int, want Delta) []byte {
	have, choice := k.Deltas[i], "choices."+string(number(i))
	message, content := choice+"."+k.textPath+".", choice+"."+k.textPath+".content"
	if k.api == Completions {
		content = choice + ".text"
	}
	if have.Content != want.Content || have.Reasoning != want.Reasoning {
		old := gjson.GetBytes(data, content)
		if have.Content != want.Content || old.IsArray() {
			data = set(data, content, revisedContent(old, want))
		}
	}
	if have.Role && !want.Role {
		data = remove(data, message+"role")
	}
	if have.Reasoning != "" && want.Reasoning == "" {
		for _, key := range [...]string{"reasoning", "reasoning_content", "reasoning_details"} {
			data = remove(data, message+key)
		}
	} else if have.Reasoning != want.Reasoning {
		for _, key := range [...]string{"reasoning", "reasoning_content"} {
			if gjson.GetBytes(data, message+key).Str != "" {
				data = set(data, message+key, Quote(want.Reasoning))
			}
		}
	}
	if have.Finish != want.Finish {
		finish := []byte("null")
		if want.Finish != "" {
			finish = Quote(want.Finish)
		}
		data = set(data, choice+".finish_reason", finish)
	}
	return data
}

// ReviseCopies returns Data with every copy of a whole text replaced. The closing events of the
// Responses API repeat it. The result is nil if there is no copy.
func (k *Chunk) ReviseCopies(old, text string) []byte {
	if k.api != Responses || old == "" || (len(k.Deltas) > 0 && k.Deltas[0].Content != "") {
		return nil
	}
	revised, _ := MapStringValues(view(k.Data), func(key, value string) (string, bool) {
		return text, value == old && (key == "text" || key == "output_text")
	})
	if revised == view(k.Data) {
		return nil
	}
	return []byte(revised)
}
