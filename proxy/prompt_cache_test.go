package proxy

import (
	"fmt"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

func TestEachUpstreamPromptOfAConversationExtendsTheLast(t *testing.T) {
	turn := func(role, text string) string { return fmt.Sprintf(`{"role":%q,"content":%q}`, role, text) }
	answer := turn("assistant", german)
	asksInEnglish := turn("user", "And why is the sky sometimes red in the evening?")
	toolRound := func(result string) string {
		return `{"role":"assistant","content":"Let me look that up in the files.","tool_calls":[{"id":"t"}]},` + turn("tool", result)
	}
	later := []string{
		toolRound(strings.Repeat(english, 9)), toolRound("ok"), answer + "," + asksInEnglish, toolRound(english),
		answer + "," + turn("user", question), answer + "," + asksInEnglish, answer + "," + turn("user", "Danke!"),
	}
	for name, c := range map[string]struct {
		language, opening string
		reminders         int
	}{
		"a guess":                  {"", turn("user", question), 0},
		"firm":                     {"de", turn("user", question), 2},
		"firm, opening in English": {"de", asksInEnglish, 3},
		"firm, an English system": {"de",
			turn("system", "You are a helpful assistant that explains the weather.") + "," + turn("user", question), 5},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "", up.Say("42"))
			messages, previous := c.opening, ""
			for i := range len(later) + 1 {
				r.ask(`{"messages":[`+messages+`]}`, LanguageHeader, c.language)
				prompt := strings.TrimSuffix(r.wantCalls(i + 1)[i].Raw, "]}")
				if !strings.HasPrefix(prompt, previous) {
					t.Fatalf("request %d does not extend the one before:\n%s\n%s", i+1, previous, prompt)
				}
				previous, messages = prompt, messages+","+later[i%len(later)]
			}
			equal(t, "reminders", strings.Count(previous, "Deutsch"), c.reminders)
		})
	}
}

func TestATurnThatWasAnsweredInAnotherLanguageGetsNoReminder(t *testing.T) {
	r := start(t, "language: de", up.Say(german))
	history := `{"messages":[{"role":"user","content":"Why is the sky blue during the day?"},{"role":"assistant","content":"` + french + `"},`
	r.ask(history + `{"role":"user","content":"And why is it red in the evening?"}]}`)
	sent := r.wantCalls(1)[0].Raw
	equal(t, "only the last turn has one", strings.HasPrefix(sent, history) && strings.Contains(sent, "Deutsch"), true)
}

func TestAResponsesRetryChangesTheInstructionsOnlyIfItsTurnMayBeInherited(t *testing.T) {
	const asks = `{"role":"user","content":"` + question + `"}`
	const answered = asks + `,{"role":"assistant","content":"` + german + `"},`
	wrong, call := up.Turn{Text: english}, up.Turn{Text: english, Tool: "look", Arguments: "{}"}
	const chain, system = `"previous_response_id":"r1",`, `{"role":"developer","content":"Sei knapp."},`
	const reference = `,{"type":"item_reference","id":"m1"},`
	for name, c := range map[string]struct {
		kind, members, input string
		first                up.Turn
		inherited            bool
	}{
		"a first turn":               {"openai", "", asks, wrong, true},
		"a chain":                    {"openai", chain, asks, wrong, true},
		"a chain with a system turn": {"openai", chain, system + asks, wrong, true},
		"not stored":                 {"openai", `"store":false,`, asks, wrong, false},
		"the client's history":       {"openai", "", answered + asks, wrong, false},
		"references":                 {"openai", "", asks + reference + asks, wrong, false},
		"a server with no store":     {"llamacpp", "", asks, wrong, false},
		"only the text is used":      {"openai", chain + `"tools":[{"type":"function"}],`, asks, call, false},
	} {
		t.Run(name, func(t *testing.T) {
			right := c.first
			right.Text = german
			r := startKind(t, c.kind, "", c.first.Reply, right.Reply)
			request := `{"instructions":"Sei hilfsbereit.",` + c.members + `"input":[` + c.input + `]}`
			contains(t, "answer", r.post("/v1/responses", request).body, german)
			calls := r.wantCalls(2)
			changed, kept := "input", "instructions"
			if c.inherited {
				changed, kept = kept, changed
			}
			equal(t, kept, calls[1].Get(kept).Raw, calls[0].Get(kept).Raw)
			contains(t, changed, calls[1].Get(changed).Raw, "Deutsch")
			start := strings.TrimRight(calls[0].Get(changed).Raw, `"}]`)
			equal(t, "it only grows", strings.HasPrefix(calls[1].Get(changed).Raw, start), true)
		})
	}
}

func TestAReminderGoesAfterOpenAIsCacheBreakpoint(t *testing.T) {
	r := start(t, "language: de", up.Say(german))
	const part = `{"type":"text","text":"Why is the sky blue during the day?","prompt_cache_breakpoint":{"mode":"explicit"}}`
	r.ask(`{"messages":[{"role":"user","content":[` + part + `]}]}`)
	call := r.wantCalls(1)[0]
	equal(t, "the marked part", call.Get("messages.0.content.0").Raw, part)
	contains(t, "the next", call.Get("messages.0.content.1.text").Str, "Deutsch")
}

func TestAReminderGoesAfterABlockThatIsMarkedForTheCache(t *testing.T) {
	r := start(t, "language: de", up.Answer(german))
	const block = `{"type":"text","text":"Why is the sky blue during the day?","cache_control":{"type":"ephemeral"}}`
	r.post("/v1/messages", `{"messages":[{"role":"user","content":[`+block+`]}]}`)
	call := r.wantCalls(1)[0]
	equal(t, "the marked block", call.Get("messages.0.content.0").Raw, block)
	contains(t, "the next", call.Get("messages.0.content.1.text").Str, "Deutsch")

	r.post("/v1/messages", `{"messages":[{"role":"user","content":"Why is the sky blue during the day?"},`+
		`{"role":"assistant","content":"`+german+`"},{"role":"user","content":[`+block+`]}]}`)
	equal(t, "the turn once the mark has moved on",
		r.wantCalls(2)[1].Get("messages.0.content.#.text").Raw, call.Get("messages.0.content.#.text").Raw)
}

func TestAPromptThatReasoningIsSignedOverIsNeverEdited(t *testing.T) {
	const asks = `{"role":"user","content":"Why is the sky blue? Please answer in German."}`
	for _, request := range []string{
		`{"thinking":{"type":"enabled","budget_tokens":1024},"messages":[` + asks + `]}`,
		`{"messages":[` + asks + `,{"role":"assistant","content":[{"type":"thinking","signature":"s"},{"type":"text","text":"Darum."}]},` + asks + `]}`,
	} {
		r := start(t, "", up.Answer(english), up.Answer(german))
		r.post("/v1/messages", request).wantHeader("X-Glossa-Verdict", "ok")
		for _, call := range r.wantCalls(2) {
			equal(t, "request", call.Raw, request)
		}
	}
}
