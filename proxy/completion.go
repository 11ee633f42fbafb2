package proxy

import (
	"github.com/tidwall/gjson"

	"glossa/internal/wire"
	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/record"
)

const (
	// maxCompletionID is twice the longest that any known server gives.
	maxCompletionID = 128
	// maxOpening bounds the search for a stream's id. The Responses API repeats its request in the first event.
	maxOpening = 256 << 10
)

// noteCompletion has the record take the answer's own id, by which feedback may come. It reads what
// the client is sent, so that it works alike for every API, after retries and under bypass.
func (r *request) noteCompletion(reply *loop.Reply) {
	if r.proxy.Store() == nil || r.record.Set == "" || r.API.IsOllama() { // Ollama gives no id
		return
	}
	r.record.Completion = idAt(reply.Body, "id")
	if r.record.Completion != "" || reply.Stream == nil {
		return
	}
	finder := &idFinder{Stream: reply.Stream, record: &r.record}
	if reply.Events {
		finder.events = wire.NewEventReader(nil)
	}
	finder.search(reply.Body, false)
	reply.Stream = finder
}

// idAt returns the first id at one of the paths. The JSON may be cut short.
func idAt(json []byte, paths ...string) string {
	for _, path := range paths {
		if id := gjson.GetBytes(json, path).Str; id != "" && len(id) <= maxCompletionID {
			return id
		}
	}
	return ""
}

// An idFinder watches the start of a stream for the answer's id.
type idFinder struct {
	loop.Stream
	record *record.Record
	// events splits a stream of events. Any other body is gathered in start.
	events *wire.EventReader
	start  []byte
	size   int
}

func (f *idFinder) Next() ([]byte, error) {
	more, err := f.Stream.Next()
	if f.record.Completion == "" && f.size <= maxOpening {
		f.search(more, err != nil)
	}
	return more, err
}

func (f *idFinder) search(more []byte, last bool) {
	f.size += len(more)
	more = more[:min(len(more), maxOpening)]
	if f.events == nil {
		f.start = append(f.start, more...)
		if last || f.size > maxOpening {
			f.record.Completion = idAt(f.start, "id")
		}
		return
	}
	for _, event := range f.events.Feed(more) {
		f.record.Completion = idAt(event.Data, "id", "response.id", "message.id")
		if f.record.Completion != "" {
			f.events = nil // frees its buffer for the rest of the stream
			return
		}
	}
}
