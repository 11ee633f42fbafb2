package proxy

import (
	"testing"

	up "glossa/internal/testupstream"
)

const (
	reasonsInLanguage = "sets: {default: {guard: true, reasoning_language: {models: ['*']}}}"
	openingWords      = "Gut, ich denke das auf Deutsch durch. Zuerst"
)

func TestReasoningIsBegunInTheUsersLanguageAndTheClientGetsAllOfIt(t *testing.T) {
	const inline = `{"role":"assistant","content":"<think>\n` + openingWords + `"}`
	for _, test := range []struct{ kind, turn, written string }{
		{"llamacpp", `{"role":"assistant","content":"","reasoning_content":"\n` + openingWords + `"}`, " das Licht."},
		{"vllm", inline, " das Licht."},
		{"sglang", inline, " das Licht."},
	} {
		for _, stream := range []bool{false, true} {
			r := startKind(t, test.kind, reasonsInLanguage, up.Turn{Reasoning: test.written, Text: german}.Reply)
			a := r.ask(chat(question, stream))
			equal(t, "reasoning", a.joined("@.reasoning_content"), openingWords+" das Licht.")
			equal(t, "text", a.joined("@.content"), german)
			call := r.wantCalls(1)[0]
			equal(t, "begun turn", call.Get("messages.1").Raw, test.turn)
			equal(t, "flag", call.Get("continue_final_message").Bool(), true)
		}
	}
}

func TestBegunReasoningComesOnceAndWithItsTag(t *testing.T) {
	r := startKind(t, "llamacpp", reasonsInLanguage,
		up.Turn{Reasoning: openingWords + " das Licht.", Text: german}.Reply)
	equal(t, "echoed", r.ask(chat(question, false)).joined("@.reasoning_content"), openingWords+" das Licht.")
	r = startKind(t, "vllm", reasonsInLanguage, up.Say(" das Licht.</think>"+german))
	equal(t, "with no parser", r.ask(chat(question, true)).joined("@.content"),
		"<think>\n"+openingWords+" das Licht.</think>"+german)
}

func TestBegunReasoningThatLeadsToNoAnswerIsAskedForAgainWithoutIt(t *testing.T) {
	const alone = "sets: {default: {guard: false, reminder: false, reasoning_language: {models: ['*']}}}"
	unfinished, plain := up.Turn{Reasoning: " das Licht."}.Reply, up.Turn{Reasoning: "Hm.", Text: german}.Reply
	bothWays(t, func(t *testing.T, stream bool) {
		for _, settings := range []string{reasonsInLanguage, alone} {
			r := startKind(t, "llamacpp", settings, unfinished, plain)
			a := r.ask(chat(question, stream)).wantText(german)
			want := map[bool]string{false: "Hm.", true: openingWords + " das Licht."}[stream]
			equal(t, "reasoning", a.joined("@.reasoning_content"), want)
			equal(t, "the second request", r.wantCalls(2)[1].Raw, chat(question, stream))
		}
		r := startKind(t, "vllm", reasonsInLanguage, unfinished, up.Say(english), plain)
		r.ask(chat(question, stream)).wantText(german)
		r = startKind(t, "vllm", reasonsInLanguage, unfinished, up.JSON(500, "{}"))
		r.ask(chat(question, stream)).wantText("")
		r.wantCalls(2)
	})
	r := startKind(t, "vllm", reasonsInLanguage, up.Say(" das Licht."), up.Say("<think>Hm.</think>"+german))
	r.ask(chat(question, true)).wantText("<think>\n" + openingWords + " das Licht.</think>\n\n" + german)
}

func TestReasoningIsLeftAloneWhereItCannotBeBegun(t *testing.T) {
	for _, test := range []struct{ kind, settings, request string }{
		{"vllm", "", chat(question, false)},
		{"openai", reasonsInLanguage, chat(question, false)},
		{"vllm", reasonsInLanguage, chat(question, false, `"reasoning_effort":"none"`)},
		{"vllm", "sets: {default: {reasoning_language: {models: [other]}}}", chat(question, false)},
	} {
		r := startKind(t, test.kind, test.settings, up.Say(german))
		r.post("/v1/chat/completions", test.request)
		equal(t, "request", r.wantCalls(1)[0].Raw, test.request)
	}
}
