package wire

import (
	"bytes"
	"slices"

	"github.com/tidwall/gjson"
)

// EndsEvent reports whether a new event can follow raw: it is empty, or ends in a blank line.
func EndsEvent(raw []byte) bool {
	return len(bytes.Trim(raw, "\r\n")) == 0 || slices.ContainsFunc([]string{"\n\n", "\r\r", "\n\r", "\n\r\n"},
		func(blankLine string) bool { return bytes.HasSuffix(raw, []byte(blankLine)) })
}

// Concludes reports whether the event tells the client how a generation ended, well or badly.
func (a API) Concludes(e Event) bool {
	chunk, _ := a.ParseChunk(e.Data)
	return e.Done() || chunk.Failed || slices.ContainsFunc(chunk.Deltas, func(d Delta) bool { return d.Finish != "" })
}

// Encode returns the bytes of one event that carries data, in an API that splices.
func (a API) Encode(data []byte) []byte {
	if a.IsOllama() {
		return appendLine(nil, data)
	}
	return AppendEvent(nil, data)
}

// Heartbeat returns bytes that say nothing, to send after the event previous, or nil if nothing may follow that.
// Ollama's clients parse every line as JSON, even an empty one, so they get a space that opens the next line.
func (a API) Heartbeat(previous []byte) []byte {
	switch {
	case a.IsOllama() && !a.Concludes(parseLine(previous)):
		return []byte(" ")
	case !a.IsOllama() && EndsEvent(previous):
		return []byte(": keep-alive\n\n")
	}
	return nil
}

// KeepsAlive reports whether the server sent the event only to keep the connection busy.
func (a API) KeepsAlive(e Event) bool {
	return len(e.Data) == 0 || (a == Messages && gjson.GetBytes(e.Data, "type").Str == "ping")
}

// Comment returns an SSE comment, which every SDK skips, to send between two events or after the last.
// No blank line follows it, since some SDKs take that for an event with empty data, and fail on it.
// Ollama's streams have no such line.
func (a API) Comment(text []byte) []byte {
	if a.IsOllama() {
		return nil
	}
	return slices.Concat([]byte(": "), text, []byte("\n"))
}
