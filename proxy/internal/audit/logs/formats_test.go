package logs

import (
	"fmt"
	"strings"
	"testing"
)

const (
	tools    = `[{"type":"function","function":{"name":"f"}}]`
	withTool = "chat/completions m system:S user:Q +tools => AB"
	failed   = "a:1: the call failed…"
	other    = "a:1: the entry is no generation…"
	blocks   = `{"type":"message","role":"assistant","content":[{"type":"text","text":"AB"}],"stop_reason":"end_turn"}`
	item     = `{"type":"message","role":"assistant","content":[{"type":"output_text","text":"AB"}]}`
	output   = `{"object":"response","output":[{"type":"reasoning"},` + item + `],"error":null}`
	cutNote  = "... (litellm_truncated skipped 90 chars. It is logged elsewhere (OTEL, etc.). Set `MAX`.) ..."
)

var formatTests = []struct{ name, entry, want string }{
	{"bodies in strings", `{"request":` + q(request) + `,"response":` + q(response) + `}`, chat},
	{"bodies in envelopes", `{"request":{"url":"https://h/v1/chat/completions?a=b","body":` + request + `},` +
		`"response":{"status":200,"body":` + q(response) + `}}`, chat},
	{"the model in the response", `{"request":` + turns + `,"response":{"model":"m",` + response[1:] + `}`, chat},
	{"Responses", `{"request":{"model":"m","instructions":"S","input":"Q"},"response":` + output + `}`, "responses m system:S user:Q => AB"},
	{"Messages", `{"request":{"model":"m","system":"S","messages":[{"role":"user","content":"Q"}]},"response":` + blocks + `}`,
		"messages m system:S user:Q => AB"},
	{"completions", `{"request":{"model":"m","prompt":"Q"},"response":{"choices":[{"text":"AB"}]}}`, "completions m user:Q => AB"},
	{"an error's status", `{"request":` + request + `,"status":502,"response":"Bad gateway"}`, failed},
	{"embeddings", `{"path":"/v1/embeddings","request":{"input":"Q"},"response":{"data":[{}]}}`, other},

	{"a conversation",
		`{"model":"m","tools":` + tools + `,"messages":` + strings.TrimSuffix(turns, "]") + "," + message + `]}`,
		withTool},
	{"a system prompt apart", `{"model":"m","system":"S","messages":[{"role":"user","content":"Q"},` + message + `]}`, chat},
	{"a bare conversation", strings.TrimSuffix(turns, "]") + "," + message + "]",
		"chat/completions  system:S user:Q => AB"},
	{"messages and a response", `{"model":"m","messages":` + turns + `,"response":"AB"}`, chat},

	{"LiteLLM's payload", `{"call_type":"acompletion","status":"success","model":"m","messages":` + turns + `,"response":` + response +
		`,"model_parameters":{"tools":` + tools + `}}`, withTool},
	{"LiteLLM's spend log", `{"request_id":"r","call_type":"acompletion","messages":{},"proxy_server_request":` + q(request) +
		`,"response":` + q(response) + `}`, chat},
	{"LiteLLM's note in a long text", `{"call_type":"completion","model":"m","messages":"Q","response":"A` + cutNote + `B"}`,
		"chat/completions m user:Q => A … B"},
	{"LiteLLM's failure",
		`{"call_type":"acompletion","status":"failure","messages":` + turns + `,"response":{}}`, failed},
	{"LiteLLM's embedding", `{"call_type":"aembedding","messages":"Q","response":{}}`, other},
	{"LiteLLM without text", `{"call_type":"acompletion","messages":{},"proxy_server_request":"{}"}`, "a:1: the spend log has no text…"},
	{"LiteLLM's redaction", `{"call_type":"acompletion","messages":[{"role":"user","content":"redacted-by-litellm"}],"response":"A"}`,
		"a:1: LiteLLM has redacted…"},

	{"Langfuse's table", `{"type":"GENERATION","model":"m","input":` + turns + `,"output":` + message + `}`, chat},
	{"Langfuse's bucket",
		`{"type":"GENERATION","provided_model_name":"m","input":` + q(`{"messages":`+turns+`,"tools":`+tools+`}`) +
			`,"output":` + q(message) + `}`, withTool},
	{"Langfuse's CSV", table(',', []string{"type", "model", "input", "output"}, []string{
		q("GENERATION"), q("m"), q(turns), q("AB"),
	}), chat},
	{"Langfuse with LangChain's tools",
		`{"model":"m","input":` + strings.TrimSuffix(turns, "]") + `,{"role":"tool","content":` +
			strings.Trim(tools, "[]") + `}],"output":"AB"}`, withTool},
	{"Langfuse with Responses", `{"model":"m","input":[{"role":"user","content":[{"type":"input_text","text":"Q"}]}],"output":` + item + `}`,
		"responses m user:Q => AB"},
	{"Langfuse's parsed JSON", `{"model":"m","input":"Q","output":{"title":"AB"}}`,
		`chat/completions m user:Q => {"title":"AB"}`},
	{"Langfuse's trace", `{"input":"Q","output":"AB","observations":[{"type":"GENERATION","model":"m","input":` + turns + `,"output":"AB"}]}`, chat},
	{"Langfuse's span", `{"type":"SPAN","input":"Q","output":"AB"}`, other},
	{"Langfuse's error", `{"type":"GENERATION","level":"ERROR","input":"Q","output":null}`, failed},

	{"Open WebUI's early list", `{"chat":{"system":"S","messages":[{"role":"user","content":"Q"},{"role":"assistant","model":"m","content":"AB"}]}}`, chat},
}

func TestEachFormatGivesTheRequestAndTheAnswer(t *testing.T) {
	for _, test := range formatTests {
		t.Run(test.name, func(t *testing.T) { want(t, read(test.entry), test.want) })
	}
}

const (
	deltaA = `{"choices":[{"index":0,"delta":{"content":"A"}}]}`
	deltaB = `{"choices":[{"index":0,"delta":{"content":"B"},"finish_reason":"stop"}]}`
)

var responseTests = []struct{ name, response, want string }{
	{"events", q(": ping\r\n\r\ndata: " + deltaA + "\r\n\r\ndata: " + deltaB + "\r\n\r\ndata: [DONE]\r\n\r\n"), "AB"},
	{"events without blank lines", q("data: " + deltaA + "\ndata: " + deltaB), "AB"},
	{"an event cut short", q("data: " + deltaA + "\n\ndata: {\"output\":[xx\n\n"), "A"},
	{"a body after a heartbeat", "\n " + response, "AB"},
	{"a body of lines", `{"response":"A","done":false}` + "\n" + `{"response":"B","done":true}` + "\n", "AB"},
	{"a list of events", "[" + q("data: "+deltaA) + "," + q("data: "+deltaB) + `,"data: [DONE]"]`, "AB"},
	{"a list of chunks", "[" + deltaA + "," + deltaB + `,"[DONE]"]`, "AB"},
	{"a list of chunks in strings", "[" + q(deltaA) + "," + q(deltaB) + "]", "AB"},
	{"Responses' events", q("event: x\n" + `data: {"type":"response.output_text.delta","delta":"AB"}` + "\n\n" +
		`data: {"type":"response.completed","response":` + output + "}\n\n"), "AB"},
	{"Responses' last event", `{"type":"response.completed","response":` + output + "}", "AB"},
	{"Responses' items", `[{"type":"reasoning"},` + item + `,{"type":"function_call"}]`, "AB"},
	{"Messages' events", `[{"type":"message_start","message":{"role":"assistant","content":[]}},{"type":"ping"},` +
		`{"type":"content_block_delta","delta":{"text":"AB"}},{"type":"message_stop"}]`, "AB"},
	{"Ollama's lines",
		q(`{"message":{"role":"assistant","content":"A"},"done":false}` + "\n" + `{"response":"B","done":true}`), "AB"},
	{"a message in parts", `{"role":"assistant","content":[{"type":"thinking","thinking":"T"},{"type":"text","text":"AB"}]}`, "AB"},
	{"two choices", "[" + message + "," + message + "]", "AB|AB"},
	{"a tool call", `{"role":"assistant","content":null,"tool_calls":[{}]}`, ""},
	{"a text that is JSON", q(`{"message":"AB","output":[1]}`), `{"message":"AB","output":[1]}`},
	{"a text in quotes", q(`"AB"`), `"AB"`},
	{"a text that starts like an event", q("data: AB"), "data: AB"},
}

func TestResponsesWholeOrAsStreams(t *testing.T) {
	for _, test := range responseTests {
		answer, err := ReadAnswer([]byte(test.response))
		if got := strings.Join(answer.Texts, "|"); err != nil || got != test.want {
			t.Errorf("%s: got %q, %v", test.name, got, err)
		}
	}
	broken := q("data: " + deltaA + "\n\ndata: {\"error\":{\"message\":\"x\"}}\n\n")
	want(t, read(`{"request":"Q","response":`+broken+`}`), failed)
}

func TestEveryBranchOfAnOpenWebUIChatIsRead(t *testing.T) {
	thought := q("<details type=\"reasoning\" done=\"true\">\n<summary>Thought</summary>\n> T\n</details>\nAB")
	export := `[{"id":"c","chat":{"params":{"system":"S"},"messages":[],"history":{"currentId":"5","messages":{
		"1":{"parentId":null,"role":"user","content":"Q"},
		"2":{"parentId":"1","role":"assistant","model":"m","content":` + thought + `},
		"3":{"parentId":"1","role":"assistant","model":"m","content":"","output":[` + item + `]},
		"4":{"parentId":"2","role":"user","content":"R","files":[{"type":"image","url":"data:,"}]},
		"5":{"parentId":"4","role":"assistant","model":"n","content":"C"},
		"6":{"parentId":"4","role":"assistant","content":"","error":{"content":"down"}},
		"7":{"parentId":"7","role":"assistant","model":"loop","content":"D"}}}}}]`
	want(t, read(export), chat, chat, "chat/completions n system:S user:Q assistant:AB user:R => C",
		"a:1 (entry 1): the call failed…", "chat/completions loop system:S assistant:D…")
}

func TestBatchFilesAreJoinedByCustomID(t *testing.T) {
	in := func(id, text string) string {
		return fmt.Sprintf(`{"custom_id":%q,"method":"POST","url":"/v1/responses","body":{"model":"m","input":%q}}`+"\n", id, text)
	}
	out := func(id, text string) string {
		return fmt.Sprintf(`{"id":"b","custom_id":%q,"response":{"status_code":200,"body":{"choices":[{"text":%q}]}},"error":null}`+"\n", id, text)
	}
	joined := func(text string) string { return "responses m user:" + text + " => " + text }
	inputs := in("1", "x") + in("2", "y")
	outputs := out("2", "y") + out("1", "x")
	want(t, read(inputs, outputs), joined("y"), joined("x"))
	want(t, read(outputs, inputs), joined("x"), joined("y"))
	want(t, read(inputs, out("3", "z")), "a:1: no line has the response…",
		"a:2: no line has the response…", "b:1: no line has the request…")
	errorFile := `{"custom_id":"1","response":null,"error":{"code":"batch_expired"}}` + "\n" +
		`{"custom_id":"2","response":{"status_code":400,"body":{}},"error":null}`
	want(t, read(inputs, errorFile), "b:1: the call failed…", "b:2: the call failed…")

	// Two batches share their ids, and the first lacks an answer.
	again, answers := in("1", "v")+in("2", "w"), out("1", "v")+out("2", "w")
	all := []string{joined("y"), joined("v"), joined("w"), "a:1: no line has the response…"}
	want(t, read(inputs, out("2", "y"), again, answers), all...)
	want(t, read(inputs, again, out("2", "y"), answers), all...)
}
