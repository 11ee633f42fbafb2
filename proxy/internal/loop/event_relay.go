package loop

import (
	"errors"
	"io"
	"slices"

	"github.com/tidwall/gjson"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// An eventRelay forwards whole events, and adds an error event if the stream dies. The
// official SDKs take a stream that merely stops for a finished answer.
type eventRelay struct {
	*eventSource
	call *Call
	out  []byte
	last []byte
	// recent holds the last events with data. A few may follow the one that concludes.
	recent [3]wire.Event
	// wanted is the number of choices that the request asks for.
	wanted int
	// choices is followed only where there may be several, since that takes reading each event.
	choices choices
}

func newEventRelay(call *Call, response *upstream.Response) *eventRelay {
	r := &eventRelay{eventSource: newEventSource(call, response), call: call}
	if call.Generates {
		r.wanted = int(gjson.GetBytes(call.Body, "n").Int())
	}
	return r
}

func (r *eventRelay) Next() ([]byte, error) {
	events, err := r.events()
	r.out = r.out[:0]
	for _, event := range events {
		r.pass(event)
	}
	if err == nil {
		return r.out, nil
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	if failure := r.failure(err); failure != nil {
		r.call.Record.Fail(failure)
		r.out = r.call.API.AppendErrorEvent(r.out, r.last, failure)
	}
	return r.out, io.EOF
}

func (r *eventRelay) pass(event wire.Event) {
	r.out = append(r.out, event.Raw...)
	r.last = event.Raw
	if len(event.Data) > 0 {
		r.recent = [...]wire.Event{event, r.recent[0], r.recent[1]}
	}
	if r.wanted > 1 || r.call.API == wire.Completions || r.call.Encoded() { // each prompt of a completion has a choice
		r.follow(event)
	}
}

// follow notes which choices the event begins or finishes.
func (r *eventRelay) follow(event wire.Event) {
	chunk, _ := r.call.API.ParseChunk(event.Data)
	for _, delta := range chunk.Deltas {
		if c := r.choices.at(delta.Index); c != nil {
			c.seen, c.finished = true, c.finished || delta.Finish != ""
		}
	}
}

// failure returns the error that the client must be told of, if the answer is not whole. err is nil if the
// stream ended in good order.
func (r *eventRelay) failure(err error) *wire.Error {
	concludes := r.call.API.Concludes
	if len(r.choices) > 0 && !r.choices.finished(r.wanted, err == nil) {
		concludes = func(event wire.Event) bool {
			chunk, _ := r.call.API.ParseChunk(event.Data)
			return event.Done() || chunk.Failed
		}
	}
	switch {
	case slices.ContainsFunc(r.recent[:], concludes):
		return nil
	case err != nil:
		return Failure(err)
	case r.call.Generates:
		return Failure(errCutShort)
	}
	return nil
}
