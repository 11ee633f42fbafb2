package loop

import (
	"context"
	"time"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// An exchange is one job in progress. One goroutine at a time works on it.
type exchange struct {
	*Loop
	Job
	ctx context.Context
	// now is the time at which the exchange last woke up.
	now time.Time

	// servers are those not yet found failing, best first, for the model that was routed.
	servers      []*upstream.ModelServer
	routed       string
	conversation uint64

	attempts []*attempt
	// current is the attempt whose answer the client gets, unless it is replaced.
	current *attempt
	mending
	client

	// yield hands bytes to the client, and reports false once it is gone. It is nil for a whole answer.
	yield func([]byte) bool
	timer *time.Timer
	// wakeAt is when the timer fires, or zero.
	wakeAt time.Time
}

// run takes the answer from its first attempt to its end.
func (x *exchange) run(first *attempt) {
	x.current, x.now = first, time.Now()
	x.lastWrite = x.now
	// A whole answer is at hand, and is delivered even if a shutdown has just begun.
	for more := !first.streamed; more; {
		more = first.step(x)
	}
	x.follow()
	x.current.free = true
	x.release(x.current)
	if failure := x.failure(x.current); failure != nil {
		x.Record.Fail(failure)
		x.sendError(failure)
	}
}

// follow passes on what may go of the current attempt, and has that replaced when it goes wrong, until one ends.
func (x *exchange) follow() {
	for {
		a := x.current
		if x.mayResume(a) {
			x.resume()
			continue
		}
		switch x.release(a); {
		case x.stopped():
			return
		case x.wrong(a):
			x.mend()
		case a.ended:
			return
		case !a.step(x):
			x.await(x.holdEnds(a), a, nil)
		}
	}
}

// wrong reports whether the attempt has a fault that the guard may still act on.
func (x *exchange) wrong(a *attempt) bool {
	fault, faulty := a.fault()
	return faulty && x.Plan.ActsOn(fault.Kind) && !a.free
}

func (x *exchange) stopped() bool { return x.gone || x.ctx.Err() != nil }

// failure returns the error that the client must be told of, if the answer is not whole.
func (x *exchange) failure(a *attempt) *wire.Error {
	switch {
	case a.failed:
		x.Record.Failure, x.Record.Cause = "upstream_error", "the model server sent an error"
		return nil // the client has the server's own event
	case a.complete():
		return nil
	case x.ctx.Err() != nil:
		return Failure(context.Cause(x.ctx))
	case a.err != nil:
		return Failure(a.err)
	case x.gone:
		return nil
	}
	return Failure(errCutShort)
}

// await sends what is ready, and then waits for news of either attempt, or until the given time.
// Either attempt may be nil, and the time may be zero.
func (x *exchange) await(until time.Time, a, b *attempt) {
	if x.flush(); x.gone {
		return
	}
	if beat := x.lastWrite.Add(x.Heartbeat); x.yield != nil && (until.IsZero() || beat.Before(until)) {
		until = beat
	}
	select {
	case news := <-a.expecting():
		a.receive(news)
	case news := <-b.expecting():
		b.receive(news)
	case <-x.alarm(until):
		x.wakeAt = time.Time{}
	case <-x.ctx.Done():
	}
	if x.now = time.Now(); x.yield != nil && x.now.Sub(x.lastWrite) >= x.Heartbeat {
		x.sendHeartbeat()
	}
}

// alarm returns a channel that fires at the given time or earlier. Waking early is harmless,
// and cheaper than moving the timer for each chunk.
func (x *exchange) alarm(at time.Time) <-chan time.Time {
	switch {
	case x.timer == nil:
		x.timer, x.wakeAt = time.NewTimer(time.Until(at)), at
	case x.wakeAt.IsZero() || at.Before(x.wakeAt):
		x.timer.Reset(time.Until(at))
		x.wakeAt = at
	}
	return x.timer.C
}
