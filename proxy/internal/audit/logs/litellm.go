package logs

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
)

var (
	// liteLLMGenerations matches the call types that write text, such as acompletion and anthropic_messages.
	liteLLMGenerations = regexp.MustCompile(`^$|completion|responses|messages`)
	// liteLLMCut matches the English notes that LiteLLM puts in the place of a long text's middle or end.
	liteLLMCut = regexp.MustCompile(`\.\.\. \(litellm_truncated [^"]*?\) \.\.\.|` +
		`\.\.\.truncated by litellm, this logger does not support large content`)

	errRedacted = errors.New("LiteLLM has redacted the text, as turn_off_message_logging makes it do")
	errNoPrompt = errors.New("the spend log has no text; LiteLLM keeps it only with store_prompts_in_spend_logs")
)

// liteLLMCall reads a StandardLoggingPayload, as callbacks and buckets get it, or a row of LiteLLM_SpendLogs.
func liteLLMCall(entry object) call {
	switch {
	case entry.get("status").text() == "failure":
		return call{err: ErrFailed}
	case !liteLLMGenerations.MatchString(entry.get("call_type").text()):
		return call{err: ErrNoGeneration}
	}
	c := call{
		request: withoutCutNotes(liteLLMRequest(entry)), response: withoutCutNotes(entry.get("response")),
		model: entry.get("model").text(),
	}
	switch {
	case c.request == nil:
		c.err = errNoPrompt
	case len(c.response) <= len(`"null"`) && c.response.decoded().empty():
		c.err = errNoResponse
	case bytes.Contains(c.request, []byte(`"redacted-by-litellm"`)):
		c.err = errRedacted
	}
	return c
}

// liteLLMRequest prefers the app's own body, which only spend logs have.
func liteLLMRequest(entry object) value {
	sent := entry.get("proxy_server_request").decoded().object()
	if sent.has("body") {
		sent = sent.get("body").object()
	}
	if sent.get("messages", "input", "prompt") != nil {
		return parameters(sent).json()
	}
	messages := entry.get("messages").decoded()
	if messages.empty() {
		return nil
	}
	settings := entry.get("model_parameters").decoded().object().with("system", nil) // which the messages repeat
	fields := parameters(settings).with("model", entry.get("model_group", "model"))
	if strings.Contains(entry.get("call_type").text(), "responses") {
		return fields.with("input", messages).json()
	}
	return withTurns(fields, messages).json()
}

func withoutCutNotes(json value) value {
	if !bytes.Contains(json, []byte("truncated")) {
		return json
	}
	return liteLLMCut.ReplaceAll(json, []byte(" … "))
}
