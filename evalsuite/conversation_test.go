package evalsuite

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
)

func TestOwnItemsKeepTheirConversations(t *testing.T) {
	const (
		system   = `{"role":"system","content":"You sell kettles."}`
		question = `{"role":"user","content":"Wo bleibt mein Paket?"}`
		answer   = `{"role":"assistant","content":"Es ist unterwegs."}`
		next     = `{"role":"user","content":"Und wann kommt es an?"}`
		calls    = `[{"id":"c","type":"function","function":{"name":"track","arguments":"{}"}}]`
		lookup   = `{"role":"assistant","content":null,"tool_calls":` +
			calls + `},{"role":"tool","tool_call_id":"c","content":"sent"}`
		tools = `[{"type":"function","function":{"name":"track"}}]`
	)
	for name, test := range map[string]struct{ row, messages, tools string }{
		"a system prompt": {`"system":"You sell kettles.","text":"Wo bleibt mein Paket?"`,
			system + "," + question, ""},
		"earlier turns": {`"messages":[` + question + "," + answer + `],"text":"Und wann kommt es an?"`,
			question + "," + answer + "," + next, ""},
		"the text in both": {`"messages":[` + system + "," + question + `],"text":"Wo bleibt mein Paket?"`,
			system + "," + question, ""},
		"a logged answer": {`"system":"You sell kettles.","messages":[` + question + "," + answer + `]`,
			system + "," + question, ""},
		"tools and a result": {`"messages":[` + question + "," + lookup + `],"tools":` + tools,
			question + "," + lookup, tools},
	} {
		t.Run(name, func(t *testing.T) {
			var first sync.Once
			var sent string
			server := httptest.NewServer(&standin.Model{
				Name: "fake", Answer: func(r standin.Request) (standin.Answer, error) {
					first.Do(func() { sent = string(r.Body) })
					return standin.Answer{ToolCalls: json.RawMessage(calls), Finish: "tool_calls"}, nil
				},
			})
			defer server.Close()
			path := filepath.Join(t.TempDir(), "items.jsonl")
			check(t, os.WriteFile(path, []byte(`{"language":"de",`+test.row+"}\n"), 0o600))
			options := german(t, &fakeModel{Server: server}, dataset.Confusion)
			options.Data.Own = []string{path}
			run(t, options)
			if got := gjson.Get(sent, "messages").Raw; got != "["+test.messages+"]" {
				t.Errorf("the model got %s", got)
			}
			if got := gjson.Get(sent, "tools").Raw; got != test.tools {
				t.Errorf("the model got the tools %s", got)
			}
			_, entries, err := Open([]string{options.Out})
			check(t, err)
			for entry, err := range entries {
				check(t, err)
				if sample := entry.Samples[0]; !sample.ToolCall || sample.Scores[suite.Score] != 1 {
					t.Errorf("a tool call became %+v", sample)
				}
			}
		})
	}
}
