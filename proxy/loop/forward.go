package loop

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/record"
	"glossa/proxy/upstream"
)

// maxBuffered is the size up to which a forwarded body is read before it is sent. That takes
// one write, and lets a body that breaks off become a proper error.
const maxBuffered = 256 << 10

// Forward sends the call as it is, and returns the response as it is.
func (l *Loop) Forward(ctx context.Context, call Call) (Reply, error) {
	response, err := l.Primary.Do(ctx, call.Request)
	if err != nil {
		return Reply{}, err
	}
	return l.relay(call, response)
}

func (l *Loop) relay(call Call, response *upstream.Response) (Reply, error) {
	failed := response.Status >= http.StatusBadRequest
	switch {
	case response.IsEventStream() && !failed:
		events := &eventRelay{response: response, reader: wire.NewEventReader(response), record: call.Record, generation: generates(call)}
		return Reply{Status: response.Status, Header: response.Header, Stream: events, Length: -1, Events: true}, nil
	case call.Method == http.MethodHead, response.Length < 0 && !failed: // such as audio, which plays as it comes
		return unread(response, nil), nil
	}
	body, err := call.Lease.ReadAll(response, response.Length, maxBuffered)
	if err != nil {
		return tooLargeToRead(response, body, err)
	}
	response.Close()
	if failed && l.Primary.HoldsKey() {
		body = []byte(l.Primary.Redact(string(body)))
	}
	return Reply{Status: response.Status, Header: response.Header, Body: body}, nil
}

// tooLargeToRead handles an error from reading a whole body: one that is only too large is sent on as it comes.
func tooLargeToRead(response *upstream.Response, start []byte, err error) (Reply, error) {
	if errors.Is(err, budget.ErrTooLarge) || errors.Is(err, budget.ErrExhausted) {
		return unread(response, start), nil
	}
	response.Close()
	return Reply{}, err
}

func unread(response *upstream.Response, start []byte) Reply {
	return Reply{Status: response.Status, Header: response.Header, Body: start, Stream: response, Length: response.Length}
}

// generates reports whether the call's streams have a known last event.
func generates(call Call) bool {
	return call.Method == http.MethodPost && (strings.HasSuffix(call.Path, "/completions") || call.Path == "/v1/responses")
}

// An eventRelay forwards whole events, and adds an error event if the stream dies. The
// official SDKs take a stream that merely stops for a finished answer.
type eventRelay struct {
	response   *upstream.Response
	reader     *wire.EventReader
	record     *record.Record
	generation bool
	out        bytes.Buffer
	last       []byte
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
		if event.Concludes() {
			return
		}
	}
	if errors.Is(err, io.EOF) {
		if !r.generation {
			return
		}
		err = errCutShort
	}
	failure := Failure(err)
	r.record.Fail(failure)
	r.out.Write(wire.AppendErrorEvent(nil, r.last, failure))
}

func (r *eventRelay) Close() error { return r.response.Close() }
