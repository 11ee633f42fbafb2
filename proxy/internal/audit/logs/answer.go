package logs

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"glossa/internal/wire"
)

// maxChoices is OpenAI's limit on "n".
const maxChoices = 128

var errUnknownResponse = errors.New("the response is no answer, stream or text of a known API")

// An Answer is what a model said, whole or in a stream.
type Answer struct {
	// Texts has an element for each choice, and at least one.
	Texts []string
	// Finish is the last finish reason, as the chat API names it. Not every log keeps it.
	Finish string
	// Reasoned is set if reasoning came apart from the text.
	Reasoned bool
	// Calls has the pieces of its calls of the client's tools.
	Calls []wire.Call
	// Untouchable is set if there is a refusal or audio.
	Untouchable bool

	api   wire.API
	model string
}

// ReadAnswer reads a response: a body, a stream's events or a list of its chunks, a message, or the text alone.
// A response that reports an error gives ErrFailed.
func ReadAnswer(response []byte) (Answer, error) {
	var g gatherer
	response = bytes.TrimSpace(response)
	err := g.add(response, 0)
	if err != nil {
		err = g.addStreamText(string(response), 0)
	}
	switch {
	case g.failed:
		return Answer{}, ErrFailed
	case err != nil:
		return Answer{}, err
	}
	g.Texts = make([]string, max(1, len(g.texts)))
	for i := range g.texts {
		g.Texts[i] = strings.Join(g.texts[i], "")
	}
	return g.Answer, nil
}

// A gatherer joins the pieces of an answer. Package wire reads each, once it is in the shape of some API.
type gatherer struct {
	Answer
	// texts has the pieces of each choice.
	texts  [][]string
	failed bool
}

// add takes a response, or a part of one. depth counts the wrappers around it, such as {"body": "{...}"}.
func (g *gatherer) add(response value, depth int) error {
	const maxDepth = 4
	switch {
	case depth > maxDepth:
		return errUnknownResponse
	case response.isString():
		return g.addString(response, depth)
	case response.isArray():
		return g.addList(response, depth)
	case response.isObject():
		return g.addObject(response, depth)
	}
	return errUnknownResponse
}

// addString takes a response that was logged as a string. Anything else in a string is what the model wrote.
func (g *gatherer) addString(response value, depth int) error {
	inner := response.decoded()
	if !inner.isString() {
		var trial gatherer
		if trial.add(inner, depth+1) == nil {
			return g.add(inner, depth+1)
		}
	}
	text := response.text()
	if g.addStreamText(text, depth) != nil {
		g.write(0, text)
	}
	return nil
}

// addList takes the chunks of a stream, the parts of one answer, or a message for each choice.
func (g *gatherer) addList(list value, depth int) error {
	elements := list.array()
	if len(elements) == 0 {
		return errUnknownResponse
	}
	first := elements[0].object()
	switch {
	case first.has("role") && !first.has("type"):
		var choices []value
		for i, message := range elements {
			choices = append(choices, object{{"index", value(strconv.Itoa(i))}, {"message", message}}.json())
		}
		return g.addChunk(wire.Chat, object{{"choices", arrayOf(choices...)}}.json())
	case elements[0].isString():
		return g.addLines(elements, depth)
	}
	known := false
	for _, element := range elements {
		known = element.isObject() && g.add(element, depth+1) == nil || known
	}
	if !known {
		return errUnknownResponse
	}
	return nil
}

func (g *gatherer) addObject(response value, depth int) error {
	fields := response.object()
	kind := fields.get("type").text()
	g.model = cmp.Or(g.model, fields.get("model").text())
	switch {
	case fields.has("choices"):
		return g.addChunk(wire.Completions, response) // which reads a choice's message as well as its text
	case hasErrorStatus(fields), fields.get("error") != nil, kind == "error":
		g.failed = true
		return nil
	case fields.has("body") && fields.has("status_code", "status", "headers"):
		return g.add(fields.get("body"), depth+1)
	case kind == "response.completed" && len(g.texts)+len(g.Calls) == 0: // the log has only this event
		return g.add(fields.get("response"), depth+1)
	case strings.HasPrefix(kind, "response."), fields.get("output").isArray() && isResponse(fields):
		return g.addChunk(wire.Responses, response)
	case kind == "message" && !fields.has("stop_reason"): // an item of the Responses API
		return g.addParts(fields.get("content"))
	case strings.HasPrefix(kind, "message"), strings.HasPrefix(kind, "content_block"):
		return g.addChunk(wire.Messages, response)
	case kind == "reasoning":
		g.Reasoned = true
		return nil
	case kind == "function_call", kind == "custom_tool_call":
		return g.addChunk(wire.Responses, object{{"output", arrayOf(response)}}.json())
	case slices.Contains(partTypes, kind):
		return g.addParts(arrayOf(response))
	}
	return g.addMessage(response, fields, depth)
}

// addMessage takes an object that no "type" explains: a chat's message, or a line from Ollama.
func (g *gatherer) addMessage(response value, fields object, depth int) error {
	switch {
	case fields.has("role") && fields.get("content").isArray():
		return g.addParts(fields.get("content"))
	case fields.has("role") && fields.has("content", "tool_calls", "function_call"):
		return g.addChunk(wire.Chat, object{{"choices", arrayOf(object{{"message", response}}.json())}}.json())
	case fields.get("message").object().has("role"):
		g.Finish = cmp.Or(fields.get("done_reason", "finish_reason").text(), g.Finish)
		return g.add(fields.get("message"), depth+1)
	case fields.has("done") && fields.has("response"):
		g.write(0, fields.get("response").text())
		return nil
	}
	return errUnknownResponse
}

// isResponse tells a response of the Responses API from an answer in JSON that has a list called "output".
func isResponse(fields object) bool {
	return fields.has("object") || fields.get("output").array()[0].object().has("type")
}

// partTypes are those of the parts of an answer, which a log may have without the answer around them.
var partTypes = []string{
	"text", "output_text", "thinking", "refusal", "tool_use", "web_search_call", "file_search_call",
}

func (g *gatherer) addParts(parts value) error {
	if parts == nil {
		return nil
	}
	api := g.api
	defer func() { g.api = api }() // every API has such parts
	return g.addChunk(wire.Messages, object{{"type", quoted("message")}, {"content", parts}}.json())
}

func (g *gatherer) addChunk(api wire.API, data value) error {
	chunk, ok := api.ParseChunk(data)
	if !ok {
		return errUnknownResponse
	}
	g.api, g.failed = api, g.failed || chunk.Failed
	for _, delta := range chunk.Deltas {
		g.write(delta.Index, delta.Content)
		g.Finish = cmp.Or(delta.Finish, g.Finish)
		g.Reasoned = g.Reasoned || delta.Reasoning != ""
		g.Untouchable = g.Untouchable || delta.Untouchable
		if delta.Call.Made {
			g.Calls = append(g.Calls, delta.Call)
		}
	}
	return nil
}

func (g *gatherer) write(choice int, text string) {
	if text == "" || choice < 0 || choice >= maxChoices {
		return
	}
	for len(g.texts) <= choice {
		g.texts = append(g.texts, nil)
	}
	g.texts[choice] = append(g.texts[choice], text)
}
