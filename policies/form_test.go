package policies

import (
	"strings"
	"testing"

	"glossa/policies/reading"
)

func TestARetryMustKeepWhatTheFirstAnswerSaid(t *testing.T) {
	const (
		plain  = "Classify the review as good or bad. Answer with the label only.\nReview: Where is my parcel?"
		escape = "Classify the review as good or bad. Answer with the label only. If unsure, say NONE.\nReview: Where is my parcel?"
	)
	k := knowledge("")
	for _, c := range []struct {
		prompt, first, retry string
		better               bool
	}{
		{plain, "I would call this review bad.", "bad", true},
		{plain, "I would call this review bad.", "good", false},
		{plain, "It reads as a complaint about goods.", "bad", true},
		{escape, "That is a question, so NONE applies.", "NONE", true},
		{escape, "That is a question, so NONE applies.", "bad", false},
	} {
		facts := k.Read(chat(t, c.prompt), "m", reading.Hints{})
		plan := Set{&AnswerCheck{Retries: 1}}.Plan(facts)
		got := Improves(judged(facts, &plan, First, c.first), judged(facts, &plan, Retry, c.retry))
		if got != c.better {
			t.Errorf("%q after %q: got %t", c.retry, c.first, got)
		}
	}
}

func TestAWordAndItsSynonymAreNotOnePhrase(t *testing.T) {
	for answer, want := range map[string]bool{
		"en partant": true, "sans-abri": true, "Sicht -> Ansicht": false, "Sicht → Ansicht": false, "蓬松→松软": false,
	} {
		if got := isOnePhrase(answer, fold(answer)); got != want {
			t.Errorf("%q: got %t", answer, got)
		}
	}
}

func TestOnlyTheRetryOfAnExtractionAsksForFewWords(t *testing.T) {
	const text = "Kopiere die Antwort wörtlich aus dem Text. Schreibe sonst nichts.\nText: " + german + "\nFrage: Wer kam?"
	facts := knowledge("").Read(chat(t, text), "m", reading.Hints{})
	plan := Set{&Instruction{Language: "english"}, &AnswerCheck{Retries: 1}}.Plan(facts)
	first, retry := plan.Edits(facts, plan.First).After, plan.Edits(facts, plan.FormLadder[0]).After
	if first == "" || strings.Contains(first, "few words") || !strings.Contains(retry, "few words") {
		t.Errorf("the first attempt adds %q, and the retry %q", first, retry)
	}
}

func TestTheLanguageOfATasksContentIsAGuess(t *testing.T) {
	const text = "Give one simpler synonym. Output only the word.\nSentence: " + german + "\nWord: eröffnete"
	facts := knowledge("").Read(chat(t, text), "m", reading.Hints{})
	if !facts.Assignment.Firm() || facts.Rule != ByContent || facts.Certainty() != reading.Guess {
		t.Errorf("got a task by %s, and a language by %s that is %s",
			facts.Assignment.Basis, facts.Rule, facts.Certainty())
	}
}
