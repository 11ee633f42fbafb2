package policies

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

// A Question asks the model for a second opinion: which of two languages its reply should be in.
// It goes at the end of the prompt that drew the doubtful answer.
type Question struct {
	// Guess is the language that Glossa expects, and Found the one that the model wrote.
	Guess, Found detect.Language
}

// A Vote is the model's answer to a Question.
type Vote string

// The votes. Only Agrees lets the guard act.
const (
	Agrees    Vote = "agrees"
	Disagrees Vote = "disagrees"
	// Unclear is a reply that names neither language, or whose odds are too close.
	Unclear Vote = "unclear"
)

// clearLead is how much likelier the guess must be than the other language, as a natural logarithm.
const clearLead = 1

// Text returns the words to add to the prompt. The languages stand in alphabetical order, so that the order gives no hint.
func (q Question) Text() string {
	names := []string{replyFor(q.Guess), replyFor(q.Found)}
	slices.Sort(names)
	return fmt.Sprintf("Do not reply yet. First say which language the reply should be written in: %s or %s. "+
		"An instruction about the language of the reply comes before the language of the person's own words. "+
		"Give only the name of the language.", names[0], names[1])
}

// Prefill returns the words to begin the model's reply with, on servers that can continue a reply.
func (Question) Prefill() string { return "The reply should be written in" }

// Replies returns the ASCII reply that chooses each language, the guess first.
func (q Question) Replies() [2]string { return [2]string{replyFor(q.Guess), replyFor(q.Found)} }

// Header returns the value of X-Glossa-Question, such as "de=German, en=English".
func (q Question) Header() string {
	return fmt.Sprintf("%s=%s, %s=%s", q.Guess, replyFor(q.Guess), q.Found, replyFor(q.Found))
}

// Vote reads the model's reply. first holds the likeliest first tokens, if the server gave any.
func (q Question) Vote(reply string, first []wire.TokenLogprob) Vote {
	var forGuess, forFound float64
	for _, token := range first {
		switch q.voteOf(token.Token) {
		case Agrees:
			forGuess += math.Exp(token.Logprob)
		case Disagrees:
			forFound += math.Exp(token.Logprob)
		}
	}
	switch {
	case forGuess+forFound == 0:
		return q.voteOf(strings.TrimPrefix(strings.TrimSpace(reply), q.Prefill()))
	case forFound > forGuess:
		return Disagrees
	case math.Log(forGuess/forFound) >= clearLead:
		return Agrees
	}
	return Unclear
}

// voteOf reads a language's name, or its first token.
func (q Question) voteOf(text string) Vote {
	text = strings.ToLower(strings.Trim(text, " \t\r\n*\"'`."))
	names := func(language detect.Language) bool {
		name := strings.ToLower(replyFor(language))
		return len(text) > 1 && strings.HasPrefix(name, text) || text == name
	}
	switch guess, found := names(q.Guess), names(q.Found); {
	case guess && !found:
		return Agrees
	case found && !guess:
		return Disagrees
	}
	return Unclear
}

func replyFor(language detect.Language) string {
	return strings.ReplaceAll(language.Name(), "å", "a")
}
