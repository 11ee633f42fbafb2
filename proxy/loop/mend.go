package loop

import (
	"net/http"
	"strings"
	"time"

	"glossa/policies"
	"glossa/policies/judge"
)

// mending counts what has been tried.
type mending struct {
	rungs, repairs int
	// triedUnedited is set once the client's own request has been sent after an echo.
	triedUnedited    bool
	keepsTemperature bool
	deadline         time.Time
	// heldSince is when the first text that turned out wrong arrived.
	heldSince time.Time
}

// mend replaces the current attempt with a better one. If there is none to be had, it lets
// the current one go as it is: that has been kept, so trying cost the client only time.
func (x *exchange) mend() {
	a := x.current
	x.noteFault(a)
	rung, ok := x.nextRung(a)
	if ok {
		x.linger(a)
		if ok = x.wrong(a) && x.History.mayRetry(x.Facts); !ok && x.wrong(a) {
			x.Record.Withheld = "throttled"
		}
	}
	tried := false
	for ; ok; rung, ok = x.nextRung(a) {
		b := x.launch(a, rung)
		if b == nil {
			continue
		}
		if tried = true; x.race(a, b) {
			x.History.noteRetry(x.Facts, true)
			x.adopt(a, b)
			return
		}
		b.close()
		x.noteRefusal(b)
	}
	if x.wrong(a) {
		x.dropEcho(a)
		a.free = true
		if tried && !x.stopped() {
			x.History.noteRetry(x.Facts, false)
		}
	}
}

// dropEcho takes our own sentences out of an answer that must go as it is. Without Glossa they would not be there.
func (x *exchange) dropEcho(a *attempt) {
	if fault, _ := a.fault(); fault.Kind != judge.Echo {
		return
	}
	x.deadline = x.now.Add(x.Plan.Hold.Time)
	x.drain(a, x.deadline)
	replaceText(a.queue, 0, a.streamed, func(unsent string) string {
		if rest := x.Plan.WithoutOurWords(a.rung, unsent); x.spoke || strings.TrimSpace(rest) != "" {
			return rest
		}
		return unsent
	})
}

// noteRefusal keeps the next attempt from being refused for the same cause.
func (x *exchange) noteRefusal(b *attempt) {
	switch {
	case b.status == http.StatusOK:
	case b.rung.Temperature > 0 && b.status == http.StatusBadRequest:
		x.keepsTemperature = true // reasoning models take no value but their own
	case b.rung.Move == policies.Continue:
		x.repairs = x.Plan.Repairs
	}
}

func (x *exchange) noteFault(a *attempt) {
	if x.deadline.IsZero() || x.spoke { // once text flows, each stall is a wait of its own
		x.deadline = x.now.Add(x.Plan.Hold.Deadline)
	}
	for _, p := range a.queue {
		if x.heldSince.IsZero() && p.text != "" {
			x.heldSince = p.at
		}
	}
}

// worthMending reports whether to go on looking for a replacement of a.
func (x *exchange) worthMending(a *attempt) bool {
	return x.wrong(a) && !x.stopped() && x.now.Before(x.deadline)
}

// nextRung chooses the next attempt to make for a's fault, and counts it as tried.
func (x *exchange) nextRung(a *attempt) (policies.Rung, bool) {
	fault, _ := a.fault()
	echo, ladder := fault.Kind == judge.Echo, x.Plan.LadderFor(fault.Kind)
	restartable := !x.begun || (x.API.Splices() && !x.spoke && (len(a.choices) == 1 || a.sent == 0))
	switch {
	case !x.worthMending(a):
	case echo && restartable && !x.triedUnedited && !x.Asked.SideEffects:
		x.triedUnedited = true
		return policies.Rung{Move: policies.Unedited}, true
	case x.canRepair(a) && x.cutBefore(a, fault) != nil:
		x.repairs++
		if echo {
			return policies.Rung{Move: policies.Continue}, true
		}
		return x.Plan.Repair, true
	case restartable && x.rungs < len(ladder):
		x.rungs++
		return ladder[x.rungs-1], true
	case len(x.attempts) == 1 && !restartable:
		x.Record.Withheld = "already_sent"
	}
	return policies.Rung{}, false
}

// linger reads on for a moment before a retry is paid for. A filter's verdict, a closing
// think tag, or the tool call that an English preamble announces may be just behind.
func (x *exchange) linger(a *attempt) {
	pause := 20 * time.Millisecond
	if x.Asked.Tools {
		pause = time.Second
	}
	x.drain(a, x.now.Add(pause))
}

// drain takes in the kept attempt until it ends, fills its buffer, or the time comes.
func (x *exchange) drain(a *attempt, until time.Time) {
	for x.worthMending(a) && !a.ended && !a.full() {
		if a.step(x) {
			continue
		}
		if !x.now.Before(until) {
			return
		}
		x.await(until, a, nil)
	}
}
