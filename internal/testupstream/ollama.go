package testupstream

import (
	"fmt"
	"io"
	"net/http"

	"glossa/internal/standin"
	"glossa/internal/wire"
)

// Ollama answers in the one of Ollama's APIs that the call's path names. It streams unless it is told not to.
func Ollama(thinking, text string) Reply {
	return func(w http.ResponseWriter, call Call) {
		pieces := standin.Pieces(text)
		end := fmt.Sprintf(`true,"done_reason":"stop","prompt_eval_count":%d,"eval_count":%d`,
			PromptTokens, len(pieces))
		if call.Get("stream").Raw == "false" {
			JSON(http.StatusOK, ollamaObject(call, thinking, text, end))(w, call)
			return
		}
		for _, piece := range standin.Pieces(thinking) {
			Line(ollamaObject(call, piece, "", "false"))(w, call)
		}
		for _, piece := range pieces {
			Line(ollamaObject(call, "", piece, "false"))(w, call)
		}
		Line(ollamaObject(call, "", "", end))(w, call)
	}
}

func ollamaObject(call Call, thinking, text, done string) string {
	texts := string(wire.Quote(text))
	if thinking != "" {
		texts += `,"thinking":` + string(wire.Quote(thinking))
	}
	if call.URL.Path == wire.OllamaGenerate.Path() {
		return fmt.Sprintf(`{"model":"m","response":%s,"done":%s}`, texts, done)
	}
	return fmt.Sprintf(`{"model":"m","message":{"role":"assistant","content":%s},"done":%s}`, texts, done)
}

// Line sends one line of a stream of JSON lines.
func Line(data string) Reply {
	return func(w http.ResponseWriter, _ Call) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		_, _ = io.WriteString(w, data+"\n")
		_ = http.NewResponseController(w).Flush()
	}
}
