package logs

import (
	"errors"
	"slices"
	"strings"
)

var errUnknownInput = errors.New("the input is no text, list of messages or request; export generations, not traces")

// otherObservations are Langfuse's types besides GENERATION. Many repeat a generation's text.
var otherObservations = []string{
	"SPAN", "EVENT", "AGENT", "TOOL", "CHAIN", "RETRIEVER", "EVALUATOR", "EMBEDDING", "GUARDRAIL",
}

// langfuseCall reads an observation or a trace.
func langfuseCall(entry object) call {
	switch {
	case slices.Contains(otherObservations, strings.ToUpper(strings.TrimSpace(entry.get("type").text()))):
		return call{err: ErrNoGeneration}
	case strings.EqualFold(entry.get("level").text(), "ERROR"):
		return call{err: ErrFailed}
	}
	input := entry.get("input").decoded()
	fields := parameters(input.object())
	switch {
	case input.empty():
		return call{err: errNoRequest}
	case isBrokenRequest(input):
		return call{err: errBrokenRequest}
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
