package template

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"glossa/internal/wire"
)

// Counting stops early to save time. It must not stop so early that a new wording's later words never catch up.
func TestWordsInsideAClauseAreLearntUnderALongKnownSystemPrompt(t *testing.T) {
	const wording = "Now write one short and friendly title for the chat that began with"
	learner, random := NewUnsaltedLearner(), rand.New(rand.NewPCG(1, 1))
	send := func(format string) (template string) {
		words := make([]byte, 40)
		for i := range words {
			words[i] = "abcdefghijklmnopqrst    "[random.IntN(24)]
		}
		c := &wire.Conversation{Messages: []wire.Message{
			wire.NewMessage(wire.System, "You are the assistant of a shop that sells bicycles and their parts."),
			wire.NewMessage(wire.User, fmt.Sprintf(format, words)),
		}}
		for _, span := range learner.Learn("", c).Spans {
			template += span.Text(c)
		}
		return template
	}
	for range 200 {
		send("%s")
	}
	var learnt string
	for range 200 {
		learnt = send("The chat has ended and needs a name in the list. " + wording + " %s")
	}
	if !strings.Contains(learnt, wording) {
		t.Errorf("the template is %q", learnt)
	}
}

// Counting is cut short in settled places and in earlier turns, unless something shows that it is needed.
func TestWordsInsideAClauseAreLearntInTimeAndKept(t *testing.T) {
	const label, wrapper = "Task: write a short title for", "Now write one short and friendly title for"
	for name, c := range map[string]struct {
		app  app
		want string
	}{
		"after a settled label": {app{"u:" + label + " {q}"}, label},
		"in a closing question": {app{"u:Report:\n{doc}\n{q} or is it a complaint?"}, "or is it a complaint"},
		"in an earlier turn": {
			app{"u:" + wrapper + " {q}", "a:Ja.", "u:" + wrapper + " {doc}", "a:Ja.", "u:{q}"}, wrapper,
		},
	} {
		l := NewUnsaltedLearner()
		for n := range 3 * settledCount {
			request := c.app.with(filler(-n-1, 5), filler(n, 5))
			got := left(request, l.Learn("", request))
			if n >= Conversations && strings.Contains(got, c.want) {
				t.Errorf("%s, request %d: left %q", name, n, got)
				break
			}
		}
	}
}

func TestACommonFirstWordOfManyDocumentsIsNoTemplate(t *testing.T) {
	l := NewUnsaltedLearner()
	for n := range 20 {
		text := "Answer from these documents:"
		for i := range 4 {
			first := []string{"The", "A", "Our", "No"}[(n+i)%4]
			text += fmt.Sprintf("\nDocument %d:\n%s %s", i, first, filler(4*n+i, 8))
		}
		request := app{"u:" + text}.with("", "")
		got := left(request, l.Learn("", request))
		if !strings.Contains(got, "The ") {
			t.Fatalf("request %d: left %q", n, got)
		}
	}
}
