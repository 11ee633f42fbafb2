package proxy

import (
	"net/http"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glossa/internal/standin"
	up "glossa/internal/testupstream"
	"glossa/internal/wire"
)

const (
	goodStart = german + "\n\n"
	drifted   = goodStart + english
	goodEnd   = "Am Abend ist der Weg durch die Luft länger, und deshalb bleibt vor allem rotes Licht übrig."

	russianQuestion = "Почему хлеб черствеет через несколько дней?"
	beforeStray     = "Со временем крахмал в мякише снова кристаллизуется, а влага постепенно"
	afterStray      = " к корке и испаряется."
)

func TestDriftIsCutAndContinuedInEachServersOwnWay(t *testing.T) {
	for kind, fields := range map[string]string{
		"vllm":     "continue_final_message add_generation_prompt structured_outputs",
		"sglang":   "continue_final_message regex",
		"llamacpp": "continue_final_message add_generation_prompt grammar",
		"ollama":   "",
	} {
		t.Run(kind, func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				rest := "\n\n" + goodEnd
				if kind == "llamacpp" && !stream {
					rest = german + rest // it repeats the prefill
				}
				r := startKind(t, kind, "", up.Say(drifted), up.Say(rest))
				a := r.ask(chat(question, stream)).wantText(goodStart + goodEnd)
				equal(t, "id", a.values("id")[0], "id-1")
				call := r.wantCalls(2)[1]
				equal(t, "prefill", call.Get("messages.1").Raw, `{"role":"assistant","content":"`+german+`"}`)
				var added []string
				for _, key := range call.Get("@keys").Array()[3:] {
					added = append(added, key.String())
				}
				equal(t, "added fields", strings.Join(added, " "), fields)
				record := r.record()
				equal(t, "verdicts", record.First+" "+record.Delivered, "off_target ok")
			})
		})
	}
}

func TestAStrayWordIsNeverSeenAndTheJoinHasOneSpace(t *testing.T) {
	for _, continuation := range []string{" уходит", "уходит", beforeStray + " уходит"} {
		bothWays(t, func(t *testing.T, stream bool) {
			r := startKind(t, "vllm", "", up.Say(beforeStray+" 转移"+afterStray), up.Say(continuation+afterStray))
			r.ask(chat(russianQuestion, stream)).wantText(beforeStray + " уходит" + afterStray)
			allowed := regexp.MustCompile("^" + r.wantCalls(2)[1].Get("structured_outputs.regex").String() + "$")
			equal(t, "Russian with code and a name", allowed.MatchString("Ёж — это `x[0] \\ ^-`, Müller 🙂\n"), true)
			equal(t, "Han", allowed.MatchString("转"), false)
		})
	}
}

func TestARepairedAnswerKeepsToTheTokenLimitAndReportsItsOwnUsage(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := startKind(t, "vllm", "", up.Say(drifted), up.Say("\n\n"+goodEnd))
		a := r.ask(chat(question, stream, `"max_tokens":100,"max_completion_tokens":100,"stream_options":{"include_usage":true}`))
		call := r.wantCalls(2)[1]
		kept := 100 - int(call.Get("max_tokens").Int())
		trueKept := len(standin.Pieces(german))
		equal(t, "both limits", call.Get("max_completion_tokens").Int(), call.Get("max_tokens").Int())
		if kept < trueKept-2 || kept > trueKept+2 {
			t.Errorf("%d tokens were taken off the limit for a start of %d", kept, trueKept)
		}
		equal(t, "completion tokens", a.joined("usage.completion_tokens"),
			strconv.Itoa(kept+len(standin.Pieces("\n\n"+goodEnd))))
		if record := r.record(); record.Dropped.Completion == 0 || !record.Dropped.Estimated {
			t.Errorf("dropped tokens: %+v", record.Dropped)
		}
	})
}

func TestWhenARepairFailsTheTextIsReleasedAndRecorded(t *testing.T) {
	for name, failure := range map[string]up.Reply{
		"refused":       up.JSON(http.StatusBadRequest, `{}`),
		"drifts again":  up.Say("\n\n" + french),
		"empty":         up.Say(""),
		"starts afresh": up.Say(german[:60] + " ganz anders gestreut wird."),
		"only thinks":   up.Steps(up.Role, up.Field("reasoning", goodEnd), up.Finish("stop"), up.Done),
	} {
		t.Run(name, func(t *testing.T) {
			r := startKind(t, "ollama", "", up.Say(drifted), failure)
			r.ask(chat(question, true)).wantText(drifted)
			equal(t, "verdict", r.record().Delivered, "off_target")
		})
	}
}

func TestWrongProseAfterCodeThatHasGoneOutIsContinued(t *testing.T) {
	const code = "```python\nprint(470e-9 ** -4)\n```"
	r := startKind(t, "vllm", "", up.Say(code+"\n\n"+english), up.Say("\n\n"+german))
	r.ask(chat(question, true)).wantText(code + "\n\n" + german)
}

func TestRepairsAreBounded(t *testing.T) {
	r := startKind(t, "vllm", "", up.Say(drifted), up.Say("\n\n"+goodEnd+"\n\n"+english),
		up.Say("\n\nDas nennt man übrigens auch Abendrot.\n\n"+french))
	r.ask(chat(question, true)).wantText(goodStart + goodEnd + "\n\nDas nennt man übrigens auch Abendrot.\n\n" + french)
	equal(t, "second prefill", r.wantCalls(3)[2].Get("messages.1.content").String(), goodStart+goodEnd)
}

func TestWhereContinuingIsUnsafeAStreamIsReleasedAndAWholeAnswerAskedForAgain(t *testing.T) {
	for name, c := range map[string]struct{ kind, fields string }{
		"generic":     {"generic", `"seed":1`},
		"openai":      {"openai", `"seed":1`},
		"forced call": {"vllm", `"tools":[{"type":"function"},{"type":"function"}],"tool_choice":"required"`},
		"logprobs":    {"vllm", `"logprobs":true`},
		"grammar":     {"llamacpp", `"grammar":"root ::= .*"`},
	} {
		t.Run(name, func(t *testing.T) {
			r := startKind(t, c.kind, "", up.Say(drifted), up.Say(drifted), up.Say(german))
			r.ask(chat(question, true, c.fields)).wantText(drifted)
			equal(t, "why", r.record().Withheld, "already_sent")
			r.ask(chat(question, false, c.fields)).wantText(german)
			equal(t, "turns", r.wantCalls(3)[2].Get("messages.#").Int(), 1)
		})
	}
}

func TestAContinuationKeepsTheFirstReasoningAndTurnsThinkingOff(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		thought := "<think>" + firstThought + "</think>"
		r := startKind(t, "sglang", "", up.Say(thought+drifted), up.Say("\n\n"+goodEnd))
		r.ask(chat(question, stream, `"chat_template_kwargs":{"a":1}`)).wantText(thought + goodStart + goodEnd)
		call := r.wantCalls(2)[1]
		equal(t, "prefill", call.Get("messages.1.content").String(), german)
		equal(t, "template settings", call.Get("chat_template_kwargs").Raw,
			`{"a":1,"enable_thinking":false,"thinking":false}`)
	})
}

func TestOnlyTheLastRetryIsConstrainedAndNeverAgainstTheClientsFormat(t *testing.T) {
	r := startKind(t, "llamacpp", "learn: false", up.Say(english))
	r.ask(chat(question, false))
	r.ask(chat(question, false, `"response_format":{"type":"json_object"}`))
	for i, call := range r.wantCalls(6) {
		equal(t, "grammar in call "+strconv.Itoa(i+1), call.Get("grammar").Exists(), i == 2)
	}
}

func TestAStreamOfLargeChunksIsNotJudgedAfreshAtEach(t *testing.T) {
	const chunks = 250
	text := strings.Repeat(german+" ", 40) + "\n\nD"
	steps := slices.Repeat([]up.Reply{
		up.Delta(`"content":` + string(wire.Quote(text))), up.Delta(`"content":"enn so ist das nun einmal. "`),
	}, chunks)
	r := startKind(t, "vllm", "", up.Steps(up.Role, up.Steps(steps...), up.Finish("stop"), up.Done))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	a := r.ask(chat(question, true))
	runtime.ReadMemStats(&after)
	a.wantText(strings.Repeat(text+"enn so ist das nun einmal. ", chunks))
	if ratio := int(after.TotalAlloc-before.TotalAlloc) / len(a.body); ratio > chunks/3 {
		t.Errorf("%d bytes were allocated for each that was sent", ratio)
	}
}

func TestAnAnswerInOneChunkIsRepairedWithOneReasoningAndOneUsage(t *testing.T) {
	inOneChunk := func(reasoning, text string) up.Reply {
		return up.Steps(up.Event(`{"id":"a","choices":[{"index":0,"delta":{"role":"assistant","reasoning":"`+reasoning+
			`","content":`+string(wire.Quote(text))+`},"finish_reason":"stop"}],"usage":{"prompt_tokens":5,"completion_tokens":40}}`), up.Done)
	}
	r := startKind(t, "vllm", "", inOneChunk("Hm.", drifted), inOneChunk("", "\n\n"+goodEnd))
	a := r.ask(chat(question, true)).wantText(goodStart + goodEnd)
	equal(t, "reasoning", a.joined("@.reasoning"), "Hm.")
	equal(t, "usages", len(a.values("usage")), 1)
}
