package loop

import (
	"strings"
	"testing"
	"time"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

// onListed runs a test before a model that thinking_models lists.
func onListed(t *testing.T, test func(*bench)) {
	onBench(t, []upstream.Kind{upstream.VLLM}, func(b *bench) {
		b.history = NewHistory([]string{"m"}, true)
		test(b)
	})
}

func TestAListedModelsFirstAnswerIsGuardedIfItDoesNotThink(t *testing.T) {
	inEachAPI(t, upstream.VLLM, bothWays, func(b *bench, api wire.API, stream bool) {
		for _, tool := range []string{"", "look"} {
			b.history = NewHistory([]string{"m"}, true)
			slow := turn(up.Turn{Text: strings.Repeat(english, 3), Tool: tool, Arguments: "{}"})
			slow.pace = time.Second / 5
			b.script = inTurn(agree, slow, turn(up.Turn{Text: german, Tool: tool, Arguments: "{}"}))
			r := b.visit(ask(api, stream, tools))
			equal(b, "text", r.text, german)
			equal(b, "moves", r.moves(), "first retry")
			equal(b, "whole", r.whole, true)
		}
	})
}

func TestAListedModelsFirstAnswerFlowsWhileItIsRight(t *testing.T) {
	onListed(t, func(b *bench) {
		b.script = inTurn(agree, play{reply: up.Turn{Text: drifting}.Reply, pace: time.Second / 5}, say(goodEnd, 0))
		r := b.visit(ask(wire.Chat, true))
		atMost(b, "the first text", r.firstText, time.Second)
		equal(b, "text", r.text, strings.TrimSpace(german)+"\n\n"+goodEnd)
		equal(b, "moves", r.moves(), "first continue")
	})
}

func TestUntaggedReasoningIsNeverJudgedAndWaitsOnlyOnce(t *testing.T) {
	const pace, deadline = time.Second / 2, 30 * time.Second
	for name, c := range map[string]struct {
		thought    string
		firstWaits time.Duration
	}{
		"with a sign":              {"Okay, so " + english, 3 * pace},
		"in the answer's language": {german + english, 4 * pace},
		"short":                    {english, 25 * pace},
		"past the limit":           {strings.Repeat(english, 9), deadline + 3*pace},
	} {
		t.Run(name, func(t *testing.T) {
			onListed(t, func(b *bench) {
				text := c.thought + "</think>" + german
				b.script = inTurn(agree, play{reply: up.Turn{Text: text}.Reply, pace: pace})
				for _, waits := range []time.Duration{c.firstWaits, 2 * pace} {
					r := b.visit(ask(wire.Chat, true))
					equal(b, "text", r.text, text)
					equal(b, "calls", len(b.calls)+len(b.questions), 1)
					equal(b, "verdict", r.Delivered, judge.OK)
					atMost(b, "the first reasoning", r.firstText, waits)
				}
			})
		})
	}
}

func TestHeldTextThatIsCutOffMayBeReasoning(t *testing.T) {
	onListed(t, func(b *bench) {
		for _, cutOff := range []play{{reply: up.SayThen(english, "length")}, {reply: up.Say(english), cut: 20}} {
			b.script = inTurn(agree, cutOff)
			r := b.visit(ask(wire.Chat, true))
			equal(b, "calls", len(b.calls)+len(b.questions), 1)
			equal(b, "text", strings.TrimSpace(r.text), strings.TrimSpace(english))
		}
	})
}

func TestAModelThatDidNotThinkStillMayWhenARequestTurnsThatOn(t *testing.T) {
	onListed(t, func(b *bench) {
		for range 2 {
			b.script = inTurn(agree, say(english, time.Second), say(german, 0))
			equal(b, "text", b.visit(ask(wire.Chat, true)).text, german)
			b.script = inTurn(agree, say(english+english+"</think>"+german, time.Second/10))
			r := b.visit(ask(wire.Chat, true, `"chat_template_kwargs":{"enable_thinking":true}`))
			equal(b, "calls", len(b.calls)+len(b.questions), 1)
			equal(b, "verdict", r.Delivered, judge.OK)
		}
	})
}

func TestAModelThatIgnoresTheSwitchIsLearnt(t *testing.T) {
	onListed(t, func(b *bench) {
		text := english + english + "</think>" + german
		b.script = inTurn(play{reply: up.Agree, wait: time.Minute}, say(text, time.Second/10))
		for _, questions := range []int{1, 0} {
			equal(b, "text", b.visit(ask(wire.Chat, true, `"reasoning_effort":"none"`)).text, text)
			equal(b, "questions", len(b.questions), questions)
		}
	})
}
