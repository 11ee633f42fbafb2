package proxy

import (
	"io"
	"strings"
	"testing"

	"glossa/internal/wire"
	"glossa/proxy/internal/record"
)

func TestAStreamsIdIsFoundHoweverItIsCut(t *testing.T) {
	tooLong := strings.Repeat("x", maxCompletionID+1)
	for stream, want := range map[string]string{
		": hello\n\ndata: {\"id\":\"\"}\n\ndata:{\"choices\":[{\"id\":\"no\"}],\"id\":\"a\"}\r\n\r\ndata: {\"id\":\"b\"}\n\n": "a",

		"event: message_start\ndata: {\"message\":{\"id\":\"m\"}}\n\n": "m",
		"data: {\"id\":\"" + tooLong + "\"}\n\ndata: [DONE]\n\n":       "",
		`{"choices":[],"id":"whole"}`:                                  "whole",
	} {
		for _, size := range []int{len(stream), 1} {
			finder := &idFinder{Stream: &cutStream{stream, size}, record: &record.Record{}}
			if stream[0] != '{' {
				finder.events = wire.NewEventReader(nil)
			}
			passed, err := io.ReadAll(&body{stream: finder})
			must(t, err)
			equal(t, "the stream", string(passed), stream)
			equal(t, "the id", finder.record.Completion, want)
		}
	}
}

// A cutStream gives its text in pieces of one size.
type cutStream struct {
	rest string
	size int
}

func (s *cutStream) Next() (piece []byte, err error) {
	if s.rest == "" {
		return nil, io.EOF
	}
	piece = []byte(s.rest[:s.size])
	s.rest = s.rest[s.size:]
	return piece, nil
}

func (s *cutStream) Close() {}
