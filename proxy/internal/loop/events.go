package loop

import (
	"net/http"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

const (
	// freeEvent is the size up to which an unfinished event borrows nothing, so that no ordinary stream fails
	// for lack of memory.
	freeEvent = 64 << 10
	// eventGrowth allows for the reader's buffer, which doubles, and for the copy that is sent.
	eventGrowth = 3
	// longestRead bounds the events that arrive at once, each of which may be a single byte.
	longestRead = 4 << 10
)

var errEventUnheld = &wire.Error{Status: http.StatusServiceUnavailable, Code: "memory_full",
	Message: "open requests hold all of Glossa's limits.memory, and the model server sent a large event"}

// An eventSource reads a response's events, and borrows the memory that large ones take until the request ends.
type eventSource struct {
	*upstream.Response
	reader *wire.EventReader
	lease  *budget.Lease
	// unfinished counts the bytes since the last event, and covered is how many of those are paid for.
	unfinished, covered int
}

// hasEvents reports whether the response says that it is a stream in the format of the call's API.
func (c *Call) hasEvents(response *upstream.Response) bool {
	if c.API.IsOllama() {
		return response.HasType("application/x-ndjson")
	}
	return response.IsEventStream()
}

func newEventSource(call *Call, response *upstream.Response) *eventSource {
	s := &eventSource{Response: response, lease: call.Lease, covered: freeEvent}
	s.reader = call.API.NewEventReader(s)
	return s
}

// events is wire.EventReader.Next.
func (s *eventSource) events() ([]wire.Event, error) {
	events, err := s.reader.Next()
	s.unfinished = 0
	if err == nil && events[len(events)-1].Done() {
		s.ExpectEnd()
	}
	return events, err
}

// Read is for the event reader.
func (s *eventSource) Read(p []byte) (int, error) {
	if s.unfinished >= s.covered {
		if !s.lease.Take(eventGrowth * freeEvent) {
			return 0, errEventUnheld
		}
		s.covered += freeEvent
	}
	n, err := s.Response.Read(p[:min(len(p), longestRead)])
	s.unfinished += n
	return n, err
}
