package loop

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/config"
	"glossa/proxy/internal/record"
	"glossa/proxy/upstream"
)

var seeds = flag.Int("seeds", 250, "the number of seeds in TestInterleavings")

// A world draws a request, and the outcome of each call that is made for it.
type world struct {
	*bench
	*rand.Rand
	v       visit
	effects bool
	// tools is set if the request offers some, and made has the tool call of each answer so far, which may be none.
	tools bool
	made  []string
	// answers has every text that the calls so far could add up to, the first call's first.
	answers []string
	// firstSound is set if the first call gets a whole answer.
	firstSound bool
	// firstSigned is set if that has reasoning which Claude would sign.
	firstSigned bool
}

func pick[T any](w *world, options ...T) T { return options[w.IntN(len(options))] }

// pause is often next to one of the loop's own limits.
func (w *world) pause() time.Duration {
	return pick(w, 0, 0, time.Millisecond, 20*time.Millisecond,
		time.Second, 3*time.Second, 10*time.Second, 31*time.Second)
}

func (w *world) draw() {
	stream := w.IntN(3) > 0
	w.effects, w.answers = w.IntN(6) == 0, nil
	w.v = visit{set: pick(w, "", "", "", "", config.Observe, config.Bypass), firm: w.IntN(2) == 0}
	text := question
	if w.v.firm && w.IntN(2) == 0 {
		text = "Why is the sky blue during the day, and sometimes red in the evening?" // so that the first attempt is edited
	}
	fields := pick(w, `"seed":1`, `"seed":1`, `"tools":[{"type":"function"}]`)
	w.tools = strings.Contains(fields, "tools")
	w.made = nil
	if w.effects {
		fields = `"tools":[{"type":"web_search"}]`
	}
	w.v.api = pick(w, wire.Chat, wire.Chat, wire.Messages, wire.Responses)
	w.v.body = chat(text, stream, fields)
	if w.v.api == wire.Responses {
		w.v.body = strings.Replace(w.v.body, `"messages"`, `"input"`, 1)
	}
	if w.IntN(5) == 0 {
		w.v.leaves = w.pause() + time.Duration(1+w.IntN(500))*time.Millisecond
	}
}

// text returns what a call says. Its number makes it unlike any other call's.
func (w *world) text(call up.Call, number int) string {
	mark := fmt.Sprintf("%d.", 100+number)
	if prefill := prefillOf(call); prefill != "" {
		rest := "\n\n" + pick(w, goodEnd+" ", goodEnd+" ", english, "") + mark
		w.answers = append(w.answers, prefill+rest)
		return rest
	}
	text := pick(w, german, german, english, strings.Repeat(english, 3), strings.TrimSpace(german)+"\n\n"+english) +
		mark
	w.answers = append(w.answers, text)
	return text
}

// turn returns a call's answer, whose tool call has arguments of its own too.
func (w *world) turn(call up.Call, number int) up.Turn {
	turn := up.Turn{Text: w.text(call, number)}
	if prefillOf(call) == "" {
		turn.Reasoning = pick(w, "", "", thought)
	}
	if w.tools && w.IntN(4) > 0 {
		turn.Tool = pick(w, "look", "look", "look", "ask")
		turn.Arguments = fmt.Sprintf(`{"at": %d}`, number)
	}
	if number == 0 {
		w.firstSigned = w.v.api == wire.Messages && turn.Reasoning != ""
	}
	w.made = append(w.made, turn.Tool+turn.Arguments)
	return turn
}

// checkCall wants the call of the first answer that was not refused, once and unchanged, if that made one.
func (w *world) checkCall(r result) {
	isMade := func(call string) bool { return r.calls == call || (!r.whole && strings.HasPrefix(call, r.calls)) }
	if r.calls != "" && !slices.ContainsFunc(w.made, isMade) {
		w.Errorf("a call was repeated or changed: %q is none of %q", r.calls, w.made)
	}
	if w.firstSound && w.v.leaves == 0 && w.made[0] != "" &&
		(r.calls != w.made[0] || !strings.Contains(r.body, "call_1")) {
		w.Errorf("the first answer's call %q arrived as %q", w.made[0], r.calls)
	}
	if !strings.HasPrefix(thought, r.reasoning) {
		w.Errorf("reasoning was repeated: %q", r.reasoning)
	}
}

func (w *world) play(call up.Call, number int) play {
	p := play{wait: pick(w, 0, 0, w.pause()), pace: pick(w, 0, 10*time.Millisecond, 300*time.Millisecond)}
	if isQuestion(call) {
		p.reply = pick[up.Reply](w, up.Agree, up.Agree, up.Agree, up.Disagree, up.Answer("Hm"))
	} else {
		p.reply = w.turn(call, number).Reply
	}
	outcome := w.IntN(16)
	switch outcome {
	case 0:
		p.reply = up.JSON(pick(w, http.StatusBadRequest, http.StatusInternalServerError, http.StatusServiceUnavailable),
			`{}`)
	case 1:
		p.reply = up.Typed(`{"type":"error","error":{"message":"boom"}}`)
	case 2, 3:
		p.cut, p.stalls = 1+w.IntN(30), outcome == 3
	}
	if number == 0 {
		w.firstSound = outcome > 3
	}
	return p
}

func (w *world) check(r result) {
	withdrawn := w.firstSigned && strings.HasPrefix(r.moves(), "first unedited")
	w.firstSound = w.firstSound && !withdrawn
	isAnswer := func(answer string) bool { return r.text == answer || (!r.whole && strings.HasPrefix(answer, r.text)) }
	if r.text != "" && !slices.ContainsFunc(w.answers, isAnswer) {
		w.Errorf("text was repeated, contradicted or lost: %q is none of %q", r.text, w.answers)
	}
	w.checkCall(r)
	replaced := len(r.Attempts) > 1 && slices.ContainsFunc(r.Attempts[1:],
		func(a record.Attempt) bool { return a.Used })
	resent := strings.Contains(r.moves(), string(policies.Resend))
	if w.firstSound && w.v.leaves == 0 && !replaced && !resent && (!r.whole || r.text != w.answers[0]) {
		w.Errorf("nothing replaced the first answer, and yet the client got %q", r.body)
	}
	if w.effects && len(w.calls)+len(w.questions) != 1 {
		w.Errorf("a request with effects made %d calls and %d questions", len(w.calls), len(w.questions))
	}
	w.checkQuestions(r)
	if w.Failed() {
		w.Fatalf("%+v\nattempts: %+v\nlog: %s", w.v, r.Attempts, w.log.String())
	}
}

// checkQuestions checks that only a guess is asked about, once, and acted on only if the model agrees.
func (w *world) checkQuestions(r result) {
	mended := strings.Contains(r.moves(), string(policies.Retry)) ||
		strings.Contains(r.moves(), string(policies.Continue))
	if mended && !w.v.firm && (len(r.Opinions) != 1 || r.Vote() != policies.Agrees) {
		w.Errorf("a guess was acted on with the opinions %+v", r.Opinions)
	}
	if len(w.questions) > 1 || (len(w.questions) > 0 && (w.v.firm || w.v.set != "")) {
		w.Errorf("%d questions were put", len(w.questions))
	}
}

// TestInterleavings checks the loop's promises under random events, delays, failures and departures.
// Each seed makes several requests, so that connections are used again. The bench checks those.
func TestInterleavings(t *testing.T) {
	reached := map[string]int{}
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := &world{Rand: rand.New(rand.NewPCG(seed, 14))}
			kinds := []upstream.Kind{pick(w, upstream.VLLM, upstream.Ollama, upstream.OpenAI), upstream.VLLM}
			onBench(t, kinds[:1+w.IntN(2)], func(b *bench) {
				w.bench, b.script = b, w.play
				if w.IntN(3) == 0 {
					b.slot = make(chan struct{}, 1)
				}
				for range 6 {
					w.draw()
					r := b.visit(w.v)
					w.check(r)
					for _, attempt := range r.Attempts {
						reached[fmt.Sprint(attempt.Move, " ", attempt.Used)]++
						reached[fmt.Sprint(attempt.Move, " ", attempt.Used, " beside a call")] += len(r.calls)
					}
				}
			})
		})
	}
	for _, move := range []string{
		"retry true", "retry false", "continue true", "continue false", "failover true",
		"unedited true", "resend true", "retry true beside a call", "continue true beside a call",
	} {
		if reached[move] == 0 {
			t.Errorf("no request had the move and result %q: %v", move, reached)
		}
	}
}
