package wire

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func transcript(r *Request) (turns string) {
	for _, m := range r.Messages {
		turns += m.Role.String() + ":" + m.Text() + map[bool]string{true: "+media"}[m.Media] + ";"
	}
	return turns
}

func TestEachAPIsConversationIsRead(t *testing.T) {
	for _, c := range []struct {
		api        API
		body, want string
	}{
		{Chat, "\uFEFF" + `{"messages":[{"content":"a\u00e9\ud83d\ude00","role":"developer"},{"role":"assistant","content":null},{"role":"function","content":"r"}]}`,
			"system:aé😀;assistant:;tool:r;"},
		{Chat, `{"m\u0065ssages":[{"role":"user","content":[{"type":"text","text":"a"},{"type":"image_url"},{"text":"b","type":"text"}]}]}`, "user:a\n\nb+media;"},
		{Completions, `{"prompt":["a"]}`, "user:a;"},
		{Responses, `{"input":"a","instructions":"s"}`, "system:s;user:a;"},
		{Responses, `{"input":[{"role":"user","content":[{"type":"input_text","text":"a"}]},{"type":"function_call_output","output":"r"}]}`, "user:a;tool:r;"},
		{Messages, `{"system":"s","messages":[{"role":"user","content":[{"type":"tool_result","content":[{"type":"text","text":"r"}]}]}]}`, "system:s;tool:r;"},
	} {
		if r, err := c.api.Parse([]byte(c.body)); err != nil || transcript(r) != c.want {
			t.Errorf("%s: got %+v, %v; want %q", c.body, r, err, c.want)
		}
	}
}

func TestParametersAreReadAsServersReadThem(t *testing.T) {
	r, err := ParseChat([]byte(`{"messages":[{}],"STREAM":true,"n":null,"max_tokens":90,"max_completion_tokens":1e1,"tools":[],
		"response_format":{"type":"text"},"logprobs":false,"grammar":"",
		"chat_template_kwargs":{"enable_thinking":false}}`))
	if err != nil || r.Stream || r.Choices != 1 || r.MaxTokens != 10 ||
		r.Tools || r.Constrained || r.Logprobs || !r.ThinkingOff {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestWhatIsValidButNotOursIsUnreadable(t *testing.T) {
	for body, api := range map[string]API{
		`7`: Chat, `{"messages":[]}`: Chat, `{"a":1,"a":2,"messages":[{}]}`: Chat,
		`{"prompt":["a","b"]}`: Completions, `{"prompt":[1,2]}`: Completions, `{"prompt":"a","echo":true}`: Completions,
		`{"input":"a","background":true}`: Responses,
	} {
		if _, err := api.Parse([]byte(body)); !errors.Is(err, ErrUnreadable) {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestEditsChangeOnlyWhatTheyMust(t *testing.T) {
	example := []Exchange{{"q", "a"}}
	const turns = `{"role":"user","content":"q"},{"role":"assistant","content":"a"},`
	for _, c := range []struct {
		api   API
		body  string
		edits Edits
		want  string
	}{
		{Chat, `{ "messages":[ {"role":"user","content":"\u0078"} ] }`, Edits{
			Before: `"b"`, After: "é", Rewrite: &Rewrite{Text: "y"}, Prefill: "p",
		},
			`{ "messages":[ {"role":"user","content":"\"b\"\n\ny\n\né"} ,{"role":"assistant","content":"p"}] }`},
		{Chat, `{"messages":[{"role":"system","content":"s"}, {"role":"user","content":[{"type":"image_url"}]}]}`, Edits{After: "r", Examples: example},
			`{"messages":[{"role":"system","content":"s"}, ` + turns + `{"role":"user","content":[{"type":"image_url"},{"type":"text","text":"r"}]}]}`},
		{Chat, `{"max_tokens":9, "messages":[{"role":"user","content":null}],"model":"m"}`, Edits{After: "r", MaxTokens: 3, Model: "n"},
			`{"max_tokens":3, "messages":[{"role":"user","content":null}],"model":"n"}`},
		{Responses, `{"input":"x","store":false}`, Edits{Before: "b", Examples: example},
			`{"input":[` + turns + `{"role":"user","content":"b\n\nx"}],"store":false}`},
		{Responses, `{"instructions":"\u0073","input":"x"}`,
			Edits{After: "r"}, `{"instructions":"\u0073\n\nr","input":"x"}`},
		{Responses, `{"instructions":null,"input":"x"}`, Edits{After: "r"}, `{"instructions":"r","input":"x"}`},
	} {
		r, err := c.api.Parse([]byte(c.body))
		if err != nil {
			t.Fatal(err)
		}
		if got := string(r.Edit(c.edits)); got != c.want {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}

func TestAnyTextSurvivesReadingAndEditing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		added := rapid.StringN(1, -1, -1).Draw(t, "added")
		body, _ := json.MarshalIndent(map[string]any{
			"messages": []any{map[string]any{"role": "user", "content": text}}, text + "x": 1,
		}, "", " ")
		r, err := ParseChat(body)
		if err != nil || r.Messages[0].Text() != text || string(r.Edit(Edits{})) != string(body) {
			t.Fatalf("read %+v, %v", r, err)
		}
		edited, err := ParseChat(r.Edit(Edits{After: added}))
		if err != nil || edited.Messages[0].Text() != text+"\n\n"+added {
			t.Fatalf("edited %+v, %v", edited, err)
		}
	})
}

func TestAFaultInAStringIsTheUpstreamsToReportOnlyInALongBody(t *testing.T) {
	const body = `{"messages":[{"role":"user","content":"C:\dir"}]}`
	if _, err := ParseChat([]byte(body)); err == nil || !strings.Contains(err.Error(), "at byte 42") {
		t.Errorf("a short body gave %v", err)
	}
	padding := strings.Repeat(" ", typedSize)
	if r, err := ParseChat([]byte(body + padding)); err != nil || r.Messages[0].Text() != "" {
		t.Errorf("a long body gave %+v, %v; want no text to act on", r, err)
	}
	for _, broken := range []string{
		`{"messages":[{}],}`, `{"messages":[{}}`, `{"messages":[{}] "a":1}`,
		`{"messages":[{"a":}]}`, `{"messages":[{}]}}`, `{"messages":[{"a":"b`,
	} {
		if _, err := ParseChat([]byte(padding + broken)); err == nil || errors.Is(err, ErrUnreadable) {
			t.Errorf("%s gave %v", broken, err)
		}
	}
}

// FuzzRequest checks that validity agrees with the standard library's, and that an edit keeps
// the body valid and all fields but its own as they were. A long body may pass with a fault, which no edit may hide.
func FuzzRequest(f *testing.F) {
	const padded = 0x80
	f.Add(uint8(OllamaChat), `{"messages":[{"role":"user","images":["QQ=="]}],"options":{"num_predict":5}}`)
	f.Add(uint8(OllamaGenerate), `{"system":"s","prompt":"a","images":["QQ=="],"format":"json"}`)
	f.Add(uint8(Chat), `{"model":"m","messages":[{"role":"system","content":"s"},{"role":"user","content":[{"type":"text","text":"\u00e9"}]}],"x":[1]}`)
	f.Add(uint8(Responses), `{"instructions":"s","input":"a","store":false}`)
	f.Add(uint8(Messages), `{"system":[{"type":"text","text":"s"}],"messages":[{"role":"user","content":[{"type":"tool_result"},{"type":"image"}]}]}`)
	f.Add(uint8(Completions), `{"prompt":["a"],"max_tokens":5}`)
	f.Add(uint8(Responses)|padded, `{"instructions":"\x","input":"a"}`)
	f.Add(uint8(Chat), `{"messages":[7,{"role":"user","content":"a"}]}`)
	f.Fuzz(func(t *testing.T, api uint8, body string) {
		body = strings.TrimLeft(body, "\uFEFF")
		if api&padded != 0 {
			body += strings.Repeat(" ", typedSize)
		}
		r, err := API(int(api&^padded) % len(paths)).Parse([]byte(body))
		passed := err == nil || errors.Is(err, ErrUnreadable)
		valid := json.Valid([]byte(body))
		if valid && !passed || !valid && passed && len(body) <= typedSize {
			t.Fatalf("validity differs: %v", err)
		}
		if err != nil {
			return
		}
		edits := Edits{Before: "b", After: "a"}
		if r.API.HasTurns() {
			edits.Examples = []Exchange{{"q", "a"}}
		}
		if !valid {
			if edited := r.Edit(edits); json.Valid(edited) {
				t.Fatalf("an edit hid a fault: %s", edited)
			}
			return
		}
		var before, after map[string]json.RawMessage
		err = errors.Join(json.Unmarshal([]byte(body), &before), json.Unmarshal(r.Edit(edits), &after))
		if err != nil {
			t.Fatalf("%v in %s", err, r.Edit(edits))
		}
		for _, key := range []string{"messages", "input", "instructions", "prompt", "system"} {
			delete(before, key)
			delete(after, key)
		}
		if !reflect.DeepEqual(before, after) {
			t.Fatalf("other fields changed: %s", r.Edit(edits))
		}
	})
}
