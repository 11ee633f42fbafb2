package wire

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

// ErrUnreadable marks valid JSON that is not a request as we know them.
// The upstream may still understand it.
var ErrUnreadable = errors.New("not a readable request")

// A Request is the part of a generation's body that Glossa acts on.
type Request struct {
	API API
	Conversation
	Model  string
	Stream bool
	// Choices is the number of answers asked for, at least 1.
	Choices int
	// MaxTokens is the lowest limit on the answer's length, or 0.
	MaxTokens int
	// Tools is set when the model may call the client's tools.
	Tools bool
	// AnswersByTool is set when the model must call one certain function, whose arguments are then its answer.
	AnswersByTool bool
	// SideEffects is set when the server itself runs tools, stores or speaks the answer,
	// so that asking twice is not harmless.
	SideEffects bool
	// Constrained is set when the client gave a format, grammar or regex of its own, or forces a tool call.
	Constrained bool
	// FixesValues is set when that constraint may list the values that the answer can have.
	FixesValues bool
	Logprobs    bool
	// Temperature is 0 unless the client set one.
	Temperature float64
	// ThinkingOff is set when the client turned the model's reasoning off, or has the server leave it out.
	ThinkingOff bool
	// HidesThinking is set for the latter, where the model still reasons.
	HidesThinking bool
	// SetsThinking is set when the client says how the model is to reason, and so the model can.
	SetsThinking bool
	// Signed is set when the answer may have reasoning that the server signs over the prompt. The client's
	// next request would be refused if Glossa had edited this one.
	Signed bool
	// Previous is the id of a stored response that this one follows, or of the stored conversation that it joins.
	Previous string
	// Unseen is set when the conversation has earlier turns that only the server knows.
	Unseen bool
	// SafetyIdentifier and User are the app's names for its user. Anthropic's metadata.user_id counts as User.
	SafetyIdentifier, User string

	body        []byte
	messagesEnd int      // of the array's closing bracket
	limitKeys   []string // the fields that set MaxTokens
	offer       toolOffer
	// preamble is a system prompt that has a field of its own.
	preamble *Message
	// bare is set when the user's turn is a plain string, and not in a list.
	bare bool
	// stored is set when the server may keep the user's turn for later requests.
	stored bool
	// cached is set when some turn has a part that is marked for the cache.
	cached bool
	// named is set when the body gives the request an id, which no other body may have.
	named bool
	// opaque is set by a field that makes the answer unfit to judge.
	opaque bool
	// images is set when there are some beside a bare prompt.
	images bool
}

// ParseChat is Chat.Parse.
func ParseChat(body []byte) (*Request, error) { return Chat.Parse(body) }

// typedSize is the size up to which a body may have been typed by hand. Only there are the insides of strings
// and numbers checked, which costs more than all the rest. In a longer body such a fault is the upstream's to report.
const typedSize = 512

// Parse reads body in one pass. The error is ErrUnreadable or, for malformed JSON,
// one that says where the fault is without quoting the body.
func (a API) Parse(body []byte) (*Request, error) {
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // Windows tools write it, and servers take it
	r := &Request{API: a, body: body, Choices: 1, stored: a == Responses, Stream: a.IsOllama()}
	ambiguous := false
	sound := walk(body, func(c *cursor) {
		c.object(func(key string) { r.readField(c, key) })
		ambiguous = c.ambiguous
	})
	if !sound || len(body) <= typedSize && !gjson.ValidBytes(body) {
		return nil, syntaxError(body)
	}
	if ambiguous {
		// Servers disagree on which of two equal keys counts, so no reading is safe.
		return nil, fmt.Errorf("%w: an object repeats a key, or has over %d", ErrUnreadable, maxKeys)
	}
	if len(r.Messages) == 0 || r.opaque {
		return nil, fmt.Errorf("%w: it has no messages, or none whose answer can be judged", ErrUnreadable)
	}
	if r.images {
		r.Messages[0].Media = true
	}
	r.settleTools()
	if r.preamble != nil {
		r.Messages = slices.Insert(r.Messages, 0, *r.preamble)
	}
	return r, nil
}

// Skim reads a request's parameters and skips its conversation, for a request that is only forwarded.
// A body that cannot be read may have any effect.
func (a API) Skim(body []byte) *Request {
	r := &Request{API: a, Choices: 1}
	sound := walk(bytes.TrimPrefix(body, []byte("\uFEFF")), func(c *cursor) {
		c.object(func(key string) {
			if key == "messages" || key == "input" || key == "system" {
				c.raw()
			} else {
				r.readField(c, key)
			}
		})
	})
	r.SideEffects = r.SideEffects || !sound
	return r
}
