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
