package loop

import (
	"context"
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

// An attempt is one upstream call, and what has been made of its answer so far.
type attempt struct {
	api wire.API
	// wanted is the number of choices that the request asks for.
	wanted int
	// start and stop are when the call was made, and when it ended or was closed.
	start, stop time.Time
	rung        policies.Rung
	server      *upstream.ModelServer
	// fallback is set if the fallback model is asked.
	fallback bool
	// model is set if it is not the one that the client named.
	model  string
	cancel context.CancelFunc

	// What has arrived. Events wait in inbox, and then end, until step takes them in.
	channel  chan news
	status   int
	header   upstream.Header
	streamed bool
	inbox    []wire.Event
	end      error
	// unjudged is the start of a whole answer that is too large to judge.
	unjudged []byte

	// What has been taken in.
	chunks   wire.ChunkReader
	choices  choices
	queue    []piece // not yet sent
	queued   int     // bytes in queue
	tokens   int     // an estimate of those generated
	usage    wire.Usage
	reasoned bool   // reasoning came in a field of its own
	finish   string // the last finish reason
	done     bool   // the end marker came
	failed   bool   // an error event came
	// serverFailed is set if that event does not blame the request.
	serverFailed bool
	ended        bool
	err          error // why it ended, unless in good order

	// free is set once the guard has no more say: all of the answer flows.
	free bool
	// blind is set when text is no longer judged, for lack of memory.
	blind bool
	// respelt is set once its labels are as the app spelt them.
	respelt bool
	// void is set if the server refused or dropped the call, and another was made for it.
	void bool
	// used is set if the client gets any of the text.
	used bool
	// sent is how much of the first choice's text needs no sending any more.
	sent int
	// forced is the end of the text that a limit on holding let go before it was judged.
	forced int
	splice
}

// complete reports whether the server itself brought the answer to an end.
func (a *attempt) complete() bool {
	orderly := a.ended && a.err == nil
	return a.done || (!a.streamed && orderly) || a.choices.finished(a.wanted, orderly)
}

// full reports whether the attempt has as many unsent events as may be kept.
func (a *attempt) full() bool { return a.queued > maxKept || len(a.queue) > maxKeptEvents }

// fault returns the fault of the first choice that has one.
func (a *attempt) fault() (judge.Fault, bool) {
	for _, c := range a.choices {
		if fault, ok := c.fault(); ok {
			return fault, true
		}
	}
	return judge.Fault{}, false
}

// started reports whether some choice has started well, and none is still in doubt.
func (a *attempt) started() (some bool) {
	for _, c := range a.choices {
		started := c.judge != nil && c.judge.Started()
		if _, faulty := c.fault(); c.seen && !started && (!c.finished || faulty) {
			return false
		}
		some = some || started
	}
	return some
}

// verdict is off target if any choice is, and else OK if any is.
func (a *attempt) verdict() judge.Verdict {
	verdict := judge.Undecided
	for _, c := range a.choices {
		if v := c.verdict(); v == judge.OffTarget || verdict == judge.Undecided {
			verdict = v
		}
	}
	return verdict
}

// text returns the first choice's text, and where its answer starts after any inline reasoning.
func (a *attempt) text() (text string, answer int) {
	if len(a.choices) == 0 || a.choices[0].judge == nil {
		return "", 0
	}
	j := a.choices[0].judge
	answer, begun := j.Answer()
	if !begun {
		answer = len(j.Text())
	}
	return j.Text(), answer
}

// close ends the upstream call, if it is still open.
func (a *attempt) close() {
	if a.stop.IsZero() {
		a.stop = time.Now()
	}
	if a.cancel != nil {
		a.cancel()
	}
}
