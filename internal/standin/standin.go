// Package standin speaks for a model over the chat API, with answers that come from elsewhere:
// the demo's script, or an eval's recording.
package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"glossa/internal/wire"
)

// A Request is one call for a chat completion.
type Request struct {
	*wire.Request
	HTTP *http.Request
	Body []byte
}

// An Answer is what a model said. Recordings store it in this JSON form.
type Answer struct {
	Text      string `json:"text"`
	Reasoning string `json:"reasoning,omitempty"`
	Refusal   string `json:"refusal,omitempty"`
	// ToolCalls is the message's list of that name. Only a whole answer has it.
	ToolCalls json.RawMessage `json:"tool_calls,omitempty"`
	// Finish is the finish reason. Empty means "stop".
	Finish           string `json:"finish,omitempty"`
	PromptTokens     int    `json:"prompt_tokens,omitempty"`
	CompletionTokens int    `json:"completion_tokens,omitempty"`
	// Logprobs is the choice's "logprobs" object, if one was asked for.
	Logprobs json.RawMessage `json:"logprobs,omitempty"`
}

// A Model is an http.Handler with /v1/models and /v1/chat/completions.
type Model struct {
	Name string
	// Owner is the model's "owned_by", from which Glossa tells a server's kind.
	Owner string
	// Answer may be called by many goroutines at once. A *wire.Error reaches the caller as it is.
	Answer func(Request) (Answer, error)
	// Pace is the time between two pieces of a stream.
	Pace time.Duration

	calls atomic.Int64
}

func (m *Model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	type object = map[string]any
	w.Header().Set("Content-Type", "application/json")
	switch r.Method + " " + r.URL.Path {
	case "GET /v1/models":
		model := object{"id": m.Name, "object": "model", "owned_by": m.Owner}
		_ = json.NewEncoder(w).Encode(object{"object": "list", "data": []object{model}})
	case "POST /v1/chat/completions":
		if err := m.chat(w, r); err != nil {
			refuse(w, err)
		}
	default:
		refuse(w, &wire.Error{Status: http.StatusNotFound, Code: "unknown_path", Message: "the stand-in only chats"})
	}
}

func refuse(w http.ResponseWriter, err error) {
	failure, ok := errors.AsType[*wire.Error](err)
	if !ok {
		failure = &wire.Error{Status: http.StatusBadGateway, Code: "no_answer", Message: err.Error()}
	}
	w.WriteHeader(failure.Status)
	_, _ = w.Write(failure.Body())
}

func (m *Model) chat(w http.ResponseWriter, r *http.Request) error {
	body, _ := io.ReadAll(r.Body) // a body that breaks off fails to parse
	request, err := wire.ParseChat(body)
	if err != nil {
		return &wire.Error{Status: http.StatusBadRequest, Code: "invalid_request", Message: err.Error()}
	}
	answer, err := m.Answer(Request{request, r, body})
	if err != nil {
		return err
	}
	answer.Finish = cmp.Or(answer.Finish, "stop")
	head := completion{
		ID: "chatcmpl-" + strconv.FormatInt(m.calls.Add(1), 10), Created: time.Now().Unix(), Model: m.Name,
	}
	if request.Stream {
		m.stream(w, r, head, answer)
	} else {
		_, _ = w.Write(head.whole(answer))
	}
	return nil
}

func (m *Model) stream(w http.ResponseWriter, r *http.Request, head completion, answer Answer) {
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(data []byte) {
		_, _ = w.Write(wire.AppendEvent(nil, data))
		_ = http.NewResponseController(w).Flush()
	}
	send(head.chunk(message{Role: "assistant", Reasoning: answer.Reasoning, Refusal: answer.Refusal}, nil))
	for _, piece := range Pieces(answer.Text) {
		select {
		case <-time.After(m.Pace):
			send(head.chunk(message{Content: piece}, nil))
		case <-r.Context().Done():
			return
		}
	}
	send(head.chunk(message{}, &answer.Finish))
	send([]byte("[DONE]"))
}

// Pieces cuts text as a tokenizer might: before each space, and every few letters of a script without spaces.
func Pieces(text string) (pieces []string) {
	const longest = 12 // bytes
	start := 0
	for i, r := range text {
		if i > start && (r == ' ' || r == '\n' || i-start >= longest) {
			pieces, start = append(pieces, text[start:i]), i
		}
	}
	if text == "" {
		return nil
	}
	return append(pieces, text[start:])
}
