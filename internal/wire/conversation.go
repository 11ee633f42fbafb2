package wire

import (
	"bytes"
	"strings"
)

// A Conversation is what a request says, whichever API carried it.
type Conversation struct {
	Messages []Message
	// JSON is set when the request's parameters demand a JSON answer.
	JSON bool
	// Schemas holds the response format and the tools' definitions, as the JSON that was sent.
	Schemas []string
}

// HasMedia reports whether the user or a tool sent something that is not text, such as an image.
func (c *Conversation) HasMedia() bool {
	for i := range c.Messages {
		if m := &c.Messages[i]; m.Media && m.Role != Assistant {
			return true
		}
	}
	return false
}

// A Role says who wrote a message.
type Role uint8

// The roles. "developer" counts as System, and "function" or any unknown role as Tool.
const (
	Tool Role = iota
	System
	User
	Assistant
)

func (r Role) String() string { return [...]string{"tool", "system", "user", "assistant"}[r] }

// A Message is one turn of a conversation.
type Message struct {
	Role Role
	// Parts holds the text parts in order; plain string content is one part.
	Parts []Text
	// Media is set when the message also has parts that are not text, such as images.
	Media bool

	// cached is set if a part is marked as the end of a prefix to cache, and signed if one is reasoning.
	cached, signed bool
	// results are the texts of tool results among its parts.
	results  []Text
	start    int // of the message's object in the body
	partsEnd int // of the closing bracket, if the content is an array
}

// A Text is one string of a message. It is decoded on first use, so that a long history
// costs nothing until something reads it. It is not safe for concurrent use.
type Text struct {
	raw     []byte
	start   int
	decoded string
}

// NewMessage returns a message that belongs to no request, with one part for each text.
func NewMessage(role Role, texts ...string) Message {
	message := Message{Role: role}
	for _, text := range texts {
		message.Parts = append(message.Parts, Text{raw: Quote(text)})
	}
	return message
}

// String returns the text. It may hold invalid UTF-8, and may share the request's memory.
func (t *Text) String() string {
	if t.decoded == "" {
		t.decoded = Unquote(t.raw)
	}
	return t.decoded
}

// Head returns the start of the text: what its first n bytes as sent stand for, or a little less.
// It decodes no more than that, and may end inside a letter.
func (t *Text) Head(n int) string {
	if n >= t.Size() {
		return t.String()
	}
	return t.slice(1, t.boundary(1+n))
}

// Tail is Head for the end of the text. It may return a little more, and start inside a letter.
func (t *Text) Tail(n int) string {
	if n >= t.Size() {
		return t.String()
	}
	return t.slice(t.boundary(len(t.raw)-1-n), len(t.raw)-1)
}

// boundary moves an offset into raw back until it is inside no escape.
func (t *Text) boundary(at int) int {
	from := max(0, at-len(`\u000`))
	slash := bytes.LastIndexByte(t.raw[from:at], '\\')
	if slash < 0 {
		return at
	}
	return len(bytes.TrimRight(t.raw[:from+slash], `\`))
}

func (t *Text) slice(start, end int) string { return unescape(t.raw[start:end]) }

// Raw returns the text as it was sent, as a JSON string. Callers must not change it.
func (t *Text) Raw() []byte { return t.raw }

// Size is an upper bound on the text's length in bytes that needs no decoding.
func (t *Text) Size() int { return len(t.raw) - 2 }

// Text returns the message's parts as one text.
func (m *Message) Text() string {
	texts := make([]string, len(m.Parts))
	for i := range m.Parts {
		texts[i] = m.Parts[i].String()
	}
	return strings.Join(texts, "\n\n")
}

// TextSize is an upper bound on the length of all the conversation's texts that needs no decoding.
func (c *Conversation) TextSize() (size int) {
	for _, message := range c.Messages {
		for i := range message.Parts {
			size += message.Parts[i].Size()
		}
	}
	return size
}

// Ongoing reports whether the model has had a turn before.
func (c *Conversation) Ongoing() bool {
	for i := range c.Messages {
		if c.Messages[i].Role == Assistant {
			return true
		}
	}
	return false
}
