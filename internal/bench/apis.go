package bench

import (
	"fmt"
	"strings"
)

// An api holds the templates of an endpoint's bodies. In a request, <input> is what the shape gives.
// In an answer, <text> is its text, or in delta one chunk of that.
type api struct {
	path, request, whole string
	// opening, delta and closing are the events of a stream.
	opening, delta, closing string
	// lines is set if each event is a line of JSON, and not a server-sent event.
	lines bool
}

// framing returns the content type of a stream, and what ends each of its events.
func (a api) framing() (contentType, end string) {
	if a.lines {
		return "application/x-ndjson", "\n"
	}
	return "text/event-stream", "\n\n"
}

func data(json string) string { return "data: " + json + "\n\n" }

func typed(kind, members string) string {
	return "event: " + kind + "\n" + data(`{"type":"`+kind+`"`+members+`}`)
}

const openAIUsage = `"usage":{"prompt_tokens":250,"completion_tokens":150,"total_tokens":400}`

// choice is a body of chat or completions, with the given members in its one choice.
func choice(object, members, rest string) string {
	return `{"id":"chatcmpl-<id>","object":"` + object +
		`","created":1800000000,"model":"bench","choices":[{"index":0,` + members + `}]` + rest + `}`
}

func chat() api {
	chunk := func(members string) string { return data(choice("chat.completion.chunk", members, "")) }
	return api{
		path:    "/v1/chat/completions",
		request: `{"model":"bench","stream":<stream>,"temperature":0.7,"max_tokens":<limit>,"messages":<input>}`,
		whole: choice("chat.completion",
			`"message":{"role":"assistant","content":"<text>"},"finish_reason":"stop"`, ","+openAIUsage),
		opening: chunk(`"delta":{"role":"assistant","content":""},"finish_reason":null`),
		delta:   chunk(`"delta":{"content":"<text>"},"finish_reason":null`),
		closing: chunk(`"delta":{},"finish_reason":"stop"`) + data("[DONE]"),
	}
}

// toolCall is chat whose answer calls a tool, with the text as its arguments.
func toolCall() api {
	a := chat()
	a.whole = choice("chat.completion", `"message":{"role":"assistant","content":null,"tool_calls":[`+
		`{"id":"call_<id>","type":"function","function":{"name":"add_note","arguments":"<text>"}}]},`+
		`"finish_reason":"tool_calls"`, ","+openAIUsage)
	return a
}

func completions() api {
	return api{
		path:    "/v1/completions",
		request: `{"model":"bench","stream":<stream>,"temperature":0.7,"max_tokens":<limit>,"prompt":<input>}`,
		whole:   choice("text_completion", `"text":"<text>","finish_reason":"stop"`, ","+openAIUsage),
		delta:   data(choice("text_completion", `"text":"<text>","finish_reason":null`, "")),
		closing: data(choice("text_completion", `"text":"","finish_reason":"stop"`, "")) + data("[DONE]"),
	}
}

func responses() api {
	const (
		response = `{"id":"resp_<id>","object":"response","created_at":1800000000,"model":"bench",`
		item     = `{"id":"msg_<id>","type":"message","role":"assistant",`
		part     = `{"type":"output_text","annotations":[],"text":"<text>"}`
		done     = item + `"status":"completed","content":[` + part + `]}`
		place    = `,"item_id":"msg_<id>","output_index":0,"content_index":0,`
		whole    = response + `"status":"completed","output":[` + done +
			`],"usage":{"input_tokens":250,"output_tokens":150,"total_tokens":400}}`
	)
	return api{
		path:    "/v1/responses",
		request: `{"model":"bench","stream":<stream>,"temperature":0.7,"max_output_tokens":<limit>,"input":<input>}`,
		whole:   whole,
		opening: typed("response.created", `,"response":`+response+`"status":"in_progress","output":[]}`) +
			typed("response.output_item.added",
				`,"output_index":0,"item":`+item+`"status":"in_progress","content":[]}`) +
			typed("response.content_part.added", place+`"part":{"type":"output_text","annotations":[],"text":""}`),
		delta: typed("response.output_text.delta", place+`"delta":"<text>"`),
		closing: typed("response.output_text.done", place+`"text":"<text>"`) +
			typed("response.content_part.done", place+`"part":`+part) +
			typed("response.output_item.done", `,"output_index":0,"item":`+done) +
			typed("response.completed", `,"response":`+whole),
	}
}

func messages() api {
	const message = `{"id":"msg_<id>","type":"message","role":"assistant","model":"bench",`
	return api{
		path:    "/v1/messages",
		request: chat().request,
		whole: message +
			`"content":[{"type":"text","text":"<text>"}],"stop_reason":"end_turn",` +
			`"usage":{"input_tokens":250,"output_tokens":150}}`,
		opening: typed("message_start",
			`,"message":`+message+`"content":[],"stop_reason":null,"usage":{"input_tokens":250,"output_tokens":1}}`) +
			typed("content_block_start", `,"index":0,"content_block":{"type":"text","text":""}`),
		delta: typed("content_block_delta", `,"index":0,"delta":{"type":"text_delta","text":"<text>"}`),
		closing: typed("content_block_stop", `,"index":0`) +
			typed("message_delta",
				`,"delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":150}`) + typed("message_stop", ""),
	}
}

// ollama is one of Ollama's own APIs, which differ in the names of their input and of their answer.
func ollama(path, input, answer string) api {
	const (
		start = `{"model":"bench","created_at":"2027-01-15T08:00:00.123456789Z",`
		end   = `,"done":true,"done_reason":"stop","prompt_eval_count":250,"eval_count":150}`
	)
	return api{
		path:    path,
		request: `{"model":"bench","stream":<stream>,"options":{"num_predict":<limit>},"` + input + `":<input>}`,
		whole:   start + answer + end,
		delta:   start + answer + `,"done":false}` + "\n",
		closing: start + strings.Replace(answer, "<text>", "", 1) + end + "\n",
		lines:   true,
	}
}

func ollamaChat() api {
	return ollama("/api/chat", "messages", `"message":{"role":"assistant","content":"<text>"}`)
}

func ollamaGenerate() api { return ollama("/api/generate", "prompt", `"response":"<text>"`) }

func embeddings() api {
	const dimensions = 768
	vector := strings.Repeat("-0.012345678,", dimensions-1) + "0.012345678"
	return api{
		path:    "/v1/embeddings",
		request: `{"model":"bench","input":<input>}`,
		whole: `{"id":"embd-<id>","object":"list","model":"bench",` +
			`"data":[{"object":"embedding","index":0,"embedding":[` + vector + `]}],` + openAIUsage + `}`,
	}
}

// answer returns the response body for text, which is the inside of a JSON string.
// In a stream it must have no escape but \n.
func (a api) answer(w workload, id uint64, text string) []byte {
	fill := strings.NewReplacer("<id>", fmt.Sprintf("%016x", id), "<text>", text)
	if !w.stream {
		return []byte(fill.Replace(a.whole))
	}
	before, after, _ := strings.Cut(a.delta, "<text>")
	before = fill.Replace(before)
	after = fill.Replace(after)
	stream := []byte(fill.Replace(a.opening))
	runes := []rune(strings.ReplaceAll(text, `\n`, "\n"))
	chunks := w.answerChunks()
	for i := range chunks {
		piece := string(runes[i*len(runes)/chunks : (i+1)*len(runes)/chunks])
		stream = append(stream, before+strings.ReplaceAll(piece, "\n", `\n`)+after...)
	}
	return append(stream, fill.Replace(a.closing)...)
}
