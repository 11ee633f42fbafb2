package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// ErrUnreadable marks valid JSON that is not a chat request as we know them.
// The upstream may still understand it.
var ErrUnreadable = errors.New("not a readable chat request")

// A Request is the part of a /v1/chat/completions body that Glossa acts on.
type Request struct {
	Conversation
	Model  string
	Stream bool
	// Choices is the number of answers asked for, at least 1.
	Choices int
	// MaxTokens is the lowest limit on the answer's length, or 0.
	MaxTokens int
	// Tools is set when the model may call the client's tools.
	Tools bool
	// SideEffects is set when the server itself runs tools, stores or speaks the answer,
	// so that asking twice is not harmless.
	SideEffects bool
	// Constrained is set when the client gave a format, grammar or regex of its own.
	Constrained bool
	// FixesValues is set when that constraint may list the values that the answer can have.
	FixesValues bool
	Logprobs    bool
	// Temperature is 0 unless the client set one.
	Temperature float64
	// ThinkingOff is set when the client turned the model's reasoning off.
	ThinkingOff bool

	body        []byte
	messagesEnd int      // of the array's closing bracket
	limitKeys   []string // the fields that set MaxTokens
}

// ParseChat validates body and reads it in one pass. The error is ErrUnreadable or, for
// malformed JSON, one that says where the fault is without quoting the body.
func ParseChat(body []byte) (*Request, error) {
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // Windows tools write it, and servers take it
	r := &Request{body: body, Choices: 1}
	err := walk(body, func(c *cursor) { c.object(func(key string) { r.readField(c, key) }) }, anyUnicode)
	if errors.Is(err, jsontext.ErrDuplicateName) {
		// Servers disagree on which of two equal keys counts, so no reading is safe.
		if err = walk(body, func(c *cursor) { c.raw() }, anyUnicode, repeatedKeys); err == nil {
			return nil, fmt.Errorf("%w: a key is repeated", ErrUnreadable)
		}
	}
	if err != nil {
		return nil, syntaxError(err)
	}
	if len(r.Messages) == 0 {
		return nil, fmt.Errorf("%w: it has no messages", ErrUnreadable)
	}
	return r, nil
}

func syntaxError(err error) error {
	var syntax *jsontext.SyntacticError
	if errors.As(err, &syntax) {
		return fmt.Errorf("invalid JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("invalid JSON: the body is empty")
	}
	return fmt.Errorf("invalid JSON: %w", err)
}

func (r *Request) readField(c *cursor, key string) {
	switch key {
	case "messages":
		c.array(func() { r.Messages = append(r.Messages, readMessage(c)) })
		r.messagesEnd = c.offset() - 1
	case "model":
		r.Model = c.string()
	case "stream":
		r.Stream = c.present()
	case "n":
		r.Choices = max(1, c.int())
	case "max_tokens", "max_completion_tokens", "n_predict":
		r.readLimit(key, c.int())
	case "logprobs":
		r.Logprobs = c.present()
	case "tools":
		c.array(func() { r.readTool(c) })
	case "functions":
		r.Tools = c.present() || r.Tools
	case "web_search_options", "audio", "search_parameters", "mcp_servers", "plugins":
		r.SideEffects = view(c.raw()) != "null" || r.SideEffects
	case "response_format":
		r.readFormat(c)
	case "json_schema", "guided_json":
		if c.present() {
			r.JSON, r.Constrained, r.FixesValues = true, true, true
		}
	case "grammar", "regex", "ebnf", "structured_outputs", "guided_regex", "guided_choice", "guided_grammar":
		if c.present() {
			r.Constrained, r.FixesValues = true, true
		}
	case "temperature":
		r.Temperature = c.float()
	case "reasoning_effort":
		r.ThinkingOff = c.string() == "none" || r.ThinkingOff
	case "chat_template_kwargs":
		c.object(func(key string) {
			off := view(c.raw()) == "false" && (key == "enable_thinking" || key == "thinking")
			r.ThinkingOff = r.ThinkingOff || off
		})
	default:
		c.raw()
	}
}

func (r *Request) readFormat(c *cursor) {
	start := c.offset()
	if kind := readType(c); kind != "" && kind != "text" {
		format := view(c.source[start:c.offset()])
		r.JSON, r.Constrained = true, true
		r.FixesValues = r.FixesValues || slices.ContainsFunc([]string{`"enum"`, `"const"`, `"pattern"`},
			func(keyword string) bool { return strings.Contains(format, keyword) })
	}
}

func (r *Request) readLimit(key string, limit int) {
	if limit <= 0 {
		return
	}
	r.limitKeys = append(r.limitKeys, key)
	if r.MaxTokens == 0 || limit < r.MaxTokens {
		r.MaxTokens = limit
	}
}

func (r *Request) readTool(c *cursor) {
	r.Tools = true
	if kind := readType(c); kind != "" && kind != "function" && kind != "custom" {
		r.SideEffects = true
	}
}

func readType(c *cursor) (kind string) {
	c.object(func(key string) {
		if value := c.raw(); key == "type" {
			kind = unquote(value)
		}
	})
	return kind
}

func readMessage(c *cursor) Message {
	before := c.offset()
	var m Message
	c.object(func(key string) {
		switch {
		case key == "role":
			m.Role = parseRole(c.string())
		case key == "content" && c.peek() == '"':
			m.Parts = []Text{readText(c)}
		case key == "content":
			if c.array(func() { m.readPart(c) }) {
				m.partsEnd = c.offset() - 1
			}
		default:
			c.raw()
		}
	})
	m.start = before + bytes.IndexByte(c.source[before:c.offset()], '{')
	return m
}

func (m *Message) readPart(c *cursor) {
	var kind string
	var text Text
	c.object(func(key string) {
		switch {
		case key == "type":
			kind = c.string()
		case key == "text" && c.peek() == '"':
			text = readText(c)
		default:
			c.raw()
		}
	})
	if kind == "text" && text.raw != nil {
		m.Parts = append(m.Parts, text)
	} else {
		m.Media = true
	}
}

func readText(c *cursor) Text {
	raw := c.raw()
	return Text{raw: raw, start: c.offset() - len(raw)}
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
