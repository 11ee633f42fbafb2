package logs

import (
	"bytes"
	"errors"
	"net/http"
	"slices"
	"strings"
)

// A Format is a way to log an exchange. The values appear in audit.json.
type Format string

// The formats.
const (
	Pair         Format = "request-response"
	Conversation Format = "conversation"
	Batch        Format = "batch"
	LiteLLM      Format = "litellm"
	Langfuse     Format = "langfuse"
	OpenWebUI    Format = "open-webui"
)

// maxID bounds an entry's id, which outlives the entry.
const maxID = 128

var (
	requestKeys  = []string{"request", "request_body", "body"}
	responseKeys = []string{"response", "response_body", "answer"}
	messagesKeys = []string{"messages", "conversation"}

	errNoFormat = errors.New(`it has no "request" and "response", no "messages", and is of no known export`)
	errNoJSON   = errors.New("this is no JSON object, and no row of a table with known columns")
	errNoAnswer = errors.New("the conversation does not end in an answer")
)

// formatOf returns the format that an entry's keys show, or "".
func formatOf(entry object) Format {
	hasRequest := entry.has(requestKeys...)
	hasResponse := entry.has(responseKeys...)
	switch {
	case hasRequest && hasResponse:
		return Pair
	case entry.has("call_type", "proxy_server_request"):
		return LiteLLM
	case entry.has("custom_id") && !entry.has(messagesKeys...) && (hasRequest || hasResponse || entry.has("error")):
		return Batch
	case entry.has("chat", "history") && !entry.has("input", "response"):
		return OpenWebUI
	case entry.has(messagesKeys...):
		return Conversation
	case entry.has("input") && entry.has("output"):
		return Langfuse
	}
	return ""
}

// readEntry reads an entry, or each entry of a list such as {"data": [...]}. depth counts the lists around it.
func (r *reader) readEntry(json value, depth int) {
	const maxDepth = 2
	if !json.isObject() && !json.isArray() {
		r.skip(r.place, errNoJSON)
		return
	}
	entry, err := json.members()
	if err != nil {
		r.skip(r.place, err)
		return
	}
	list := json
	if json.isObject() { // a page of an API's results, or a trace with its observations
		list = entry.get("observations", "data")
	}
	elements := list.array()
	switch {
	case json.isArray() && len(elements) > 0 && elements[0].object().has("role"):
		r.readFields(object{{"messages", json}})
	case len(elements) > 0 && elements[0].isObject() && depth < maxDepth && formatOf(entry) != Pair:
		for _, element := range elements {
			r.readEntry(element, depth+1)
		}
	case json.isObject():
		r.readFields(entry)
	case !json.empty():
		r.skip(r.place, errStrayText)
	}
}

func (r *reader) readFields(entry object) {
	id := entry.get("custom_id", "request_id", "id").text()
	r.place.ID = strings.Clone(id[:min(len(id), maxID)])
	format := formatOf(entry)
	switch format {
	case Pair:
		r.emit(format, pairCall(entry))
	case Conversation:
		r.emit(format, conversationCall(entry))
	case LiteLLM:
		r.emit(format, liteLLMCall(entry))
	case Langfuse:
		r.emit(format, langfuseCall(entry))
	case Batch:
		r.readBatchLine(entry)
	case OpenWebUI:
		r.readChat(entry)
	default:
		r.skip(r.place, errNoFormat)
	}
}

// pairCall reads a request and a response. Either may be its body, or an object with its "body".
func pairCall(entry object) call {
	c := call{
		request: entry.get(requestKeys...).decoded(), response: entry.get(responseKeys...),
		model: entry.get("model").text(),
	}
	envelope := entry
	request := c.request.object()
	if request.has("body") {
		envelope = slices.Concat(request, entry)
		c.request = request.get("body").decoded()
	}
	c.path = envelope.get("url", "path", "endpoint").text()
	c.headers = envelope.get("headers", "request_headers").decoded().object()
	if hasErrorStatus(entry) || c.response == nil && entry.get("error") != nil {
		c.err = ErrFailed
	}
	return c
}

func hasErrorStatus(o object) bool {
	return o.get("status_code", "status").number() >= http.StatusBadRequest
}

// conversationCall takes the last turn for the answer, unless that has a field of its own.
func conversationCall(entry object) call {
	messages := entry.get(messagesKeys...).decoded()
	c := call{response: entry.get("response", "answer", "output")}
	if c.response == nil {
		turns := messages.array()
		last := len(turns) - 1
		if last < 0 || !strings.EqualFold(turns[last].object().get("role").text(), "assistant") {
			return call{err: errNoAnswer}
		}
		messages = arrayOf(turns[:last]...)
		c.response = turns[last]
	}
	fields := parameters(entry)
	isAnthropics := bytes.Contains(fields.get("tools"), []byte(`"input_schema"`))
	if fields.get("system").isString() && !isAnthropics {
		system := []value{messageOf("system", fields.get("system"))}
		fields = fields.with("system", nil)
		messages = arrayOf(append(system, messages.array()...)...)
	}
	c.request = fields.with("messages", messages).json()

	return c
}

// parameters returns the fields of a request that stand among a log's own, which no server would take.
func parameters(fields object) object {
	kept := fields.only("model", "messages", "input", "prompt", "system", "instructions", "previous_response_id",
		"tools", "tool_choice", "functions", "response_format", "text", "stop", "n", "temperature", "top_p",
		"max_tokens", "max_completion_tokens", "max_output_tokens", "reasoning_effort", "chat_template_kwargs")
	if !fields.get("text").isObject() { // the Responses API's format, and not a text of the log's
		kept = kept.with("text", nil)
	}
	return kept
}
