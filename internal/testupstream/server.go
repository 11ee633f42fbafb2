// Package testupstream is a scripted model server on a real socket, for tests of mechanics.
// What it answers says nothing about any policy's worth.
package testupstream

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/standin"
	"glossa/internal/wire"
)

// A Call is a request that the server got.
type Call struct {
	*http.Request
	// Number counts from 1.
	Number int
	Raw    string
	// Closed is closed when the caller hangs up or the reply is over.
	Closed <-chan struct{}
}

// Get returns a field of the body, by gjson's path syntax.
func (c Call) Get(path string) gjson.Result { return gjson.Get(c.Raw, path) }

// LastUser returns the content of the last user turn.
func (c Call) LastUser() string { return c.Get(`messages.@reverse.#(role=="user").content`).String() }

// A Reply answers one call.
type Reply func(http.ResponseWriter, Call)

// A Server answers calls with its replies in turn, and repeats the last.
type Server struct {
	*httptest.Server
	// Models, if set, answers GET /v1/models, which is never counted as a call.
	Models http.HandlerFunc
	// Version answers GET /api/version in the same way, if Models is set. It finds nothing unless it is set.
	Version http.HandlerFunc
	// Opinion answers the calls for a second opinion, which are kept apart from the others. It agrees unless it is set.
	Opinion Reply

	mu        sync.Mutex
	replies   []Reply
	calls     []Call
	questions []Call
}

// Start starts a server that stops with the test.
func Start(t testing.TB, replies ...Reply) *Server {
	s := &Server{replies: replies, Opinion: Agree, Version: http.NotFound}
	s.Server = httptest.NewServer(s)
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/v1/models" && s.Models != nil {
		s.Models(w, r)
		return
	}
	if r.URL.Path == "/api/version" && s.Models != nil {
		s.Version(w, r)
		return
	}
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	call := Call{Request: r.Clone(r.Context()), Number: len(s.calls) + 1, Raw: string(body), Closed: r.Context().Done()}
	reply := s.Opinion
	if r.Header.Get(wire.QuestionHeader) != "" {
		s.questions = append(s.questions, call)
	} else {
		s.calls = append(s.calls, call)
		reply = s.replies[min(call.Number, len(s.replies))-1]
	}
	s.mu.Unlock()
	reply(w, call)
}

// Questions returns the calls for a second opinion so far.
func (s *Server) Questions() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.questions)
}

// Agree answers a second opinion with the language that Glossa guessed.
func Agree(w http.ResponseWriter, call Call) { Answer(standin.Replies(call.Header)[0])(w, call) }

// Disagree answers it with the language that the model wrote.
func Disagree(w http.ResponseWriter, call Call) { Answer(standin.Replies(call.Header)[1])(w, call) }

// Calls returns the calls so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Await returns the call with the given number, once it has come.
func (s *Server) Await(t testing.TB, number int) Call {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); len(s.Calls()) < number; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("call %d never came", number)
		}
	}
	return s.Calls()[number-1]
}

// Owned answers GET /v1/models with one model of the given owner.
func Owned(owner string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"object":"list","data":[{"id":"m","owned_by":%q}]}`, owner)
	}
}
