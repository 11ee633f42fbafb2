package wire

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
)

// An Error is a failure of Glossa's own that a client is told about.
type Error struct {
	Status int
	// Code is a fixed word for programs, and Message names the cause for people.
	Code, Message string
}

func (e *Error) Error() string { return e.Message }

// Body returns the error in OpenAI's shape.
func (e *Error) Body() []byte {
	kind := "invalid_request_error"
	if e.Status >= http.StatusInternalServerError {
		kind = "server_error"
	}
	return slices.Concat([]byte(`{"error":{"message":`), Quote(e.Message),
		[]byte(`,"type":`), Quote(kind), []byte(`,"param":null,"code":`), Quote(e.Code), []byte("}}"))
}

// AppendErrorEvent appends an event that reports failure to a stream whose last event was previous,
// first ending that event if the upstream left it unfinished.
func AppendErrorEvent(stream, previous []byte, failure *Error) []byte {
	if !EndsEvent(previous) {
		stream = append(stream, "\n\n"...)
	}
	return AppendEvent(stream, failure.Body())
}

// EndsEvent reports whether a new event can follow raw: it is empty, or ends in a blank line.
func EndsEvent(raw []byte) bool {
	return len(bytes.Trim(raw, "\r\n")) == 0 || slices.ContainsFunc([]string{"\n\n", "\r\r", "\n\r", "\n\r\n"},
		func(blankLine string) bool { return bytes.HasSuffix(raw, []byte(blankLine)) })
}

// Concludes reports whether the event tells the client how a generation ended, well or
// badly, in the chat, completions or Responses API.
func (e Event) Concludes() bool {
	chunk, ok := ParseChunk(e.Data)
	if !ok {
		return e.Done()
	}
	if chunk.Failed || slices.ContainsFunc(chunk.Deltas, func(d Delta) bool { return d.Finish != "" }) {
		return true
	}
	var kind string
	_ = walk(e.Data, func(c *cursor) { kind = readType(c) }, anyUnicode, repeatedKeys) // it has just been parsed
	return slices.Contains([]string{"completed", "incomplete", "failed", "error"}, strings.TrimPrefix(kind, "response."))
}
