package testupstream

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"glossa/internal/standin"
	"glossa/internal/wire"
)

// PromptTokens is the size that Say reports for every prompt.
const PromptTokens = 50

// Say answers with text, streamed or whole as the call asks. Its id is "id-" and the call's number,
// and it reports a token for each piece.
func Say(text string) Reply { return SayThen(text, "stop") }

// SayThen is Say with another finish reason.
func SayThen(text, finish string) Reply {
	return func(w http.ResponseWriter, call Call) {
		count := len(standin.Pieces(text))
		usage := fmt.Sprintf(`"usage":{"prompt_tokens":%d,"completion_tokens":%d,"total_tokens":%d}`,
			PromptTokens, count, PromptTokens+count)
		if !call.Get("stream").Bool() {
			const whole = `{"id":"id-%d","choices":[{"index":0,"message":{"role":"assistant","content":%s},` +
				`"finish_reason":%q}],%s}`
			JSON(http.StatusOK, fmt.Sprintf(whole, call.Number, wire.Quote(text), finish, usage))(w, call)
			return
		}
		steps := []Reply{Role, Text(text), Finish(finish)}
		if call.Get("stream_options.include_usage").Bool() {
			steps = append(steps, Event(fmt.Sprintf(`{"id":"id-%d","choices":[],%s}`, call.Number, usage)))
		}
		Steps(append(steps, Done)...)(w, call)
	}
}

// JSON answers with a status and body, and with header fields given as name, value, name, value.
func JSON(status int, body string, header ...string) Reply {
	return func(w http.ResponseWriter, _ Call) {
		w.Header().Set("Content-Type", "application/json")
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Steps plays replies one after another. Those below are the steps of a stream.
func Steps(steps ...Reply) Reply {
	return func(w http.ResponseWriter, call Call) {
		for _, step := range steps {
			step(w, call)
		}
	}
}

// Raw sends bytes of a stream at once.
func Raw(bytes string) Reply {
	return func(w http.ResponseWriter, _ Call) {
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, bytes)
		_ = http.NewResponseController(w).Flush()
	}
}

// Event sends one event.
func Event(data string) Reply { return Raw("data: " + data + "\n\n") }

// Delta sends a chunk whose delta has the given members.
func Delta(members string) Reply { return chunk(members, "null") }

func chunk(members, finish string) Reply {
	return func(w http.ResponseWriter, call Call) {
		Event(fmt.Sprintf(`{"id":"id-%d","choices":[{"index":0,"delta":{%s},"finish_reason":%s}]}`,
			call.Number, members, finish))(w, call)
	}
}

// Text sends content, a piece a chunk.
func Text(text string) Reply { return Field("content", text) }

// Field sends text in a field of the delta, a piece a chunk.
func Field(name, text string) Reply {
	var steps []Reply
	for _, piece := range standin.Pieces(text) {
		steps = append(steps, Delta(fmt.Sprintf(`%q:%s`, name, wire.Quote(piece))))
	}
	return Steps(steps...)
}

// Finish sends a finish reason.
func Finish(reason string) Reply { return chunk("", `"`+reason+`"`) }

// Role opens a stream.
func Role(w http.ResponseWriter, call Call) { Delta(`"role":"assistant","content":""`)(w, call) }

// Done ends a stream.
func Done(w http.ResponseWriter, call Call) { Event("[DONE]")(w, call) }

// Hang waits until the caller hangs up.
func Hang(_ http.ResponseWriter, call Call) { <-call.Closed }

// Until waits for a signal from the test.
func Until(signal <-chan struct{}) Reply {
	return func(_ http.ResponseWriter, call Call) {
		select {
		case <-signal:
		case <-call.Closed:
		}
	}
}

// Die drops the connection.
func Die(http.ResponseWriter, Call) { panic(http.ErrAbortHandler) }

// Strict refuses what OpenAI or a strict chat template would, and passes other calls to next.
func Strict(next Reply) Reply {
	known := " model messages stream stream_options n max_tokens max_completion_tokens temperature seed tools " +
		"response_format logprobs "
	return func(w http.ResponseWriter, call Call) {
		problem := ""
		for key := range call.Get("@this").Map() {
			if !strings.Contains(known, " "+key+" ") {
				problem = "unknown field " + key
			}
		}
		roles := call.Get("messages.#.role").Raw
		roles = strings.Replace(roles, `["system",`, "[", 1)
		if strings.ReplaceAll(roles, `"user","assistant",`, "") != `["user"]` {
			problem = "roles must alternate"
		}
		if problem != "" {
			JSON(http.StatusBadRequest, `{"error":{"message":"`+problem+`"}}`)(w, call)
			return
		}
		next(w, call)
	}
}
