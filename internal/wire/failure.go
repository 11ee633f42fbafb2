package wire

import (
	"bytes"
	"slices"
	"strings"
)

// ErrorBody returns an error in OpenAI's shape.
func ErrorBody(kind, code, message string) []byte {
	return slices.Concat([]byte(`{"error":{"message":`), Quote(message),
		[]byte(`,"type":`), Quote(kind), []byte(`,"param":null,"code":`), Quote(code), []byte("}}"))
}

// AppendErrorEvent appends an event with body to a stream whose last event was previous,
// first ending that event if the upstream left it unfinished.
func AppendErrorEvent(stream, previous, body []byte) []byte {
	ended := len(previous) == 0 || slices.ContainsFunc([]string{"\n\n", "\r\r", "\n\r", "\n\r\n"},
		func(blankLine string) bool { return bytes.HasSuffix(previous, []byte(blankLine)) })
	if !ended {
		stream = append(stream, "\n\n"...)
	}
	return AppendEvent(stream, body)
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
