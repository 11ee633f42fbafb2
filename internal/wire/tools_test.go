package wire

import "testing"

func parseWith(t *testing.T, fields string) *Request {
	t.Helper()
	request, err := ParseChat([]byte(`{"messages":[{"role":"user","content":"Hi"}],` + fields + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return request
}

func TestOnlyToolsThatTheServerRunsHaveEffects(t *testing.T) {
	for tool, want := range map[string]bool{
		`"name":"f"`: false, `"type":"bash_20250124"`: false, `"type":"text_editor_20250728"`: false,
		`"type":"memory_20250818"`: false, `"type":"computer_20250124"`: false, `"type":"local_shell"`: false,
		`"type":"apply_patch"`: false, `"type":"computer_use_preview"`: false, `"type":"namespace"`: false,
		`"type":"shell","environment":{"type":"local"}`: false, `"type":"tool_search","execution":"client"`: false,
		`"type":"shell","environment":{"type":"container_auto"}`: true, `"type":"web_search_20250305"`: true,
		`"type":"code_execution_20250825"`: true, `"type":"mcp"`: true, `"type":"unheard_of"`: true,
	} {
		if got := parseWith(t, `"tools":[{`+tool+`}]`).SideEffects; got != want {
			t.Errorf("%s: has effects is %t", tool, got)
		}
	}
}

func TestAChoiceThatLeavesOneFunctionMakesItTheAnswer(t *testing.T) {
	const one, two = `,"tools":[{"type":"function"}]`, `,"tools":[{"type":"function"},{"type":"function"}]`
	const allowed = `"mode":"required","tools":[{"type":"function"}]`
	for choice, want := range map[string]bool{
		`"required"` + one: true, `{"type":"any"}` + one: true, `{"type":"tool","name":"f"}` + two: true,
		`{"type":"function","name":"f"}` + two: true, `{"type":"function","function":{"name":"f"}}` + two: true,
		`{"type":"allowed_tools",` + allowed + `}` + two:                   true,
		`{"type":"allowed_tools","allowed_tools":{` + allowed + `}}` + two: true,
		`"required"` + two: false, `"auto"` + one: false, `"none"` + one: false, `null` + one: false,
		`"required","tools":[{"type":"apply_patch"}]`: false,
	} {
		if got := parseWith(t, `"tool_choice":`+choice).AnswersByTool; got != want {
			t.Errorf("%s: answers by tool is %t", choice, got)
		}
	}
}
