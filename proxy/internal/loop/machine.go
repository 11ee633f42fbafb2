package loop

import (
	"time"

	"glossa/policies"
)

// A state is where a request stands. This file has all the ways from one state to another, and
// docs/contributing.md draws them.
//
// Each state has a method that looks at what has arrived, acts, and returns the next state. None
// of them waits: one that needs more returns x.stay, and is called again when something has happened.
type state uint8

const (
	// starting has made no call yet.
	starting state = iota
	// pivoting waits for a translation into English that the first attempt is to have.
	pivoting
	// opening waits for a server to accept the first attempt.
	opening
	// guarding sends the current attempt's text as the judge clears it.
	guarding
	// choosing has a fault in the current attempt, and decides what to do next about it.
	choosing
	// readingOn reads more of the faulty attempt, which may yet turn out to be right.
	readingOn
	// asking waits for the model's second opinion.
	asking
	// replacing compares a retry, a continuation or a translation with the current attempt.
	replacing
	// resending waits for a new answer in place of one that was stopped to free the server's only slot,
	// or that ended in reasoning which Glossa had begun.
	resending
	// passing sends the rest of the current attempt. The guard no longer holds or replaces it.
	passing
	// forwarding has a response that is not judged, or an error, for the client.
	forwarding
	// done has sent all that there is.
	done
)

// runState runs the current state once.
func (x *exchange) runState() state {
	switch x.state {
	case starting:
		return x.start()
	case pivoting:
		return x.awaitPivot()
	case opening:
		return x.awaitOpening()
	case guarding:
		return x.guard()
	case choosing:
		return x.choose()
	case readingOn:
		return x.readOn()
	case asking:
		return x.awaitVote()
	case replacing:
		return x.awaitReplacement()
	case resending:
		return x.awaitResent()
	case passing:
		return x.pass()
	}
	return x.state
}

func (x *exchange) start() state {
	x.route()
	if x.Plan.Pivot == "" || len(x.servers) == 0 {
		return x.open(x.Plan.First.Move)
	}
	x.secondary = x.callForPivot()
	x.limit = x.now.Add(pivotTimeout)
	return pivoting
}

func (x *exchange) awaitPivot() state {
	if !x.secondary.ended && x.hasTime() {
		return x.stay(x.limit)
	}
	x.usePivot(x.dropSecondary())
	return x.open(x.Plan.First.Move)
}

func (x *exchange) open(move policies.Move) state {
	x.current = x.callFirst(move)
	if x.current == nil {
		return forwarding
	}
	return opening
}

func (x *exchange) awaitOpening() state {
	if !x.current.streamed && !x.current.ended {
		return x.stay(time.Time{})
	}
	move, again := x.startOver()
	if again {
		return x.open(move)
	}
	x.settleOnFirst()
	if !x.usable(x.current) {
		return forwarding
	}
	return guarding
}

func (x *exchange) guard() state {
	a := x.current
	move, again := x.startOver() // a stream may fail after its header, and before the client has any of it
	if again {
		return x.open(move)
	}
	x.release(a)
	switch {
	case x.wrong(a):
		x.noteFault(a)
		return choosing
	case x.lostAnswer(a):
		x.secondary = x.callAgain()
		return resending
	case a.ended:
		return passing
	}
	return x.stay(x.holdEnds(a))
}

func (x *exchange) choose() state {
	a := x.current
	if !x.wrong(a) {
		return guarding
	}
	step, obstacle := x.nextStep(a)
	x.limit = x.readOnUntil(a, step, obstacle)
	switch {
	case a.readable() && x.hasTime():
		return readingOn
	case obstacle != "":
		return x.giveUp(obstacle)
	case x.needsVote(a):
		x.secondary = x.callForVote(a)
		x.limit = earliest(x.deadline, x.now.Add(x.Plan.Opinion.Wait))
		return asking
	}
	x.secondary = x.callForReplacement(a, step)
	x.limit = x.deadline
	return replacing
}

func (x *exchange) readOn() state {
	if x.wrong(x.current) && x.current.readable() && x.hasTime() {
		return x.stay(x.limit)
	}
	return choosing
}

func (x *exchange) awaitVote() state {
	a := x.current
	if x.wrong(a) && !x.secondary.ended && x.hasTime() {
		return x.awaitSecondary()
	}
	vote := x.countVote(a, x.dropSecondary())
	if vote == policies.Agrees || !x.wrong(a) {
		return choosing
	}
	a.unconfirmed = true
	return x.giveUp(noObstacle)
}

func (x *exchange) awaitReplacement() state {
	a, b := x.current, x.secondary
	if !x.wrong(a) {
		x.dropSecondary()
		return guarding
	}
	if a.interrupted && b.started() { // while it writes, giving up would only mean waiting for yet another answer
		x.limit = b.lastToken.Add(x.Plan.Hold.Deadline)
	}
	loss, known := x.compare(a, b)
	switch {
	case known && loss == "" && x.takesTextOnly(a, b):
		x.History.noteRetry(x.Facts, true)
		x.takeText(a, b)
		return passing
	case known && loss == "":
		x.History.noteRetry(x.Facts, true)
		x.adopt(a, b)
		return guarding
	case !known && x.hasTime():
		return x.awaitSecondary()
	}
	x.reject(x.dropSecondary(), loss)
	return choosing
}

// awaitSecondary waits for more of the secondary call. If that seems to be queued behind the current attempt,
// it frees the server's slot, or else stops waiting for a call that cannot start.
func (x *exchange) awaitSecondary() state {
	due := x.queuedAt()
	switch {
	case due.IsZero() || x.now.Before(due):
		return x.stay(earliest(due, x.limit))
	case x.mayInterrupt(x.current):
		x.interrupt(x.current)
	default:
		x.limit, x.deadline = x.now, x.now
	}
	return x.state
}

// giveUp lets the current attempt go as it is. It has been kept, so trying cost the client only time.
func (x *exchange) giveUp(cause obstacle) state {
	a := x.current
	x.noteGivingUp(cause)
	if a.interrupted && !x.stopped() {
		x.secondary = x.callAgain()
		return resending
	}
	x.dropEcho(a)
	return passing
}

// awaitResent has no deadline, since the client would have waited for this answer without Glossa.
func (x *exchange) awaitResent() state {
	a, b := x.current, x.secondary
	loss, known := b.standsIn(a)
	switch {
	case !known:
		return x.stay(time.Time{})
	case loss != "":
		x.dropSecondary()
		return passing
	}
	b.unconfirmed = a.unconfirmed
	x.adopt(a, b)
	if a.interrupted {
		return passing // the guard has given up
	}
	return guarding
}

func (x *exchange) pass() state {
	a := x.current
	x.release(a)
	if !a.ended {
		return x.stay(x.holdEnds(a))
	}
	x.conclude(a)
	return done
}
