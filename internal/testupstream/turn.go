package testupstream

import (
	"fmt"
	"net/http"
	"strings"

	"glossa/internal/standin"
	"glossa/internal/wire"
)

// A Turn is an agent's answer: reasoning, text and a tool call, in that order. Each may be empty.
type Turn struct {
	Reasoning, Text string
	Tool, Arguments string
}

// Reply gives the turn in the chat, Responses or Messages API, with all the fields that strict clients need.
// Every id ends in the call's number; that of the tool call is "call_" and the number.
func (t Turn) Reply(w http.ResponseWriter, call Call) {
	format := t.chat
	api, _ := wire.APIAt(call.URL.Path)
	switch api {
	case wire.Responses:
		format = t.response
	case wire.Messages:
		format = t.message
	default:
	}
	whole, events := format(call.Number)
	if !call.Get("stream").Bool() {
		JSON(http.StatusOK, whole)(w, call)
		return
	}
	for _, data := range events {
		Typed(data)(w, call)
	}
}

func (t Turn) chat(number int) (whole string, events []string) {
	envelope := fmt.Sprintf(`{"id":"id-%d","object":"%%s","created":1,"model":"m",`, number) +
		`"choices":[{"index":0,"%s":{%s},"finish_reason":%s}]}`
	delta := func(members string) string {
		return fmt.Sprintf(envelope, "chat.completion.chunk", "delta", members, "null")
	}
	message := fmt.Sprintf(`"role":"assistant","content":%s`, wire.Quote(t.Text))
	finish := `"stop"`
	events = append(events, delta(`"role":"assistant"`))
	if t.Reasoning != "" {
		message += fmt.Sprintf(`,"reasoning_content":%s`, wire.Quote(t.Reasoning))
		events = append(events, eachPiece(delta(`"reasoning_content":%s`), t.Reasoning)...)
	}
	events = append(events, eachPiece(delta(`"content":%s`), t.Text)...)
	if t.Tool != "" {
		call := fmt.Sprintf(
			`"tool_calls":[{"index":0,"id":"call_%d","type":"function","function":{"name":%q,"arguments":%%s}}]`,
			number, t.Tool)
		message += "," + fmt.Sprintf(call, wire.Quote(t.Arguments))
		finish = `"tool_calls"`
		events = append(events, delta(fmt.Sprintf(call, `""`)))
		events = append(events,
			eachPiece(delta(`"tool_calls":[{"index":0,"function":{"arguments":%s}}]`), t.Arguments)...)
	}
	events = append(events, fmt.Sprintf(envelope, "chat.completion.chunk", "delta", "", finish), "[DONE]")
	return fmt.Sprintf(envelope, "chat.completion", "message", message, finish), events
}

func (t Turn) response(number int) (whole string, events []string) {
	var items []string
	var place string // of the open item
	emit := func(kind, members string, values ...any) {
		head := fmt.Sprintf(`{"type":"response.%s","sequence_number":%d,`, kind, len(events))
		events = append(events, head+fmt.Sprintf(members, values...)+"}")
	}
	deltas := func(kind, text string) {
		for _, piece := range standin.Pieces(text) {
			emit(kind+".delta", place+`"logprobs":[],"delta":%s`, wire.Quote(piece))
		}
	}
	item := func(kind, empty, full string, body func()) {
		id := fmt.Sprintf("%s_%d", kind, number)
		head := fmt.Sprintf(`{"type":%q,"id":%q,"status":"completed",`, kind, id)
		place = fmt.Sprintf(`"item_id":%q,"output_index":%d,"content_index":0,`, id, len(items))
		emit("output_item.added", `"output_index":%d,"item":%s}`, len(items), head+empty)
		body()
		emit("output_item.done", `"output_index":%d,"item":%s}`, len(items), head+full)
		items = append(items, head+full+"}")
	}
	envelope := fmt.Sprintf(`{"id":"id-%d","object":"response","created_at":1,"model":"m",`, number) +
		`"status":%q,"output":[%s],` +
		`"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"usage":{"input_tokens":50,"output_tokens":9,` +
		`"total_tokens":59,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}}`
	emit("created", `"response":`+envelope, "in_progress", "")
	if t.Reasoning != "" {
		full := fmt.Sprintf(`"summary":[],"content":[{"type":"reasoning_text","text":%s}]`, wire.Quote(t.Reasoning))
		item("reasoning", `"summary":[]`, full, func() { deltas("reasoning_text", t.Reasoning) })
	}
	if t.Text != "" {
		const part = `{"type":"output_text","annotations":[],"text":%s}`
		text := wire.Quote(t.Text)
		item("message", `"role":"assistant","content":[]`,
			fmt.Sprintf(`"role":"assistant","content":[`+part+"]", text), func() {
				emit("content_part.added", place+`"part":`+part, `""`)
				deltas("output_text", t.Text)
				emit("output_text.done", place+`"logprobs":[],"text":%s`, text)
				emit("content_part.done", place+`"part":`+part, text)
			})
	}
	if t.Tool != "" {
		call := fmt.Sprintf(`"call_id":"call_%d","name":%q,"arguments":`, number, t.Tool)
		item("function_call", call+`""`, call+string(wire.Quote(t.Arguments)), func() {
			deltas("function_call_arguments", t.Arguments)
			emit("function_call_arguments.done", place+`"arguments":%s`, wire.Quote(t.Arguments))
		})
	}
	whole = fmt.Sprintf(envelope, "completed", strings.Join(items, ","))
	emit("completed", `"response":%s`, whole)
	return whole, events
}

func (t Turn) message(number int) (whole string, events []string) {
	var blocks []string
	block := func(head, empty, full, delta, text string) {
		place := fmt.Sprintf(`"index":%d`, len(blocks))
		events = append(events, `{"type":"content_block_start",`+place+`,"content_block":{`+head+empty+"}}")
		events = append(events, eachPiece(`{"type":"content_block_delta",`+place+`,"delta":{`+delta+":%s}}", text)...)
		events = append(events, `{"type":"content_block_stop",`+place+"}")
		blocks = append(blocks, "{"+head+full+"}")
	}
	envelope := fmt.Sprintf(`{"id":"id-%d","type":"message","role":"assistant","model":"m","content":[%%s],`, number) +
		`"stop_reason":%s,"usage":{"input_tokens":50,"output_tokens":9}}`
	events = append(events, `{"type":"message_start","message":`+fmt.Sprintf(envelope, "", "null")+"}")
	stop := `"end_turn"`
	if t.Reasoning != "" {
		head := fmt.Sprintf(`"type":"thinking","signature":"signed_%d","thinking":`, number)
		block(head, `""`, string(wire.Quote(t.Reasoning)), `"type":"thinking_delta","thinking"`, t.Reasoning)
	}
	if t.Text != "" {
		block(`"type":"text","text":`, `""`, string(wire.Quote(t.Text)), `"type":"text_delta","text"`, t.Text)
	}
	if t.Tool != "" {
		head := fmt.Sprintf(`"type":"tool_use","id":"call_%d","name":%q,"input":`, number, t.Tool)
		block(head, "{}", t.Arguments, `"type":"input_json_delta","partial_json"`, t.Arguments)
		stop = `"tool_use"`
	}
	events = append(events, `{"type":"message_delta","delta":{"stop_reason":`+stop+`},"usage":{"output_tokens":9}}`)
	return fmt.Sprintf(envelope, strings.Join(blocks, ","), stop), append(events, `{"type":"message_stop"}`)
}
