package model

import (
	"bytes"
	"encoding/json"
	"strings"
)

// A Chat is a request for one whole answer.
type Chat struct {
	Model    string          `json:"model"`
	Messages []Message       `json:"messages"`
	Tools    json.RawMessage `json:"tools,omitempty"`
	// Temperature and TopP are left to the server where they are nil.
	Temperature *float64 `json:"temperature,omitempty"`
	TopP        *float64 `json:"top_p,omitempty"`
	MaxTokens   int      `json:"max_tokens,omitempty"`
	Logprobs    bool     `json:"logprobs,omitempty"`
	TopLogprobs int      `json:"top_logprobs,omitempty"`
}

// A Message is one turn of a chat.
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
	// Given, if set, is the whole turn as JSON, with whatever parts and tool calls it has.
	Given json.RawMessage `json:"-"`
}

// MarshalJSON implements json.Marshaler.
func (m Message) MarshalJSON() ([]byte, error) {
	if m.Given != nil {
		return m.Given, nil
	}
	type plain Message
	return encode(plain(m)), nil
}

// User returns a user's turn.
func User(text string) Message { return Message{Role: "user", Content: text} }

// Assistant returns a turn of the model's.
func Assistant(text string) Message { return Message{Role: "assistant", Content: text} }

// Body returns the chat as JSON. Text is escaped as the proxy escapes it, so that a prompt which
// the proxy swaps in and the same one sent directly are one call.
func (c Chat) Body() []byte { return encode(&c) }

func encode(value any) []byte {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // fails only for a temperature that is not a number, and then so does the call
	return bytes.TrimSpace(body.Bytes())
}

// WithoutThinking returns an answer less the reasoning that some models put before it in the text.
func WithoutThinking(text string) string {
	if _, answer, closed := strings.Cut(text, "</think>"); closed {
		return strings.TrimSpace(answer)
	}
	if strings.HasPrefix(strings.TrimSpace(text), "<think>") {
		return ""
	}
	return text
}
