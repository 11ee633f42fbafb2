package logs

import (
	"errors"
	"strings"
)

var errUnknownInput = errors.New("the input is no text, list of messages or request; export generations, not traces")

// langfuseCall reads an observation or a trace. Spans and events repeat their generations' text, so they are left out.
func langfuseCall(entry object) call {
	kind := entry.get("type").text()
	switch {
	case kind != "" && !strings.EqualFold(kind, "GENERATION"):
		return call{err: ErrNoGeneration}
	case strings.EqualFold(entry.get("level").text(), "ERROR"):
		return call{err: ErrFailed}
	}
	input := entry.get("input").decoded()
	fields := parameters(input.object())
	switch {
	case input.empty():
		return call{err: errNoRequest}
	case input.object().has("role"):
		fields = withTurns(nil, arrayOf(input))
	case !input.isObject():
		fields = withTurns(nil, input)
	case fields.get("messages", "input", "prompt") == nil:
		return call{err: errUnknownInput}
	}
	model := entry.get("model", "providedModelName", "provided_model_name")
	if model != nil {
		fields = fields.with("model", model)
	}
	return call{request: fields.json(), response: entry.get("output"), anyOutput: true}
}

// withTurns returns a request's fields with a text or a list of turns, under the key of the API that those are of.
func withTurns(fields object, turns value) object {
	if !turns.isArray() {
		return fields.with("messages", arrayOf(messageOf("user", turns)))
	}
	key := "messages"
	var messages, tools []value
	for _, turn := range turns.array() {
		message := turn.object()
		content := message.get("content")
		switch {
		case message.get("role").text() == "tool" && content.object().has("function"): // as LangChain logs a definition
			tools = append(tools, content)
			continue
		case message.has("type") && !message.has("role"), hasInputText(content):
			key = "input"
		}
		messages = append(messages, turn)
	}
	if tools != nil {
		fields = fields.with("tools", arrayOf(tools...))
	}
	return fields.with(key, arrayOf(messages...))
}

func hasInputText(content value) bool {
	parts := content.array()
	return len(parts) > 0 && parts[0].object().get("type").text() == "input_text"
}
