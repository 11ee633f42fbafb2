package loop

import (
	"net/http"
	"strings"
	"testing"
	"time"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/internal/record"
	"glossa/proxy/upstream"
)

// usualPace is ten tokens a second.
const usualPace = 100 * time.Millisecond

var (
	generic = []upstream.Kind{upstream.Generic}
	// longEnglish takes a minute at ten tokens a second.
	longEnglish = strings.Repeat(english, 35)
)

func TestAVerdictDoesNotDependOnTheModelsPace(t *testing.T) {
	const translation = "독일어로는 이렇게 쓰면 됩니다.\n\n**Bitte geben Sie das Paket bei den Nachbarn nebenan ab.**"
	for _, pace := range []time.Duration{0, usualPace, 333 * time.Millisecond, 500 * time.Millisecond} {
		onBench(t, generic, func(b *bench) {
			b.script = inTurn(agree, say(translation, pace), say(german, 0))
			r := b.visit(visit{body: chat("이 문장 독일어로 번역해 줘: 택배는 옆집에 맡겨 주세요.", true)})
			equal(b, "a right answer with a foreign start, at "+pace.String(), r.text, translation)
			b.script = inTurn(agree, say(english, pace), say(german, 0))
			equal(b, "a wrong answer at "+pace.String(), b.visit(visit{body: chat(question, true)}).text, german)
			field := func(text string) string { return `{"answer": "` + text + `"}` }
			b.script = inTurn(agree, say(field(english+english), pace), say(field(german), 0))
			equal(b, "a wrong field at "+pace.String(), b.visit(visit{body: chat(question, true)}).text, field(german))
		})
	}
}

func TestTextThatLooksWrongAndThenStallsGoesAtTheDeadline(t *testing.T) {
	onBench(t, generic, func(b *bench) {
		start := up.Steps(up.Delta(`"content":"The sky looks blue because the air"`), up.Done)
		b.script = inTurn(agree, play{reply: start, cut: 2, stalls: true})
		r := b.visit(visit{body: chat(question, true), leaves: time.Minute})
		equal(b, "time to the text", r.firstText, 30*time.Second)
		equal(b, "moves", r.moves(), "first")
	})
}

func TestAOneSlotServerIsMendedWithoutWaitingForTheFirstAnswer(t *testing.T) {
	for _, kind := range []upstream.Kind{upstream.Ollama, upstream.LlamaCpp, upstream.Generic} {
		for _, firm := range []bool{false, true} {
			onBench(t, []upstream.Kind{kind}, func(b *bench) {
				b.slot = make(chan struct{}, 1)
				b.script = inTurn(agree, say(longEnglish, usualPace), say(german, usualPace))
				r := b.visit(visit{body: chat(question, true), firm: firm})
				equal(b, "text", r.text, german)
				atMost(b, "the first text", r.firstText, 7*time.Second)
			})
		}
	}
}

func TestAnAnswerThatWasStoppedForTheSlotIsAskedForAgainIfNothingReplacesIt(t *testing.T) {
	first := say(longEnglish, usualPace)
	refused := play{reply: up.JSON(http.StatusBadRequest, "{}")}
	for name, c := range map[string]struct {
		script         func(up.Call, int) play
		moves, verdict string
	}{
		"the model disagrees": {inTurn(disagree, first), "first resend", "undecided"},
		"the retries fail": {inTurn(agree, first, refused, refused, first),
			"first retry retry resend", "off_target"},
	} {
		onBench(t, []upstream.Kind{upstream.Ollama}, func(b *bench) {
			b.slot = make(chan struct{}, 1)
			b.script = c.script
			r := b.visit(visit{body: chat(question, true)})
			equal(b, name, r.whole && r.text == longEnglish, true)
			equal(b, name, r.moves()+" "+string(r.Delivered), c.moves+" "+c.verdict)
			equal(b, "the request that was sent again", b.calls[len(b.calls)-1].Raw, chat(question, true))
		})
	}
}

func TestJSONThatWasStoppedForTheSlotGivesWayOnlyToWholeJSON(t *testing.T) {
	object := func(text string) string { return `{"answer": "` + text + `"}` }
	first := say(object(longEnglish), usualPace)
	long := object(strings.Repeat(german, 35))
	for want, retry := range map[string]play{
		long: say(long, usualPace), object(longEnglish): {reply: up.SayThen(long[:400], "length")},
	} {
		onBench(t, []upstream.Kind{upstream.Ollama}, func(b *bench) {
			b.slot = make(chan struct{}, 1)
			b.script = inTurn(agree, first, retry, retry, first)
			r := b.visit(visit{body: chat(question, true)})
			equal(b, "text after "+r.moves(), r.text, want)
		})
	}
}

func TestAnAnswerThatTheClientHasBegunIsNeverStoppedForTheSlot(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.LlamaCpp}, func(b *bench) {
		drifted := german + "\n\n" + longEnglish
		b.slot = make(chan struct{}, 1)
		b.script = inTurn(agree, say(drifted, usualPace), say(goodEnd, 0))
		r := b.visit(visit{body: chat(question, true), firm: true})
		equal(b, "the first answer, whole", r.whole && r.text == drifted, true)
		atMost(b, "the stall", r.longestSilence, 10*time.Second)
		equal(b, "moves", r.moves(), "first continue")
	})
}

func TestAServerWithRoomKeepsItsFirstAnswerWhileASlowRetryRuns(t *testing.T) {
	onBench(t, generic, func(b *bench) {
		b.script = inTurn(agree, say(longEnglish, usualPace), say(english, 500*time.Millisecond))
		r := b.visit(visit{body: chat(question, true)})
		equal(b, "the first answer, whole", r.whole && r.text == longEnglish, true)
		equal(b, "moves", r.moves(), "first retry retry")
	})
}

func TestARetryThatCannotEndInTimeIsNotMade(t *testing.T) {
	onBench(t, generic, func(b *bench) {
		slow := func(text string, took time.Duration) play { return play{reply: up.Answer(text), wait: took} }
		b.script = inTurn(agree, slow(english, 35*time.Second), slow(german, 35*time.Second))
		r := b.visit(visit{body: chat(question, false)})
		equal(b, "outcome", r.moves()+" "+r.Withheld+" "+r.took.String(), "first too_slow 35s")
		equal(b, "questions", len(b.questions), 0)
		b.script = inTurn(agree, slow(english, 20*time.Second), slow(german, 20*time.Second))
		equal(b, "an answer that leaves time", b.visit(visit{body: chat(question, false)}).text, german)
	})
}

func TestAToolCallIsNotLostHoweverLongItsPreamble(t *testing.T) {
	call := up.Delta(`"tool_calls":[{"index":0,"id":"t","function":{"name":"weather","arguments":"{}"}}]`)
	for _, preamble := range []string{english, strings.Repeat(english, 8), longEnglish} {
		onBench(t, generic, func(b *bench) {
			first := play{
				reply: up.Steps(up.Role, up.Text(preamble), call, up.Finish("tool_calls"), up.Done), pace: usualPace,
			}
			b.script = inTurn(agree, first, say(german, 0))
			r := b.visit(visit{body: chat(question, true, `"tools":[{"type":"function"}]`)})
			equal(b, "the call", strings.Contains(r.body, `"weather"`) && r.text == preamble, true)
			equal(b, "copies of the call", r.calls, "weather{}")
		})
	}
}

func TestAQuestionHasADeadline(t *testing.T) {
	onBench(t, generic, func(b *bench) {
		b.script = inTurn(play{reply: up.Agree, wait: time.Minute}, say(english, 0), say(german, 0))
		r := b.visit(visit{body: chat(question, false)})
		equal(b, "text", r.text, english)
		equal(b, "vote", r.Vote(), record.TimedOut)
		equal(b, "outcome", string(r.Delivered)+" "+r.took.String(), "undecided 10s")
	})
}

func TestAContinuationThatStopsShortDoesNotCostTheRestOfAStream(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.VLLM}, func(b *bench) {
		first := german + "Das ist 非常 wichtig für uns. " + strings.Repeat(german, 30)
		b.script = inTurn(agree, say(first, usualPace), say(" sehr wichtig für uns alle hier.", 0))
		equal(b, "text", b.visit(visit{body: chat(question, true)}).text, first)
	})
}

func TestAServersKeepAlivesReachTheClient(t *testing.T) {
	for name, c := range map[string]struct {
		v         visit
		keepAlive up.Reply
	}{
		"white space before a whole answer": {visit{body: chat(question, false)}, up.JSON(http.StatusOK, "\n\n")},
		"comments":                          {visit{body: chat(question, true)}, up.Raw(": working\n\n")},
		"pings": {visit{
			api: wire.Messages, body: chat(question, true),
		}, up.Typed(`{"type":"ping"}`)},
	} {
		onBench(t, generic, func(b *bench) {
			k := c.keepAlive
			first := play{reply: up.Steps(k, k, k, k, k, k, k, up.Answer(english)), pace: time.Second}
			b.script = inTurn(agree, first, play{reply: up.Answer(german), wait: 1500 * time.Millisecond})
			r := b.visit(c.v)
			equal(b, name, r.whole && r.text == german, true)
			atMost(b, "the longest silence with "+name, r.longestSilence, 2*time.Second)
		})
	}
}
