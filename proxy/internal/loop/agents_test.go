package loop

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

const (
	tools   = `"tools":[{"type":"function","name":"look"}]`
	thought = "Let me think about the scattering of light."
)

var drifting = strings.TrimSpace(german) + "\n\n" + english

func turn(t up.Turn) play { return play{reply: t.Reply, pace: 10 * time.Millisecond} }

func ask(api wire.API, stream bool, fields ...string) visit {
	body := chat(question, stream, fields...)
	if api == wire.Responses {
		body = strings.Replace(body, `"messages"`, `"input"`, 1)
	}
	return visit{api: api, body: body}
}

// inEachAPI runs a test before one server, in each API that has tools.
func inEachAPI(t *testing.T, kind upstream.Kind, streams []bool, test func(b *bench, api wire.API, stream bool)) {
	for _, api := range []wire.API{wire.Chat, wire.Responses, wire.Messages} {
		for _, stream := range streams {
			t.Run(fmt.Sprint(api.Path(), " ", stream), func(t *testing.T) {
				onBench(t, []upstream.Kind{kind}, func(b *bench) { test(b, api, stream) })
			})
		}
	}
}

var bothWays, streamed = []bool{false, true}, []bool{true}

// wantOnlyFirst checks that every id is the first attempt's, and that no copy of its English is left.
func wantOnlyFirst(b *bench, r result) {
	b.Helper()
	for _, alien := range []string{"id-2", `_2"`, "scatters"} {
		if strings.Contains(r.body, alien) {
			b.Errorf("the client got %q in %s", alien, r.body)
		}
	}
	equal(b, "whole", r.whole, true)
	equal(b, "verdicts", [2]judge.Verdict{r.First, r.Delivered}, [2]judge.Verdict{judge.OffTarget, judge.OK})
}

func TestTheTextBesideACallIsReplacedAndTheCallIsNot(t *testing.T) {
	inEachAPI(t, upstream.OpenAI, bothWays, func(b *bench, api wire.API, stream bool) {
		b.script = inTurn(agree, turn(up.Turn{Text: english, Tool: "look", Arguments: `{"at": "the sky"}`}),
			turn(up.Turn{Text: german, Tool: "look", Arguments: `{"at": "den Himmel"}`}))
		r := b.visit(ask(api, stream, tools))
		equal(b, "text", r.text, german)
		equal(b, "call", r.calls, `look{"at": "the sky"}`)
		wantOnlyFirst(b, r)
	})
}

func TestATextThatGoesWithAnotherCallReplacesNothing(t *testing.T) {
	inEachAPI(t, upstream.OpenAI, bothWays, func(b *bench, api wire.API, stream bool) {
		b.script = inTurn(agree, turn(up.Turn{Text: english, Tool: "look", Arguments: "{}"}),
			turn(up.Turn{Text: german, Tool: "delete", Arguments: "{}"}), turn(up.Turn{Text: german}))
		r := b.visit(ask(api, stream, tools))
		equal(b, "answer", r.text+r.calls, english+"look{}")
		equal(b, "reasons", r.Attempts[1].Rejected+r.Attempts[2].Rejected, notText+notText)
	})
}

func TestARightTextDoesNotKeepItsCallWaiting(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.VLLM}, func(b *bench) {
		stalled := turn(up.Turn{Text: "Ich sehe nach", Tool: "look", Arguments: strings.Repeat("1 ", 50)})
		stalled.cut, stalled.stalls = 20, true
		b.script = inTurn(agree, stalled)
		v := ask(wire.Chat, true, tools)
		v.leaves = time.Minute
		atMost(t, "the first text", b.visit(v).firstText, time.Second)
	})
}

func TestARetryFollowsStreamedReasoning(t *testing.T) {
	inEachAPI(t, upstream.OpenAI, streamed, func(b *bench, api wire.API, stream bool) {
		b.script = inTurn(agree, turn(up.Turn{Reasoning: thought, Text: english}),
			turn(up.Turn{Reasoning: "Again.", Text: german}))
		r := b.visit(ask(api, stream, `"thinking":{"type":"enabled"}`))
		equal(b, "answer", r.reasoning+r.text, thought+german)
		equal(b, "reminded", strings.Contains(b.calls[1].Raw, "Deutsch"), true)
		wantOnlyFirst(b, r)
	})
}

func TestDriftIsRepairedWithToolsOnOffer(t *testing.T) {
	for _, tool := range []string{"", "look"} {
		inEachAPI(t, upstream.LlamaCpp, bothWays, func(b *bench, api wire.API, stream bool) {
			b.script = inTurn(agree, turn(up.Turn{Text: drifting, Tool: tool, Arguments: "{}"}),
				turn(up.Turn{Text: "\n\n" + goodEnd, Tool: tool, Arguments: "{}"}))
			r := b.visit(ask(api, stream, tools))
			equal(b, "text", r.text, strings.TrimSpace(german)+"\n\n"+goodEnd)
			equal(b, "moves", r.moves(), "first continue")
			equal(b, "prefill", prefillOf(b.calls[1]), strings.TrimSpace(german))
			if tool != "" || api != wire.Chat {
				wantOnlyFirst(b, r)
			}
		})
	}
}

func TestTheArgumentsOfTheOnlyToolAreTheAnswer(t *testing.T) {
	result := func(text string) play { return turn(up.Turn{Tool: "look", Arguments: `{"reason": "` + text + `"}`}) }
	inEachAPI(t, upstream.VLLM, bothWays, func(b *bench, api wire.API, stream bool) {
		b.script = inTurn(agree, result(english), result(german))
		r := b.visit(ask(api, stream, tools, `"tool_choice":"required"`))
		equal(b, "forced", r.text+r.calls, `look{"reason": "`+german+`"}`)
		equal(b, "the first call's id", strings.Contains(r.body, "call_1"), false)

		r = b.visit(ask(api, stream, tools))
		equal(b, "by choice", r.calls, `look{"reason": "`+english+`"}`)
		equal(b, "its moves", r.moves(), "first")
	})
	inEachAPI(t, upstream.VLLM, bothWays, func(b *bench, api wire.API, stream bool) {
		inline := "<think>" + thought + "</think>"
		for _, before := range []up.Turn{{Reasoning: thought}, {Text: "\n\n"}, {Text: inline}} {
			wrong, right := before, before
			wrong.Tool, wrong.Arguments = "look", `{"reason": "`+english+`"}`
			right.Tool, right.Arguments = "look", `{"reason": "`+german+`"}`
			b.script = inTurn(agree, turn(wrong), turn(right))
			r := b.visit(ask(api, stream, tools, `"tool_choice":"required"`))
			equal(b, "the answer", r.reasoning+r.text+r.calls, before.Reasoning+before.Text+"look"+right.Arguments)
			equal(b, "a copy of the first is left", strings.Contains(r.body, "scatters"), false)
		}
	})
}

func TestTheTextAfterACallIsReplacedToo(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.Generic}, func(b *bench) {
		callThen := func(text string) play {
			call := up.Delta(`"tool_calls":[{"index":0,"function":{"name":"look","arguments":"{}"}}]`)
			reply := up.Steps(up.Role, call, up.Text(text), up.Finish("tool_calls"), up.Done)
			return play{reply: reply, pace: time.Second / 10}
		}
		b.script = inTurn(agree, callThen(english), callThen(german))
		r := b.visit(ask(wire.Chat, true, tools))
		equal(b, "answer", r.calls+r.text, "look{}"+german)
	})
}

func TestAListedModelThatDoesNotThinkIsGuarded(t *testing.T) {
	inEachAPI(t, upstream.VLLM, bothWays, func(b *bench, api wire.API, stream bool) {
		b.history = NewHistory([]string{"m"}, true)
		b.script = inTurn(agree, say(english, time.Millisecond), say(german, 0))
		for _, off := range []string{
			`"reasoning":{"effort":"none"}`, `"thinking":{"type":"disabled"}`, `"include_reasoning":false`,
		} {
			equal(b, off, b.visit(ask(api, stream, off)).text, german)
		}
		first := b.visit(ask(api, stream))
		equal(b, "the first verdict", first.First, judge.OffTarget)
		equal(b, "the first answer", first.text, german)
		equal(b, "the next answer", b.visit(ask(api, stream)).text, german)
	})
}

func TestAModelThatAlwaysThinksIsNotAskedToGoOnAgain(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.VLLM}, func(b *bench) {
		b.script = inTurn(agree, turn(up.Turn{Reasoning: thought, Text: drifting}),
			turn(up.Turn{Reasoning: thought, Text: goodEnd}))
		r := b.visit(ask(wire.Chat, true))
		equal(t, "text", r.text, drifting)
		equal(t, "moves", r.moves(), "first continue")
		equal(t, "reason", r.Attempts[1].Rejected, startsAnew)
		equal(t, "the next stream", len(b.visit(ask(wire.Chat, true)).Attempts), 1)
		equal(t, "a whole answer", b.visit(ask(wire.Chat, false)).Attempts[1].Move, policies.Retry)
	})
}

func TestSGLangIsGivenTheClosingTagForSuchAModel(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.SGLang}, func(b *bench) {
		b.script = func(call up.Call, _ int) play {
			prefill := prefillOf(call)
			switch {
			case isQuestion(call):
				return agree
			case prefill == "":
				return turn(up.Turn{Reasoning: thought, Text: drifting})
			case !strings.HasPrefix(prefill, "</think>"):
				return turn(up.Turn{Reasoning: goodEnd})
			}
			return turn(up.Turn{Text: "\n\n" + goodEnd})
		}
		for _, moves := range []string{"first continue continue", "first continue"} {
			r := b.visit(ask(wire.Chat, true))
			equal(t, "moves", r.moves(), moves)
			equal(t, "text", r.text, strings.TrimSpace(german)+"\n\n"+goodEnd)
		}
	})
}

func TestMistralsReasoningAndAzuresOpeningComeOnce(t *testing.T) {
	answer := func(text string) play {
		filter := up.Event(`{"id":"","choices":[],"prompt_filter_results":[{}]}`)
		thinking := up.Delta(`"content":[{"type":"thinking","thinking":[{"type":"text","text":"Hm."}]}]`)
		both := up.Delta(`"content":[{"type":"thinking","thinking":[{"type":"text","text":" So."}]},` +
			`{"type":"text","text":"` + text[:4] + `"}]`)
		return play{
			reply: up.Steps(filter, up.Role, thinking, both, up.Text(text[4:]), up.Finish("stop"), up.Done),
			pace:  time.Millisecond,
		}
	}
	onBench(t, []upstream.Kind{upstream.Generic}, func(b *bench) {
		b.script = inTurn(agree, answer(english), answer(german))
		r := b.visit(ask(wire.Chat, true))
		equal(t, "answer", r.reasoning+r.text, "Hm. So."+german)
		equal(t, "openings", strings.Count(r.body, "prompt_filter_results"), 1)
	})
}

func TestHiddenReasoningDoesNotLetASecondAnswerPassForARepair(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.VLLM}, func(b *bench) {
		anew := func(w http.ResponseWriter, call up.Call) {
			answer := up.Turn{Text: goodEnd}
			if call.Get("include_reasoning").Bool() {
				answer.Reasoning = thought
			}
			answer.Reply(w, call)
		}
		b.script = inTurn(agree, turn(up.Turn{Text: drifting}), play{reply: anew})
		for _, moves := range []string{"first continue", "first"} {
			r := b.visit(ask(wire.Chat, true, `"include_reasoning":false`))
			equal(t, "answer", r.reasoning+r.text, drifting)
			equal(t, "moves", r.moves(), moves)
		}
	})
}
