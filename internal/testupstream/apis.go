package testupstream

import (
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"glossa/internal/standin"
	"glossa/internal/wire"
)

// Answer is Say in the API that the call's path names.
func Answer(text string) Reply {
	return func(w http.ResponseWriter, call Call) {
		whole, events := "", []string(nil)
		api, _ := wire.APIAt(call.URL.Path)
		switch api {
		case wire.Chat:
			Say(text)(w, call)
			return
		case wire.OllamaChat, wire.OllamaGenerate:
			Ollama("", text)(w, call)
			return
		case wire.Completions:
			whole, events = completion(call.Number, text)
		case wire.Responses:
			whole, events = response(call.Number, text)
		case wire.Messages:
			whole, events = message(call.Number, text)
		}
		if !call.Get("stream").Bool() {
			JSON(http.StatusOK, whole)(w, call)
			return
		}
		for _, data := range events {
			Typed(data)(w, call)
		}
	}
}

// Typed sends an event, named after the type in its data if that has one.
func Typed(data string) Reply {
	if kind := gjson.Get(data, "type").Str; kind != "" {
		return Raw("event: " + kind + "\ndata: " + data + "\n\n")
	}
	return Event(data)
}

func eachPiece(format, text string) (events []string) {
	for _, piece := range standin.Pieces(text) {
		events = append(events, fmt.Sprintf(format, wire.Quote(piece)))
	}
	return events
}

func completion(number int, text string) (whole string, events []string) {
	envelope := fmt.Sprintf(`{"id":"id-%d","choices":[{"index":0,"text":%%s,"finish_reason":`, number)
	last := envelope + `"stop"}]}`
	events = append(eachPiece(envelope+"null}]}", text), fmt.Sprintf(last, `""`), "[DONE]")
	return fmt.Sprintf(last, wire.Quote(text)), events
}

func response(number int, text string) (whole string, events []string) {
	part := fmt.Sprintf(`{"type":"output_text","text":%s}`, wire.Quote(text))
	item := `{"type":"message","role":"assistant","content":[` + part + `]}`
	whole = fmt.Sprintf(
		`{"id":"id-%d","status":"completed","error":null,"output":[%s],"usage":{"input_tokens":%d,"output_tokens":9}}`,
		number, item, PromptTokens)
	events = append([]string{
		fmt.Sprintf(`{"type":"response.created","response":{"id":"id-%d"}}`, number),
		`{"type":"response.output_item.added","item":{"type":"message"}}`,
		`{"type":"response.content_part.added","part":{"type":"output_text","text":""}}`,
	}, eachPiece(`{"type":"response.output_text.delta","delta":%s}`, text)...)
	return whole, append(events, fmt.Sprintf(`{"type":"response.output_text.done","text":%s}`, wire.Quote(text)),
		`{"type":"response.content_part.done","part":`+part+`}`, `{"type":"response.output_item.done","item":`+item+`}`,
		`{"type":"response.completed","response":`+whole+`}`)
}

func message(number int, text string) (whole string, events []string) {
	whole = fmt.Sprintf(
		`{"id":"id-%d","type":"message","content":[{"type":"text","text":%s}],"stop_reason":"end_turn",`+
			`"usage":{"input_tokens":%d,"output_tokens":9}}`,
		number, wire.Quote(text), PromptTokens)
	events = append([]string{
		fmt.Sprintf(`{"type":"message_start","message":{"id":"id-%d","usage":{"input_tokens":%d,"output_tokens":1}}}`,
			number, PromptTokens),
		`{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}`, `{"type":"ping"}`,
	}, eachPiece(`{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":%s}}`, text)...)
	return whole, append(events, `{"type":"content_block_stop","index":0}`,
		`{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":9}}`,
		`{"type":"message_stop"}`)
}
