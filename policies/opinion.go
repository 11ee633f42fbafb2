package policies

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

// A Question asks the model for a second opinion: which of two languages its reply should be in.
// It goes at the end of the prompt that drew the doubtful answer.
type Question struct {
	// Guess is the language that Glossa expects, and Found the one that the model wrote.
	Guess, Found detect.Language
	// Words are the user's own, if Glossa is sure which those are.
	Words string
}

// longestQuote is how many bytes of the user's words a question repeats.
const longestQuote = 160

// Question returns the second opinion to ask about an answer that was found in the language.
func (f *Facts) Question(found detect.Language) Question {
	q := Question{Guess: f.Expected, Found: found}
	if f.FromUser {
		words := f.Evidence.Text[:min(len(f.Evidence.Text), longestQuote)]
		q.Words = strings.Join(strings.Fields(strings.ToValidUTF8(words, "")), " ")
	}
	return q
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

// clearOdds is how many times likelier the guess must be than the other language.
const clearOdds = 1.7

// Text returns the words to add to the prompt. prefilled says whether the reply is begun with Prefill.
//
// A model that has just answered in English holds that English is right, if it is asked what the reply should be in.
// It does far better at naming the language of the user's question, and better still if that is quoted. Then it
// still objects to a missed instruction, but no longer to a document that was taken for the user's words.
// docs/measurements.md has the figures.
// The languages stand in alphabetical order, so that the order gives no hint.
func (q Question) Text(prefilled bool) string {
	names := q.Replies()
	slices.Sort(names[:])
	text := "Do not reply yet. Find the user's own question above. " +
		"If it or the instructions ask for a language, name that one. " +
		"Otherwise name the language that the user typed it in: "
	if q.Words != "" {
		text = `Do not reply yet. The user seems to have written: "` + q.Words + `". ` +
			"If the user or the instructions ask for a language, name that one. " +
			"Otherwise name the language that the user wrote in: "
	}
	text += names[0] + " or " + names[1] + "."
	if prefilled {
		return text
	}
	return text + " Give only its name."
}

// Prefill returns the words to begin the model's reply with, on servers that can continue a reply.
func (Question) Prefill() string { return "Language:" }

// Replies returns the ASCII reply that chooses each language, the guess first.
func (q Question) Replies() [2]string { return [2]string{replyFor(q.Guess), replyFor(q.Found)} }

// Header returns the value of X-Glossa-Question, such as "de=German, en=English".
func (q Question) Header() string {
	return fmt.Sprintf("%s=%s, %s=%s", q.Guess, replyFor(q.Guess), q.Found, replyFor(q.Found))
}

// Vote reads the model's reply, which must begin with a language's name. first holds the likeliest first tokens.
// They can only weaken a vote for the guess, and say nothing if both names begin with the same token.
func (q Question) Vote(reply string, first []wire.TokenLogprob) Vote {
	guess, found := namesOf(q.Guess, q.Found), namesOf(q.Found, q.Guess)
	reply = plainly(strings.TrimPrefix(plainly(reply), plainly(q.Prefill())))
	switch {
	case guess.begin(reply) == found.begin(reply), guess.occurIn(reply) && found.occurIn(reply):
		return Unclear
	case found.begin(reply):
		return Disagrees
	}
	var forGuess, forFound float64
	for _, likely := range first {
		token := plainly(likely.Token)
		switch {
		case guess.startWith(token) == found.startWith(token):
		case guess.startWith(token):
			forGuess += math.Exp(likely.Logprob)
		default:
			forFound += math.Exp(likely.Logprob)
		}
	}
	if forGuess > 0 && forGuess < clearOdds*forFound {
		return Unclear
	}
	return Agrees
}

// languageNames are the ways to choose one of two languages, in lower case.
type languageNames []string

// namesOf returns the language's name, and each of its words that the other's lacks.
// So "Chinese" chooses Simplified Chinese over English, but not over Traditional Chinese.
func namesOf(language, other detect.Language) languageNames {
	name := plainly(replyFor(language))
	othersWords := strings.Fields(plainly(replyFor(other)))
	shared := func(word string) bool { return slices.Contains(othersWords, word) }
	return append(slices.DeleteFunc(strings.Fields(name), shared), name)
}

// shortestStub is the fewest letters that stand for a name in a reply that was cut short. "It" is not Italian.
const shortestStub = 3

// begin reports whether the reply begins with one of the names, or is the start of one.
func (n languageNames) begin(reply string) bool {
	whole := slices.ContainsFunc(n, func(name string) bool { return strings.HasPrefix(reply+" ", name+" ") })
	return whole || len(reply) >= shortestStub && n.startWith(reply)
}

func (n languageNames) startWith(text string) bool {
	return slices.ContainsFunc(n, func(name string) bool { return strings.HasPrefix(name, text) })
}

func (n languageNames) occurIn(reply string) bool {
	return slices.ContainsFunc(n, func(name string) bool { return strings.Contains(" "+reply+" ", " "+name+" ") })
}

// plainly returns a text's words in lower case, with one space between them and no markup.
func plainly(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words, " ")
}

func replyFor(language detect.Language) string {
	return strings.ReplaceAll(language.Name(), "å", "a")
}
