package loop

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"glossa/policies"
	"glossa/policies/judge"
)

// shortRead is how long a faulty answer is read on before a call is paid for. A filter's verdict
// or a closing think tag may be just behind.
const shortRead = 20 * time.Millisecond

// retryState is what has been tried about the answer's faults.
type retryState struct {
	steps, repairs int
	// triedUnedited is set once the client's own request has been sent after an echo.
	triedUnedited    bool
	keepsTemperature bool
	// rejections counts the replacements that failed since the current attempt's fault was found.
	rejections int
	// faultAt is when that was, and deadline when the search for a replacement ends.
	faultAt, deadline time.Time
	// heldSince is when the first text that turned out wrong arrived.
	heldSince time.Time
}

// An obstacle says why no replacement is asked for. Records and metrics show it.
type obstacle string

const (
	noObstacle obstacle = ""
	// exhausted means that the ladder or the time is used up. The attempts in the record show that.
	exhausted obstacle = "exhausted"
	// alreadySent means that the client has text which no replacement could go on from.
	alreadySent obstacle = "already_sent"
	// tooSlow means that a replacement would take longer than the deadline allows.
	tooSlow obstacle = "too_slow"
	// mayCallTool means that the answer has not ended in time, and may yet call a tool.
	mayCallTool obstacle = "may_call_tool"
	// fixedText means that the answer must be kept, and that no other text can be written into it.
	fixedText  obstacle = "fixed_text"
	throttled  obstacle = "throttled"
	overloaded obstacle = "overloaded"
	noMemory   obstacle = "memory"
)

// foundFault reports whether any attempt has had a fault that the guard acted on.
func (x *exchange) foundFault() bool { return !x.faultAt.IsZero() }

func (x *exchange) noteFault(a *attempt) {
	x.faultAt, x.rejections = x.now, 0
	if x.deadline.IsZero() || x.spoke { // once text flows, each stall is a wait of its own
		x.deadline = x.now.Add(x.Plan.Hold.Deadline)
	}
	for _, p := range a.queue {
		if x.heldSince.IsZero() && p.text != "" {
			x.heldSince = p.at
		}
	}
}

// nextStep returns the next attempt to make for a's fault, or what stands in the way of any.
// It passes over the steps of the ladder that cannot be taken.
func (x *exchange) nextStep(a *attempt) (policies.Step, obstacle) {
	var skipped obstacle
	for {
		step, obstacle := x.plannedStep(a)
		if obstacle != noObstacle {
			return step, cmp.Or(skipped, obstacle)
		}
		skipped = x.obstacleTo(a, step)
		if skipped == noObstacle {
			return step, noObstacle
		}
		x.count(step)
	}
}

// plannedStep returns what the plan has next for a's fault.
func (x *exchange) plannedStep(a *attempt) (policies.Step, obstacle) {
	fault, _ := a.fault()
	echo := fault.Kind == judge.Echo
	ladder := x.Plan.LadderFor(fault.Kind, x.inPlace(a))
	repairable := x.canRepair(a) && x.cutBefore(a, fault) != nil
	restartable := x.restartable(a)
	blocked := x.obstacleToAny(a)
	switch {
	case blocked != noObstacle:
		return policies.Step{}, blocked
	case echo && restartable && !x.triedUnedited && !x.Once:
		return policies.Step{Move: policies.Unedited}, noObstacle
	case echo && repairable:
		return policies.Step{Move: policies.Continue}, noObstacle
	case repairable:
		return x.Plan.Repair, noObstacle
	case restartable && x.steps < len(ladder):
		return ladder[x.steps], noObstacle
	case !restartable && len(x.attempts) == 1:
		return policies.Step{}, alreadySent
	}
	return policies.Step{}, exhausted
}

// obstacleToAny returns what rules out every replacement of a, whatever the plan has.
func (x *exchange) obstacleToAny(a *attempt) obstacle {
	timeIsUp := !x.now.Before(x.deadline)
	switch {
	case x.stopped():
		return exhausted
	case x.Asked.Tools && !a.ended && (a.full() || timeIsUp):
		return mayCallTool
	case timeIsUp:
		return exhausted
	case x.inPlace(a) && !x.revisable(a):
		return fixedText
	}
	return noObstacle
}

// restartable reports whether the client has nothing that a new answer would contradict.
func (x *exchange) restartable(a *attempt) bool {
	return !x.begun || (!x.spoke && (len(a.choices) == 1 || a.sent == 0))
}

// obstacleTo returns what keeps the step from being taken now.
func (x *exchange) obstacleTo(a *attempt, step policies.Step) obstacle {
	if x.rejections == 0 && !x.History.mayRetry(x.Facts) {
		return throttled
	}
	if step.Move == policies.Translate {
		if a.readable() || x.translatable(a) {
			return noObstacle
		}
		return exhausted
	}
	server, fallback := x.serverFor(a, step)
	model := x.Plan.Model()
	if fallback {
		model = x.FallbackModel
	}
	switch {
	case server == nil:
		return exhausted
	case x.History.overloaded(server, cmp.Or(server.Model, model, x.Facts.Model)):
		return overloaded
	case !fallback && x.now.Add(x.timeToReplace(a, step)).After(x.deadline):
		return tooSlow
	case !x.Lease.Take(len(x.Body)):
		return noMemory
	}
	x.Lease.Give(len(x.Body)) // the call borrows it when it is made
	return noObstacle
}

// timeToReplace estimates, by what a took, how long the same model takes until its replacement can be judged.
// A stream's wait for its first token is left out, since the prompt is in the server's cache by now.
func (x *exchange) timeToReplace(a *attempt, step policies.Step) time.Duration {
	flows := a.streamed && !x.inPlace(a)
	switch {
	case a.streamed && a.callsBesideText():
		return a.callsAt.Sub(a.firstToken)
	case a.streamed && !flows && !a.ended:
		return x.now.Sub(a.firstToken) // all of it must come, and it is at least as long
	case flows && step.Move == policies.Continue:
		return 0
	case flows:
		return x.heldSince.Sub(a.firstToken) // the time that it spent on reasoning
	case step.Move == policies.Continue:
		text, _ := a.text()
		fault, _ := a.fault()
		return a.stop.Sub(a.start) / time.Duration(len(text)) * time.Duration(len(text)-fault.Offset)
	}
	return a.stop.Sub(a.start)
}

// count notes the step as tried.
func (x *exchange) count(step policies.Step) {
	switch step.Move {
	case policies.Unedited:
		x.triedUnedited = true
	case policies.Continue:
		x.repairs++
	default:
		x.steps++
	}
}

// readOnUntil returns how long to read the faulty attempt before acting on it, if it does not end sooner.
func (x *exchange) readOnUntil(a *attempt, step policies.Step, blocked obstacle) time.Time {
	fault, _ := a.fault()
	switch {
	case blocked != noObstacle && fault.Kind == judge.Echo:
		return x.faultAt.Add(x.Plan.Hold.Time) // for the rest of the echo, to take it out
	case blocked != noObstacle:
		return x.now
	case x.Asked.Tools, step.Move == policies.Translate:
		return x.deadline // only its end shows that it calls no tool, and only all of it can be translated
	}
	return x.faultAt.Add(shortRead)
}

// reject notes why b did not replace the current attempt, and keeps the next from being refused for the same cause.
func (x *exchange) reject(b *attempt, loss policies.Loss) {
	x.rejections++
	b.rejected = cmp.Or(loss, late)
	x.learnContinuing(b)
	switch {
	case b.status == http.StatusOK:
	case b.step.Temperature > 0 && b.status == http.StatusBadRequest:
		x.keepsTemperature = true // reasoning models take no value but their own
	case b.step.Move == policies.Continue:
		x.repairs = x.Plan.Repairs
	}
}

func (x *exchange) noteGivingUp(cause obstacle) {
	if cause != exhausted {
		x.Record.Withheld = string(cause)
	}
	if x.rejections > 0 && !x.stopped() {
		x.History.noteRetry(x.Facts, false)
	}
}

// dropEcho takes our own sentences out of an answer that must go as it is. Without Glossa they would not be there.
func (x *exchange) dropEcho(a *attempt) {
	fault, _ := a.fault()
	if fault.Kind != judge.Echo {
		return
	}
	text, _ := a.text()
	replaceText(a.queue, 0, a.streamed, text[:min(a.sent, len(text))], func(unsent string) string {
		rest := x.Plan.WithoutOurWords(a.step, unsent)
		if x.spoke || strings.TrimSpace(rest) != "" {
			return rest
		}
		return unsent
	})
}
