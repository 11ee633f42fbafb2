package admin

import (
	"net/http"
	"time"

	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

// A tally counts requests for a generation.
type tally struct {
	// Requests have ended, and Open ones have not.
	Requests, Errors, Abandoned int
	Open                        int
	LongestOpen                 time.Duration

	// The rest is over the answers that were judged. Guessed are the wrong first attempts that rest on a guess.
	Judged, Undecided                   int
	WrongFirst, WrongDelivered, Guessed int
	Retried, Tokens, DroppedTokens      int
	// Opinions counts the second opinions that were waited for.
	// Those that are neither Agreed nor Disagreed were of no use.
	Opinions, Agreed, Disagreed, Unclear, OpinionTokens int
}

func tallyOf(r *record.Record) tally {
	t := tally{Requests: 1, Errors: oneIf(r.Errored()), Abandoned: oneIf(r.Abandoned())}
	if !r.Judged() || r.Status != http.StatusOK {
		return t
	}
	t.Judged = 1
	t.Undecided = oneIf(r.Delivered == judge.Undecided)
	t.Retried = oneIf(len(r.Attempts) > 1)
	t.WrongFirst = oneIf(r.First == judge.OffTarget)
	t.WrongDelivered = oneIf(r.Delivered == judge.OffTarget)
	t.Guessed = t.WrongFirst * oneIf(r.Certainty == reading.Guess)
	t.Tokens, t.DroppedTokens = r.Usage.Prompt+r.Usage.Completion, r.Dropped.Prompt+r.Dropped.Completion
	for _, opinion := range r.Opinions {
		t.Opinions += oneIf(opinion.Vote != record.Withdrawn)
		t.Agreed += oneIf(opinion.Vote == policies.Agrees)
		t.Disagreed += oneIf(opinion.Vote == policies.Disagrees)
		t.Unclear += oneIf(opinion.Vote == policies.Unclear)
		t.OpinionTokens += opinion.Cost.Prompt + opinion.Cost.Completion
	}
	return t
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (t *tally) add(more *tally) {
	t.Requests += more.Requests
	t.Errors += more.Errors
	t.Abandoned += more.Abandoned
	t.Open += more.Open
	t.LongestOpen = max(t.LongestOpen, more.LongestOpen)
	t.Judged += more.Judged
	t.Undecided += more.Undecided
	t.WrongFirst += more.WrongFirst
	t.WrongDelivered += more.WrongDelivered
	t.Guessed += more.Guessed
	t.Retried += more.Retried
	t.Tokens += more.Tokens
	t.DroppedTokens += more.DroppedTokens
	t.Opinions += more.Opinions
	t.Agreed += more.Agreed
	t.Disagreed += more.Disagreed
	t.Unclear += more.Unclear
	t.OpinionTokens += more.OpinionTokens
}

// Before and After are the shares of wrong answers, or NaN if none was judged.
func (t tally) Before() float64 { return share(t.WrongFirst, t.Judged) }
func (t tally) After() float64  { return share(t.WrongDelivered, t.Judged) }

// decided reports whether any answer got a verdict either way.
func (t tally) decided() bool { return t.Judged > t.Undecided }

func share(part, whole int) float64 { return float64(part) / float64(whole) }
