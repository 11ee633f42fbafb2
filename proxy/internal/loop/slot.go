package loop

import (
	"errors"
	"time"
)

// Many run Ollama or llama.cpp with one slot. There a question or a retry cannot start while the
// attempt that it is about goes on, and no server says so. It shows only as one call's silence
// while the other keeps writing.

const (
	// fewSlotsPatience is how long a call may be silent at a server that often has one slot. Any other
	// gets usualPatience, and twice what the current attempt needed for its first token.
	fewSlotsPatience, usualPatience = time.Second, 2 * time.Second
	// queueShare is the share of the deadline for which a call waits behind an attempt that must not be stopped.
	queueShare = 3
)

var errInterrupted = errors.New("its answer was stopped to make room for a retry, and then it gave no other")

// queuedAt returns when the secondary call will count as queued behind the current attempt,
// or zero if nothing suggests that.
func (x *exchange) queuedAt() time.Time {
	a, b := x.current, x.secondary
	if a.over() || b.tokens > 0 || b.server != a.server || !a.lastToken.After(b.start) {
		return time.Time{}
	}
	patience := usualPatience + 2*a.firstToken.Sub(a.start)
	if a.server.KindFor(x.API).HasFewSlots() {
		patience = fewSlotsPatience
	}
	if !x.mayInterrupt(a) {
		patience = max(patience, x.Plan.Hold.Deadline/queueShare)
	}
	return b.start.Add(patience)
}

// mayInterrupt reports whether a can be asked for again if no replacement comes. Text that
// the client has, or that a continuation goes on from, or a tool call, could not be had a second time.
func (x *exchange) mayInterrupt(a *attempt) bool {
	return x.restartable(a) && !x.inPlace(a) && a.continuation == nil && x.secondary.continuation == nil
}

// interrupt stops the attempt, and gives the secondary call back the time for which it was queued.
func (x *exchange) interrupt(a *attempt) {
	a.abort(errInterrupted)
	a.interrupted = true
	queued := x.now.Sub(x.secondary.start)
	x.limit = x.limit.Add(queued)
	x.deadline = x.deadline.Add(queued)
}
