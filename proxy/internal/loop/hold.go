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
	// refusalWait is how long they wait for an error that an edit may draw. A server refuses a request before
	// it queues it.
	refusalWait = 3 * time.Second
)

// release sends the pieces at the front of the attempt's queue that may go.
func (x *exchange) release(a *attempt) {
	x.respell(a)
	count := 0
	for count < len(a.queue) && x.mayGo(a, &a.queue[count]) {
		count++
	}
	count = x.beforeBareCall(a, count)
	if count == 0 || x.onlyOpens(a, a.queue[:count]) {
		return
	}
	for i := range count {
		x.send(a, &a.queue[i])
	}
	a.queue = slices.Delete(a.queue, 0, count)
}

// wrong reports whether the attempt has a fault that the guard may still act on.
func (x *exchange) wrong(a *attempt) bool {
	fault, faulty := a.fault()
	return faulty && x.Plan.ActsOn(fault.Kind) && x.guards(a)
}

// guards reports whether the guard may still hold or replace the attempt.
func (x *exchange) guards(a *attempt) bool {
	return x.Plan.Hold != nil && x.state != passing && !a.exempt()
}

// holds reports whether holding the attempt's text could still lead to a better answer.
// After a reminder it always could, since an echo of that can be taken out.
func (x *exchange) holds(a *attempt) bool {
	return x.guards(a) && (!x.spoke || (x.API.Splices() && a.step.Reminder != "") || x.canRepair(a))
}

func (x *exchange) mayGo(a *attempt, p *piece) bool {
	_, faulty := a.fault()
	switch {
	case x.awaitsMapping(a, p), x.lostAnswer(a) && p.finishes():
		return false
	case !x.holds(a), faulty && !x.wrong(a):
		return true
	case !a.streamed:
		return !faulty
	case p.text == "":
		return true
	}
	c := &a.choices[p.choice]
	answer, begun := c.judge.Answer()
	switch {
	case x.mayBeWrongAnswer(a, c, p):
		return false
	case p.end <= c.judge.Cleared():
		// With several choices, the first to go would commit us to all of them.
		return len(a.choices) == 1 || !begun || p.end <= answer || a.started() || (!faulty && x.overdue(a, p))
	case faulty:
		return false
	case c.judge.Cleared() < a.forced:
		return true // it would be too late to cut here anyway
	case !x.overdue(a, p):
		return false
	case !a.full() && x.now.Sub(a.lastToken) < x.Plan.Hold.Deadline && x.suspect(a, c):
		return false // the judge rules on it within a bounded number of bytes, however slowly those come
	}
	a.forced = len(c.judge.Text())
	return true
}

// overdue reports whether the piece has reached a limit on holding.
func (x *exchange) overdue(a *attempt, p *piece) bool {
	hold := x.Plan.Hold
	return x.now.Sub(p.at) >= hold.Time || a.full() ||
		(p.text != "" && len(a.choices[p.choice].judge.Text())-(p.end-len(p.text)) > hold.Bytes)
}

// holdEnds returns when to look again at whether the oldest held piece may go, or zero.
func (x *exchange) holdEnds(a *attempt) time.Time {
	if len(a.queue) == 0 {
		return time.Time{}
	}
	next := x.ifAhead(a.start.Add(refusalWait))
	for _, p := range a.queue {
		if hold := x.Plan.Hold; hold != nil && (p.text != "" || x.API.Splices()) {
			next = earliest(next, x.ifAhead(p.at.Add(hold.Time)))
			next = earliest(next, x.ifAhead(p.at.Add(hold.Deadline)))
			return earliest(next, x.ifAhead(a.lastToken.Add(hold.Deadline)))
		}
	}
	return next
}

// ifAhead returns the time if it is yet to come, and else zero.
func (x *exchange) ifAhead(t time.Time) time.Time {
	if t.After(x.now) {
		return t
	}
	return time.Time{}
}

// onlyOpens reports whether pieces are no more than a stream's opening, such as its role. That
// waits for the first text, so that a retry can replace the whole stream, header and id included.
// Where nothing can be spliced on, it waits however long that takes.
func (x *exchange) onlyOpens(a *attempt, pieces []piece) bool {
	if x.begun || !a.streamed || (a.ended && !x.wrong(a)) || len(pieces) > longestOpening {
		return false
	}
	mayBeRefused := x.Plan.Edited() && x.now.Sub(a.start) < refusalWait
	mayBeReplaced := x.holds(a) && (!x.API.Splices() || !x.overdue(a, &pieces[0]))
	says := func(p piece) bool {
		return p.event.Done() || p.chunk.Failed || slices.ContainsFunc(p.chunk.Deltas, saysSomething)
	}
	return (mayBeRefused || mayBeReplaced) && !slices.ContainsFunc(pieces, says)
}

func saysSomething(d wire.Delta) bool {
	return d.Content != "" || d.Reasoning != "" || d.Call.Made || d.Untouchable || d.Finish != ""
}
