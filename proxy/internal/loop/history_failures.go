package loop

import (
	"math/bits"
	"slices"

	"glossa/internal/detect"
	"glossa/policies"
)

const (
	// A template is failing in a language when this many of its last eight unreminded first attempts did.
	// Requests with no template have less in common, and so need more.
	templateFailures, otherFailures = 2, 4
	// A template is failing in every language but English when its failures have spread over this many.
	failingLanguages = 2
	// One in probeEvery of its new conversations goes unreminded, to see if the model has recovered.
	probeEvery = 16

	// A vote against a guess suggests that Glossa misreads the prompt, and a reminder would then spoil right answers.
	// It takes disputeWeight confirmed failures to make up for one, and mostDisputed to make up for any number.
	disputeWeight, mostDisputed = 2, 8
)

// A firstResult is how an unreminded first attempt went.
type firstResult uint8

const (
	firstPassed firstResult = iota
	// firstFailed is an answer in the wrong language, by a firm reading or by the model's own vote.
	firstFailed
	// firstDisputed is an answer in another language than the guess, which the model voted to keep.
	firstDisputed
)

// firstAttempts is how a prompt's latest unreminded first attempts went.
type firstAttempts struct {
	failures uint8             // a bit for each of the last eight
	failedIn []detect.Language // up to failingLanguages of those that have failed since failures was 0
	// disputed is how many failures must still be confirmed to outweigh the model's votes against the guess.
	disputed int
	// reminded counts the new conversations that came while the prompt was failing.
	reminded int
}

func (f *firstAttempts) note(language detect.Language, r firstResult) {
	f.failures <<= 1
	if f.failures == 0 {
		f.failedIn = nil
	}
	switch r {
	case firstDisputed:
		f.disputed = min(f.disputed+disputeWeight, mostDisputed)
	case firstFailed:
		f.failures |= 1
		f.disputed = max(f.disputed-1, 0)
		if len(f.failedIn) < failingLanguages && !slices.Contains(f.failedIn, language) {
			f.failedIn = append(f.failedIn, language)
		}
	}
}

// Failing reports whether the model's first attempts at this prompt keep missing the language.
func (h ClientHistory) Failing(facts *policies.Facts) bool {
	own := h.failing(facts, facts.Expected, 1)
	return own || isPooled(facts) && h.failing(facts, detect.Unknown, failingLanguages)
}

// isPooled reports whether a request also counts in its template's tally for all languages, which is kept under
// detect.Unknown. A template that draws English answers does so whoever asks, and a rare language would
// otherwise wait long for failures of its own.
func isPooled(facts *policies.Facts) bool {
	return facts.Template != "" && facts.Expected != detect.English && facts.Expected != detect.Unknown
}

func (h ClientHistory) failing(facts *policies.Facts, language detect.Language, spread int) (failing bool) {
	needed := otherFailures
	if facts.Template != "" {
		needed = templateFailures
	}
	h.update(facts, language, false, func(t *tally) {
		failing = bits.OnesCount8(t.failures) >= needed && len(t.failedIn) >= spread && t.disputed == 0
		if failing && !facts.Request.Ongoing() {
			t.reminded++
			failing = t.reminded%probeEvery != 0
		}
	})
	return failing
}

func (h ClientHistory) noteFirst(facts *policies.Facts, r firstResult) {
	note := func(t *tally) { t.note(facts.Expected, r) }
	h.update(facts, facts.Expected, r != firstPassed, note)
	if isPooled(facts) {
		h.update(facts, detect.Unknown, r != firstPassed, note)
	}
}
