package loop

import (
	"context"
	"io"
	"time"

	"glossa/internal/wire"
)

// An exchange is one job in progress. One goroutine at a time works on it: first the handler's, and
// then, as the reply's Stream, whichever sends the body.
type exchange struct {
	*Loop
	Job
	ctx context.Context

	state state
	// now is the time at which the exchange last woke up, and limit the time at which its state stops waiting.
	now, limit time.Time

	// current is the attempt whose answer the client gets, unless it is replaced. secondary is the
	// other open call, if any: a replacement, a question or a pivot.
	current, secondary *attempt
	// attempts and opinions have all the calls so far.
	attempts []*attempt
	opinions []opinion

	routing
	retryState
	client
	waiting

	finished bool
}

// waiting is what the exchange waits for besides its calls.
type waiting struct {
	// idle is set by a state that has no more to do until something arrives, or the time wakeBy comes.
	idle   bool
	wakeBy time.Time
	timer  *time.Timer
	// firesAt is when the timer fires, or zero.
	firesAt time.Time
}

// advance runs the state machine until it has something for the client, or has ended.
// An error is a panic, which costs this request alone.
func (x *exchange) advance() (failure *wire.Error) {
	defer func() {
		value := recover()
		if value != nil {
			failure = Recovered(x.Logger, value)
			x.state = done
		}
	}()
	for x.state < forwarding {
		x.idle = false
		x.state = x.runState()
		switch {
		case !x.idle:
		case x.hasOutput():
			return nil
		default:
			x.wait()
		}
	}
	return nil
}

// stay keeps the state, to be run again when something arrives, or at the given time unless that is zero.
func (x *exchange) stay(until time.Time) state {
	x.idle, x.wakeBy = true, until
	return x.state
}

// wait is the one place where an exchange waits: for either open call, for its timer, or for the client to leave.
func (x *exchange) wait() {
	a, b := x.current, x.secondary
	until := earliest(x.wakeBy, x.heartbeatDue())
	if until.IsZero() && b == nil && !a.inBackground() {
		x.takeIn(a, a.source.next()) // with only one thing to wait for, it takes no goroutine
		return
	}
	if a != nil && a.full() && x.state != guarding && x.state != passing {
		a = nil // its server waits until there is room
	}
	select {
	case update := <-a.updates(x.Logger):
		x.takeIn(a, update)
	case update := <-b.updates(x.Logger):
		x.takeIn(b, update)
	case <-x.alarm(until):
		x.now, x.firesAt = time.Now(), time.Time{}
	case <-x.ctx.Done():
		x.current.abort(context.Cause(x.ctx))
		x.secondary.abort(context.Cause(x.ctx))
	}
	due := x.heartbeatDue()
	if !due.IsZero() && !x.now.Before(due) {
		x.sendHeartbeat()
	}
}

// alarm returns a channel that fires at the given time or earlier. Waking early is harmless,
// and cheaper than moving the timer for each chunk.
func (x *exchange) alarm(at time.Time) <-chan time.Time {
	switch {
	case at.IsZero():
		return nil
	case x.timer == nil:
		x.timer = time.NewTimer(time.Until(at))
		x.firesAt = at
	case x.firesAt.IsZero() || at.Before(x.firesAt):
		x.timer.Reset(time.Until(at))
		x.firesAt = at
	}
	return x.timer.C
}

// earliest returns the earlier of two times, of which a zero one stands for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}

// stopped reports whether the client has left, or Glossa is shutting down.
func (x *exchange) stopped() bool { return x.ctx.Err() != nil }

// hasTime reports whether the state may go on waiting.
func (x *exchange) hasTime() bool { return x.now.Before(x.limit) && !x.stopped() }

// dropSecondary closes the secondary call, and returns it.
func (x *exchange) dropSecondary() *attempt {
	b := x.secondary
	b.close()
	x.secondary = nil
	return b
}

// Next implements Stream.
func (x *exchange) Next() ([]byte, error) {
	if len(x.out) == 0 && x.state != done {
		x.advanceAfterHeader()
	}
	more := x.out
	x.out, x.lastWrite = x.out[:0], x.now
	if x.state != done {
		return more, nil
	}
	x.finish()
	return more, io.EOF
}

// advanceAfterHeader is advance once a failure can no longer have a status of its own.
func (x *exchange) advanceAfterHeader() {
	failure := x.advance()
	if x.state == forwarding {
		failure, x.state = x.lateFailure(), done
	}
	if failure != nil {
		x.sendError(failure)
	}
}

// Close implements Stream.
func (x *exchange) Close() { x.finish() }
