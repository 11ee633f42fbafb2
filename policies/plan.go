// Package policies turns the facts of a request into a plan: edits to the request, checks on
// the answer, and a ladder of retries. Nothing here does I/O, and the same facts always give
// the same plan.
package policies

import (
	"time"

	"glossa/policies/judge"
)

// A Plan is decisions as data. The zero plan changes and holds nothing.
type Plan struct {
	// First is the first attempt.
	First Step
	// Hold, if set, lets the loop hold text back. Without it the answer is only judged.
	Hold *Hold
	// Ladder lists the attempts to make, in order, while the answer is in the wrong language from its start.
	Ladder []Step
	// FormLadder is the same for an answer that fails its task's check.
	FormLadder []Step
	// Repair continues an answer that went wrong after a good start, at most Repairs times.
	Repair  Step
	Repairs int
	// Opinion, if set, says that the language is a guess, so that a fault in it needs the model's confirmation.
	Opinion *Opinion
	// Pivot, if set, is a prompt to send first. Its answer helps with the request; see WithPivot.
	Pivot string
	// Reasons has an entry for each policy that acted, or had cause to and did not.
	Reasons []Reason

	sharedEdits
	// unsignedLadder has the reminders that Ladder lacks because the server signs its reasoning over the prompt.
	unsignedLadder []Step
	// guardsLanguage and guardsForm say which faults are acted on.
	guardsLanguage, guardsForm bool
	// asksAgainIfNotStated makes "the passage does not say" a failed check.
	asksAgainIfNotStated bool
	// spellings maps what the model may answer, folded, to the app's label.
	spellings map[string]string
}

// A Hold bounds what a plan may cost the client in time.
type Hold struct {
	// Deadline is how long a wrong answer waits for a replacement to start well.
	Deadline time.Duration
	// Time and Bytes bound how long, and how much, doubtful text is held.
	Time  time.Duration `koanf:"hold_time"`
	Bytes int           `koanf:"hold_bytes"`
}

// An Opinion has the settings of the second opinion.
type Opinion struct {
	// Asked is false if no question is put. Then a guess never overrules the model.
	Asked bool `koanf:"second_opinion"`
	// Wait is how long the answer is held for the model's vote.
	Wait time.Duration `koanf:"opinion_deadline"`
}

func defaultOpinion() Opinion { return Opinion{Asked: true, Wait: 10 * time.Second} }

func defaultHold() Hold { return Hold{Deadline: 30 * time.Second, Time: 3 * time.Second, Bytes: 2048} }

// A Step is one attempt of a plan.
type Step struct {
	Move Move `json:"move"`
	// Reminder is added to the last user turn.
	Reminder string `json:"reminder,omitempty"`
	// Constrain confines the answer to the expected script, where the server can.
	Constrain bool `json:"constrain_script,omitempty"`
	// Temperature, unless it is 0, replaces the client's.
	Temperature float64 `json:"temperature,omitempty"`
}

// A Move says what kind of attempt a step is.
type Move string

// The moves.
const (
	First Move = "first"
	// Pivot asks for a translation into English, before the first attempt.
	Pivot Move = "pivot"
	// NoExamples and Unedited follow an edited request that the server refused. The latter is the client's own.
	NoExamples Move = "no_examples"
	Unedited   Move = "unedited"
	// Failover is the first attempt again, on another server.
	Failover Move = "failover"
	// Ask puts a Question to the model. It is not one of the record's attempts.
	Ask Move = "question"
	// Resend asks again for an answer that was stopped to free a server's only slot, and was not replaced.
	// It also follows begun reasoning that led to no answer.
	Resend    Move = "resend"
	Retry     Move = "retry"
	Fallback  Move = "fallback"
	Translate Move = "translate"
	Continue  Move = "continue"
)

// A Reason says what a policy did. It holds no message text, so it is safe to log.
type Reason struct {
	Policy string `json:"policy"`
	// Fired is set when the policy changed the first attempt's request.
	Fired bool   `json:"edited"`
	Why   string `json:"why"`
	// Evidence is that of the policy table's row, if one decided.
	Evidence string `json:"evidence,omitempty"`
}

func (p Plan) because(reason Reason) Plan {
	p.Reasons = append(p.Reasons, reason)
	return p
}

// holding returns the plan with the default limits on holding, unless it has some.
func (p Plan) holding() Plan {
	if p.Hold == nil {
		hold := defaultHold()
		p.Hold = &hold
	}
	return p
}

// ActsOn reports whether the plan does anything about a kind of fault.
func (p *Plan) ActsOn(kind judge.Kind) bool {
	switch kind {
	case BrokenForm:
		return p.guardsForm
	case judge.Echo:
		return p.Hold != nil
	}
	return p.guardsLanguage
}

// LadderFor returns the attempts to make for a kind of fault. textOnly says that no more than their text will be used.
func (p *Plan) LadderFor(kind judge.Kind, textOnly bool) []Step {
	switch {
	case kind == BrokenForm:
		return p.FormLadder
	case textOnly && p.unsignedLadder != nil:
		return p.unsignedLadder
	}
	return p.Ladder
}
