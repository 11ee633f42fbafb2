package loop

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// maxBuffered is the size up to which a forwarded body is read before it is sent. That takes
// one write, and lets a body that breaks off become a proper error.
const maxBuffered = 256 << 10

// Forward sends the call as it is, and returns the response as it is.
func (l *Loop) Forward(ctx context.Context, call Call) (Reply, error) {
	if call.Method == http.MethodGet && call.Path == "/v1/models" && len(l.Pool.Servers) > 1 {
		if body := l.Pool.Models(ctx, call.Header); body != nil {
			return Reply{Status: http.StatusOK, Header: upstream.JSONHeader(), Body: body}, nil
		}
	}
	servers := l.Pool.Candidates(l.wantOf(call))
	for i, server := range servers {
		response, err := server.Do(ctx, addressed(call.Request, server))
		status := 0
		if err == nil {
			status = response.Status
		}
		harmless := call.Method == http.MethodGet || call.Path == "/v1/embeddings" || (call.Generates && !bytes.Contains(call.Body, []byte(`"tools"`)))
		switch again := l.failsOver(ctx, server, status, err, harmless) && i < len(servers)-1; {
		case !again && err != nil:
			return Reply{}, err
		case !again:
			return relay(call, server, response)
		case err == nil:
			response.Close()
		}
	}
	return Reply{}, errNoServer
}

// wantOf routes a call that is not read, by its model or by the stored response that it is about.
func (l *Loop) wantOf(call Call) (want upstream.Want) {
	if len(l.Pool.Servers) == 1 && len(l.Pool.Servers[0].Serves.Models) == 0 {
		return want
	}
	if name, ok := strings.CutPrefix(call.Path, "/v1/models/"); ok {
		want.Model, _ = url.PathUnescape(name)
	} else if strings.Contains(call.Header.Get("Content-Type"), "json") {
		want.Model = wire.ModelOf(call.Body)
	}
	if rest, ok := strings.CutPrefix(call.Path, "/v1/responses/"); ok {
		id, _, _ := strings.Cut(rest, "/")
		want.Conversation = storedAs(id)
	}
	want.Stateful = want.Model == "" || call.API == wire.Responses
	return want
}

func relay(call Call, server *upstream.ModelServer, response *upstream.Response) (Reply, error) {
	failed := response.Status >= http.StatusBadRequest
	switch {
	case response.IsEventStream() && !failed:
		events := &eventRelay{response: response, reader: wire.NewEventReader(response), call: call}
		return Reply{Status: response.Status, Header: response.Header, Stream: events, Length: -1, Events: true}, nil
	case call.Method == http.MethodHead, response.Length < 0 && !failed: // such as audio, which plays as it comes
		return unread(response, nil), nil
	}
	body, err := call.Lease.ReadAll(response, response.Length, maxBuffered)
	if isTooLarge(err) {
		return unread(response, body), nil
	}
	if response.Close(); err != nil {
		return Reply{}, err
	}
	if failed && server.HoldsKey() {
		body = []byte(server.Redact(string(body)))
	}
	return Reply{Status: response.Status, Header: response.Header, Body: body}, nil
}

// isTooLarge reports whether a body is sound but cannot be held, and so is sent on as it comes.
func isTooLarge(err error) bool {
	return errors.Is(err, budget.ErrTooLarge) || errors.Is(err, budget.ErrExhausted)
}

func unread(response *upstream.Response, start []byte) Reply {
	return Reply{Status: response.Status, Header: response.Header, Body: start, Stream: response, Length: response.Length}
}

// An eventRelay forwards whole events, and adds an error event if the stream dies. The
// official SDKs take a stream that merely stops for a finished answer.
type eventRelay struct {
	response *upstream.Response
	reader   *wire.EventReader
	call     Call
	out      bytes.Buffer
	last     []byte
	// recent holds the last events with data. A few may follow the one that concludes.
	recent [3]wire.Event
	ended  bool
}

func (r *eventRelay) Read(p []byte) (int, error) {
	for r.out.Len() == 0 && !r.ended {
		events, err := r.reader.Next()
		for _, event := range events {
			r.pass(event)
		}
		if err != nil {
			r.end(err)
		}
	}
	return r.out.Read(p)
}

func (r *eventRelay) pass(event wire.Event) {
	r.out.Write(event.Raw)
	if r.last = event.Raw; len(event.Data) > 0 {
		r.recent = [...]wire.Event{event, r.recent[0], r.recent[1]}
	}
	if event.Done() {
		r.response.ExpectEnd()
	}
}

func (r *eventRelay) end(err error) {
	r.ended = true
	for _, event := range r.recent {
		if r.call.API.Concludes(event) {
			return
		}
	}
	if errors.Is(err, io.EOF) {
		if !r.call.Generates {
			return
		}
		err = errCutShort
	}
	failure := Failure(err)
	r.call.Record.Fail(failure)
	r.out.Write(r.call.API.AppendErrorEvent(nil, r.last, failure))
}

func (r *eventRelay) Close() error { return r.response.Close() }
