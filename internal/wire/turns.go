package wire

import (
	"cmp"

	"github.com/tidwall/gjson"
)

// readOwnField reads the fields that hold the conversation, which each API names in its own way.
// It reports false, and consumes nothing, for any other key.
func (r *Request) readOwnField(c *cursor, key string) bool {
	switch r.API {
	case Chat:
		if key == "messages" {
			r.readTurns(c)
		}
		return key == "messages"
	case Completions:
		return r.readCompletionsField(c, key)
	case Responses:
		return r.readResponsesField(c, key)
	case Messages:
		return r.readMessagesField(c, key)
	}
	return r.readOllamaField(c, key)
}

func (r *Request) readCompletionsField(c *cursor, key string) bool {
	switch key {
	case "prompt":
		r.readTurns(c)
	case "echo", "suffix":
		r.opaque = c.present() || r.opaque
	default:
		return false
	}
	return true
}

func (r *Request) readMessagesField(c *cursor, key string) bool {
	switch key {
	case "messages":
		r.readTurns(c)
	case "system":
		r.readPreamble(c)
	case "metadata":
		c.object(func(key string) {
			value := c.raw()
			if key == "user_id" {
				r.User = Unquote(value)
			}
		})
	default:
		return false
	}
	return true
}

func (r *Request) readResponsesField(c *cursor, key string) bool {
	switch key {
	case "input":
		r.readTurns(c)
	case "instructions":
		if c.peek() == '"' {
			r.readPreamble(c)
		} else {
			r.opaque = c.present() || r.opaque
		}
	case "store":
		r.stored = view(c.raw()) != "false"
	case "previous_response_id":
		r.Previous = cmp.Or(c.string(), r.Previous)
		r.Unseen = r.Unseen || r.Previous != ""
	case "prompt": // a template that the server holds
		r.Unseen = c.present() || r.Unseen
	case "conversation": // every attempt would be added to it
		conversation := gjson.Parse(view(c.raw()))
		if conversation.Type != gjson.Null {
			r.Previous = cmp.Or(conversation.Get("id").Str, conversation.Str)
			r.Unseen, r.SideEffects = true, true
		}
	case "background":
		if c.present() {
			r.opaque, r.SideEffects = true, true
		}
	default:
		return false
	}
	return true
}

func (r *Request) readPreamble(c *cursor) {
	preamble := Message{Role: System}
	preamble.readContent(c)
	if len(preamble.Parts) > 0 {
		r.preamble = &preamble
	}
}

// readBarePrompt reads a string as the only turn.
func (r *Request) readBarePrompt(c *cursor) {
	text := readText(c)
	r.Messages, r.bare = []Message{{Role: User, Parts: []Text{text}, start: text.start}}, true
}

func (r *Request) readTurns(c *cursor) {
	if c.peek() == '"' && (r.API == Responses || r.API == Completions) {
		r.readBarePrompt(c)
		return
	}
	c.array(func() {
		switch {
		case r.API == Completions:
			r.readListedPrompt(c)
		case c.peek() == '{':
			message := readMessage(c)
			r.Messages = append(r.Messages, message)
			r.cached = r.cached || message.cached
			r.Signed = r.Signed || (r.API == Messages && message.signed)
		default:
			r.opaque = true
			c.raw()
		}
	})
	r.messagesEnd = c.end - 1
}

// readListedPrompt takes a list of one prompt, as LangChain sends. Several may differ in language.
func (r *Request) readListedPrompt(c *cursor) {
	r.opaque = r.opaque || c.peek() != '"' || len(r.Messages) > 0
	text := readText(c)
	if !r.opaque {
		r.Messages = []Message{{Role: User, Parts: []Text{text}}}
	}
}

// readMessage reads the object that the cursor has peeked at.
func readMessage(c *cursor) Message {
	m := Message{start: c.next}
	c.object(func(key string) {
		switch key {
		case "role":
			m.Role = parseRole(c.string())
		case "content", "output": // the latter is a tool's, in the Responses API
			m.readContent(c)
		case "images": // Ollama's
			m.Media = c.present() || m.Media
		default:
			c.raw()
		}
	})
	if len(m.Parts) == 0 && len(m.results) > 0 { // Anthropic puts a tool's results in a user turn
		m.Role, m.Parts = Tool, m.results
	}
	return m
}

func (m *Message) readContent(c *cursor) {
	if c.peek() == '"' {
		m.Parts = []Text{readText(c)}
		return
	}
	isArray := c.array(func() { m.readPart(c) })
	if isArray {
		m.partsEnd = c.end - 1
	}
}

func (m *Message) readPart(c *cursor) {
	var kind string
	var text Text
	var inner Message
	marked := false
	c.object(func(key string) {
		switch {
		case key == "type":
			kind = c.string()
		case key == "text" && c.peek() == '"':
			text = readText(c)
		case key == "content":
			inner.readContent(c)
		case key == "cache_control", key == "prompt_cache_breakpoint":
			marked = c.present()
		default:
			c.raw()
		}
	})
	m.cached = m.cached || marked
	m.signed = m.signed || kind == "thinking" || kind == "redacted_thinking"
	switch {
	case text.raw != nil && (kind == "text" || kind == "input_text" || kind == "output_text"):
		m.Parts = append(m.Parts, text)
	case kind == "tool_result":
		m.Media = m.Media || inner.Media
		m.results = append(m.results, inner.Parts...)
		if len(m.results) == 0 {
			m.results = NewMessage(Tool, "").Parts
		}
	default:
		m.Media = true
	}
}

func readText(c *cursor) Text {
	raw := c.raw()
	return Text{raw: raw, start: c.end - len(raw)}
}

func parseRole(role string) Role {
	switch role {
	case "system", "developer":
		return System
	case "user":
		return User
	case "assistant":
		return Assistant
	}
	return Tool
}
