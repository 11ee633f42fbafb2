package wire

import (
	"bytes"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"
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

// ErrorBody returns the error in a shape that the API's SDKs read.
func (a API) ErrorBody(e *Error) []byte {
	if a.IsOllama() {
		return slices.Concat([]byte(`{"error":`), Quote(e.Message), []byte(`,"code":`), Quote(e.Code), []byte("}"))
	}
	if !a.namesEvents() {
		return e.Body()
	}
	return set(set(set(e.Body(), "type", Quote("error")), "code", Quote(e.Code)), "message", Quote(e.Message))
}

// AppendErrorEvent appends an event that reports failure to a stream whose last event was previous,
// first ending that event if the upstream left it unfinished.
func (a API) AppendErrorEvent(stream, previous []byte, failure *Error) []byte {
	if a.IsOllama() {
		if len(previous) > 0 && !bytes.HasSuffix(previous, []byte("\n")) {
			stream = append(stream, '\n')
		}
		return appendLine(stream, a.ErrorBody(failure))
	}
	if !EndsEvent(previous) {
		stream = append(stream, "\n\n"...)
	}
	if a.namesEvents() {
		stream = append(stream, "event: error\n"...)
	}
	data := a.ErrorBody(failure)
	if a == Responses {
		data = setFields(data,
			[]Field{{"param", []byte("null")}, {"sequence_number", number(nextInSequence(previous))}})
	}
	return AppendEvent(stream, data)
}

// nextInSequence returns the number of the event that follows previous in the Responses API.
func nextInSequence(previous []byte) int {
	last := gjson.GetBytes(parseEvent(previous).Data, "sequence_number")
	if !last.Exists() {
		return 0
	}
	return int(last.Int()) + 1
}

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

// Remark returns a line for a stream that every SDK skips, to send between two events or after the last.
// No blank line follows it, since some SDKs take that for an event with empty data, and fail on it.
// Ollama's streams have no such line.
func (a API) Remark(text []byte) []byte {
	if a.IsOllama() {
		return nil
	}
	return slices.Concat([]byte(": "), text, []byte("\n"))
}
