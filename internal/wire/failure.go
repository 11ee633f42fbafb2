package wire

import (
	"bytes"
	"cmp"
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
		data = set(data, "param", []byte("null"))
		data = set(data, "sequence_number", number(nextInSequence(previous)))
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

// ErrorMessage returns the message in a server's error, wherever the server has put it, or "".
func ErrorMessage(body []byte) string {
	at := func(path string) string { return gjson.GetBytes(body, path).Str }
	return cmp.Or(at("error.message"), at("error"), at("message"), at("detail"))
}
