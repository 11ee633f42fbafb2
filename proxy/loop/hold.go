package loop

import (
	"slices"
	"time"

	"glossa/internal/wire"
)

const (
	// These bound the unsent events of one attempt, in bytes and in number. A kept attempt that reaches either waits.
	maxKept, maxKeptEvents = 1 << 20, 8 << 10
	// longestOpening bounds the events that may wait for a stream's first text.
	longestOpening = 64
)

// release sends the pieces at the front of the attempt's queue that may go.
func (x *exchange) release(a *attempt) {
	x.respell(a)
	count := 0
	for count < len(a.queue) && x.mayGo(a, &a.queue[count]) {
		count++
	}
	if count == 0 || x.onlyOpens(a, a.queue[:count]) {
		return
	}
	for i := range count {
		x.send(a, &a.queue[i])
	}
	a.queue = slices.Delete(a.queue, 0, count)
}

func (x *exchange) mayGo(a *attempt, p *piece) bool {
	if x.awaitsMapping(a, p) {
		return false
	}
	if !x.holds(a) {
		return true
	}
	_, faulty := a.fault()
	switch {
	case faulty && !x.wrong(a):
		return true // the plan does nothing about this fault
	case !a.streamed:
		return !faulty
	case p.text == "":
		return true
	}
	judge := a.choices[p.choice].judge
	if answer, begun := judge.Answer(); p.end <= judge.Cleared() {
		// With several choices, the first to go would commit us to all of them.
		return len(a.choices) == 1 || !begun || p.end <= answer || a.started() || (!faulty && x.overdue(a, p))
	}
	if faulty {
		return false
	}
	if judge.Cleared() < a.forced {
		return true // it would be too late to cut here anyway
	}
	if x.overdue(a, p) && !x.presume(a, &a.choices[p.choice]) {
		a.forced = len(judge.Text())
		return true
	}
	return false
}

// holds reports whether holding the attempt's text could still lead to a better answer.
// After a reminder it always could, since an echo of that can be taken out.
func (x *exchange) holds(a *attempt) bool {
	return x.Plan.Hold != nil && !a.free &&
		(!x.begun || (x.API.Splices() && (!x.spoke || a.rung.Reminder != "")) || x.canRepair(a))
}

// overdue reports whether the piece has reached a limit on holding.
func (x *exchange) overdue(a *attempt, p *piece) bool {
	hold := x.Plan.Hold
	return x.now.Sub(p.at) >= hold.Time || a.full() ||
		(p.text != "" && len(a.choices[p.choice].judge.Text())-(p.end-len(p.text)) > hold.Bytes)
}

// holdEnds returns when the oldest held piece must go, or zero.
func (x *exchange) holdEnds(a *attempt) time.Time {
	for _, p := range a.queue {
		if x.Plan.Hold != nil && (p.text != "" || x.API.Splices()) {
			return p.at.Add(x.Plan.Hold.Time)
		}
	}
	return time.Time{}
}

// onlyOpens reports whether pieces are no more than a stream's opening, such as its role. That
// waits for the first text, so that a retry can replace the whole stream, header and id included.
// Where nothing can be spliced on, it waits however long that takes.
func (x *exchange) onlyOpens(a *attempt, pieces []piece) bool {
	if x.begun || !a.streamed || !x.holds(a) || len(pieces) > longestOpening || (x.API.Splices() && x.overdue(a, &pieces[0])) {
		return false
	}
	return !slices.ContainsFunc(pieces, func(p piece) bool {
		return p.event.Done() || slices.ContainsFunc(p.chunk.Deltas, saysSomething)
	})
}

func saysSomething(d wire.Delta) bool {
	return d.Content != "" || d.Reasoning != "" || d.Untouchable || d.Finish != ""
}
