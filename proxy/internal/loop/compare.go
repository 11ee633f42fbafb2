package loop

import (
	"net/http"
	"strings"

	"glossa/policies"
	"glossa/policies/judge"
)

// The losses that do not come of comparing two texts. policies has the others.
const (
	callFailed policies.Loss = "failed"
	late       policies.Loss = "late"
	// notText is a refusal field or a filter's finish in place of a text, or another use of tools than
	// the first answer's.
	notText     policies.Loss = "not_text"
	stillWrong  policies.Loss = "wrong"
	undecided   policies.Loss = "undecided"
	startsAnew  policies.Loss = "starts_anew"
	otherAnswer policies.Loss = "other_answer"
)

// compare says what the client would lose if b replaced a, or "" if nothing. known is false until that can be told.
func (x *exchange) compare(a, b *attempt) (loss policies.Loss, known bool) {
	switch {
	case b.step.Move == policies.Unedited && !x.inPlace(a):
		return b.standsIn(a) // the client's own request, sent after an echo of our reminder
	case b.status == 0 && !b.ended:
		return "", false
	case b.unfitFor(a):
		return callFailed, true
	case b.exempt():
		return notText, true
	case b.continuation.broken(b):
		return startsAnew, true
	case x.takesTextOnly(a, b):
		return x.compareInPlace(a, b)
	}
	return x.compareFaults(a, b)
}

// compareFaults is compare for a sound call whose events would replace a's.
func (x *exchange) compareFaults(a, b *attempt) (loss policies.Loss, known bool) {
	wrong, _ := a.fault()
	fault, faulty := b.fault()
	switch {
	case (b.Calls || b.started()) && !b.usesToolsLike(a):
		return notText, true
	case fault.Kind == policies.BrokenForm && wrong.Kind != policies.BrokenForm && b.verdict() == judge.OK:
		return "", true // the language matters more
	case b.continuation != nil && wrong.Kind == judge.Echo && b.complete() && !faulty:
		return "", true // an answer may well end where our words began
	case faulty && !b.gainsOn(wrong):
		return stillWrong, true
	case !b.started() || !b.addsText():
		return undecided, b.over() || b.full()
	}
	return x.compareTexts(a, b)
}

// compareTexts is compare for a replacement that has started well.
func (x *exchange) compareTexts(a, b *attempt) (loss policies.Loss, known bool) {
	wrong, _ := a.fault()
	limit := x.tokenLimit()
	tight := limit > 0 && 2*a.tokens > limit && a.finish != "length"
	for i := range max(len(a.choices), len(b.choices)) {
		r := policies.Replacement{Old: a.said(i), New: b.said(i), Found: wrong.Found, Tight: tight}
		if b.continuation != nil {
			r.Kept = b.continuation.kept
		}
		loss, known = x.Facts.Loses(r)
		if loss != "" || !known {
			// An interrupted answer never ends, so there is no waiting for its end.
			return loss, known || b.full() || (a.interrupted && b.over())
		}
	}
	switch {
	case len(a.choices) == 1 && !policies.Improves(a.choices[0].judge, b.choices[0].judge):
		return otherAnswer, true
	case b.textOver() && b.verdict() == judge.Undecided && b.check() == "" && !x.Plan.Respells():
		return undecided, true
	}
	return "", true
}

// standsIn is compare for an answer to the client's own request, which need only have begun.
func (a *attempt) standsIn(old *attempt) (loss policies.Loss, known bool) {
	_, faulty := a.fault()
	switch {
	case a.status == 0 && !a.ended:
		return "", false
	case a.unfitFor(old):
		return callFailed, true
	}
	return "", faulty || a.started() || a.Calls || a.exempt() || a.complete() || a.full()
}

// unfitFor reports whether the call failed, or gave another kind of response than old's.
func (a *attempt) unfitFor(old *attempt) bool {
	return a.status != http.StatusOK || a.reply != nil || a.streamed != old.streamed || a.broke()
}

// gainsOn reports whether an attempt that has a fault of its own is still nearer to a right answer than the
// one with the given fault: it goes further, or starts well where the other has nothing to keep.
func (a *attempt) gainsOn(wrong judge.Fault) bool {
	fault, _ := a.fault()
	further := a.continuation != nil || (wrong.Kind == judge.WrongStart && len(a.choices) == 1)
	return further && fault.Kind != policies.BrokenForm && a.started() && a.addsText()
}

// addsText reports whether the attempt has good text of its own, beyond any start that it was given.
func (a *attempt) addsText() bool {
	if a.continuation == nil {
		return true
	}
	j := a.choices[0].judge
	return j.Cleared() > a.continuation.kept && strings.TrimSpace(j.Text()[a.continuation.kept:j.Cleared()]) != ""
}
