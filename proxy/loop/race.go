package loop

import (
	"net/http"

	"glossa/policies"
	"glossa/policies/judge"
)

// race takes in both attempts until it is known whether b is to replace a.
func (x *exchange) race(a, b *attempt) bool {
	for x.worthMending(a) {
		kept := a
		if a.full() {
			kept = nil
		}
		if (kept != nil && a.step(x)) || b.step(x) {
			continue
		}
		if better, known := x.compare(a, b); known {
			return better
		}
		x.await(x.deadline, kept, b)
	}
	return false
}

// compare says whether b has started well enough to replace a, and whether that is known yet.
func (x *exchange) compare(a, b *attempt) (better, known bool) {
	wrong, _ := a.fault()
	fault, faulty := b.fault()
	switch {
	case b.status == 0 && !b.ended:
		return false, false
	case b.status != http.StatusOK, b.streamed != a.streamed, b.failed, b.free, b.seam.broken(b), b.ended && !b.complete():
		return false, true
	case b.rung.Move == policies.Unedited && faulty:
		return true, true // what the client would have had without us beats our own words
	case fault.Kind == policies.BrokenForm:
		return wrong.Kind != policies.BrokenForm && b.verdict() == judge.OK, true // the language matters more
	case b.started() && b.addsText():
		// A retry that goes wrong later is a gain only over an answer with nothing to keep.
		return !faulty || b.seam != nil || (wrong.Kind == judge.WrongStart && len(b.choices) == 1), true
	case b.complete() && b.seam != nil && !faulty:
		return wrong.Kind == judge.Echo, true // an answer may well end where our words began
	}
	return false, faulty || b.ended || b.complete() || b.full()
}
