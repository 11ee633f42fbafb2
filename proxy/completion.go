package proxy

import (
	"bytes"

	"github.com/tidwall/gjson"

	"glossa/proxy/loop"
	"glossa/proxy/record"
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
	if r.record.Completion = idAt(reply.Body, "id"); r.record.Completion == "" && reply.Stream != nil {
		reply.Stream = &idFinder{Stream: reply.Stream, record: &r.record, events: reply.Events, seen: bytes.Clone(reply.Body[:min(len(reply.Body), maxOpening)])}
	}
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
	events bool
	// seen is what has not been searched yet, out of size bytes in all.
	seen []byte
	size int
}

func (f *idFinder) Next() ([]byte, error) {
	more, err := f.Stream.Next()
	if f.record.Completion != "" || f.size > maxOpening {
		return more, err
	}
	searched := more[:min(len(more), maxOpening)]
	if f.size += len(more); f.events {
		f.searchEvents(searched)
	} else if f.seen = append(f.seen, searched...); err != nil || f.size > maxOpening {
		f.record.Completion = idAt(f.seen, "id")
	}
	return more, err
}

func (f *idFinder) searchEvents(more []byte) {
	for line := range bytes.Lines(more) {
		if f.seen = append(f.seen, line...); line[len(line)-1] != '\n' {
			return
		}
		if data, ok := bytes.CutPrefix(f.seen, []byte("data:")); ok {
			if f.record.Completion = idAt(data, "id", "response.id", "message.id"); f.record.Completion != "" {
				f.seen = nil
				return
			}
		}
		f.seen = f.seen[:0]
	}
}
