package loop

import (
	"bytes"
	"errors"
	"io"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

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
