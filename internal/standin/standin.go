// Package standin speaks for a model over the chat API, with answers that come from elsewhere:
// a script or a recording.
package standin

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"glossa/internal/wire"
)

// An Answer is a model's text, in the pieces in which it streams. Each piece counts as a token.
type Answer []string

// A Model is an http.Handler with /v1/models and /v1/chat/completions.
type Model struct {
	Name string
	// Owner is the model's "owned_by", from which Glossa tells a server's kind.
	Owner  string
	Answer func(*wire.Request) Answer
	// Pace is the time between two pieces of a stream.
	Pace time.Duration

	calls atomic.Int64
}

type object = map[string]any

func (m *Model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	switch r.Method + " " + r.URL.Path {
	case "GET /v1/models":
		_ = json.NewEncoder(w).Encode(object{"object": "list", "data": []object{{"id": m.Name, "object": "model", "owned_by": m.Owner}}})
	case "POST /v1/chat/completions":
		m.chat(w, r)
	default:
		refuse(w, &wire.Error{Status: http.StatusNotFound, Code: "unknown_path", Message: "the stand-in only chats"})
	}
}

func refuse(w http.ResponseWriter, failure *wire.Error) {
	w.WriteHeader(failure.Status)
	_, _ = w.Write(failure.Body())
}

func (m *Model) chat(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // a body that breaks off fails to parse
	request, err := wire.ParseChat(body)
	if err != nil {
		refuse(w, &wire.Error{Status: http.StatusBadRequest, Code: "invalid_request", Message: err.Error()})
		return
	}
	answer, id := m.Answer(request), fmt.Sprintf("chatcmpl-%d", m.calls.Add(1))
	frame := func(kind string, choice object) object {
		return object{"id": id, "object": kind, "created": time.Now().Unix(), "model": m.Name, "choices": []object{choice}}
	}
	if request.Stream {
		m.stream(w, r, answer, frame)
		return
	}
	whole := frame("chat.completion", object{"index": 0, "finish_reason": "stop",
		"message": object{"role": "assistant", "content": strings.Join(answer, "")}})
	whole["usage"] = object{"prompt_tokens": len(body) / 4, "completion_tokens": len(answer), "total_tokens": len(body)/4 + len(answer)}
	_ = json.NewEncoder(w).Encode(whole)
}

func (m *Model) stream(w http.ResponseWriter, r *http.Request, answer Answer, frame func(string, object) object) {
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(delta object, finish any) {
		data, _ := json.Marshal(frame("chat.completion.chunk", object{"index": 0, "delta": delta, "finish_reason": finish}))
		_, _ = w.Write(wire.AppendEvent(nil, data))
		_ = http.NewResponseController(w).Flush()
	}
	send(object{"role": "assistant", "content": ""}, nil)
	for _, piece := range answer {
		select {
		case <-time.After(m.Pace):
			send(object{"content": piece}, nil)
		case <-r.Context().Done():
			return
		}
	}
	send(object{}, "stop")
	_, _ = w.Write(wire.AppendEvent(nil, []byte("[DONE]")))
}

// Pieces cuts text as a tokenizer might: before each space, and every few letters of a script without spaces.
func Pieces(text string) (pieces Answer) {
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
