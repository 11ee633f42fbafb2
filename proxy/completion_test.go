package proxy

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"glossa/proxy/record"
)

func TestAStreamsIdIsFoundHoweverItIsCut(t *testing.T) {
	for stream, want := range map[string]string{
		": hello\n\ndata: {\"id\":\"\"}\n\ndata:{\"choices\":[{\"id\":\"no\"}],\"id\":\"a\"}\r\n\r\ndata: {\"id\":\"b\"}\n\n": "a",
		"event: message_start\ndata: {\"message\":{\"id\":\"m\"}}\n\n":                                                        "m",
		"data: {\"id\":\"" + strings.Repeat("x", maxCompletionID+1) + "\"}\n\ndata: [DONE]\n\n":                               "",
		`{"choices":[],"id":"whole"}`: "whole",
	} {
		for _, source := range []io.Reader{strings.NewReader(stream), iotest.OneByteReader(strings.NewReader(stream))} {
			finder := &idFinder{ReadCloser: io.NopCloser(source), record: &record.Record{}, events: stream[0] != '{'}
			passed, err := io.ReadAll(finder)
			must(t, err)
			equal(t, "the stream", string(passed), stream)
			equal(t, "the id", finder.record.Completion, want)
		}
	}
}
