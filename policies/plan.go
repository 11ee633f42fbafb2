// Package policies turns the facts of a request into a plan: edits to the request, checks on
// the answer, and a ladder of retries. Nothing here does I/O, and the same facts always give
// the same plan.
package policies

import (
	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// Facts are all that a policy may go by.
type Facts struct {
	reading.Reading
	Packs *pack.Library
	Model string
	// Failing is set when the model's first attempts keep missing the expected language.
	Failing bool
	// Repeatable is unset when asking twice would do something twice, such as a paid search.
	Repeatable bool
	// Backstop is Fallback or Translate if the operator configured one, and empty otherwise.
	Backstop Move
}

// steerable reports whether there is a language to hold the model to. A client that writes
// the start of the answer itself has already chosen one.
func (f *Facts) steerable() bool {
	messages := f.Conversation.Messages
	return f.Expected != detect.Unknown && messages[len(messages)-1].Role != wire.Assistant
}

// A Plan is decisions as data. The zero plan changes and holds nothing.
type Plan struct {
	// First is the first attempt.
	First Rung
	// Guard, if set, holds doubtful text back. Without it the answer is only judged.
	Guard *Guard
	// Ladder lists the attempts to make, in order, while the answer is wrong from its start.
	Ladder []Rung
	// Repair is the attempt that continues an answer which went wrong after a good start.
	Repair Rung
	// Reasons has an entry for each policy that acted or chose not to.
	Reasons []Reason

	// remindBefore puts reminders before the user's text, and not after it.
	remindBefore bool
}

// A Rung is one attempt of a plan.
type Rung struct {
	Move Move `json:"move"`
	// Reminder is added to the last user turn.
	Reminder string `json:"reminder,omitempty"`
	// Constrain confines the answer to the expected script, where the server can.
	Constrain bool `json:"constrain_script,omitempty"`
}

// A Move says what kind of attempt a rung is.
type Move string

// The moves.
const (
	First Move = "first"
	// Unedited sends the client's own request, after the server refused an edited one.
	Unedited  Move = "unedited"
	Retry     Move = "retry"
	Fallback  Move = "fallback"
	Translate Move = "translate"
	Continue  Move = "continue"
)

// A Reason says what a policy did. Why is fixed text, so it is safe to log.
type Reason struct {
	Policy string `json:"policy"`
	// Fired is set when the policy changed the first attempt's request.
	Fired bool   `json:"edited"`
	Why   string `json:"why"`
}

func (p Plan) because(policy string, fired bool, why string) Plan {
	p.Reasons = append(p.Reasons, Reason{policy, fired, why})
	return p
}

// Edits returns how the rung's request differs from the client's, apart from what depends on the server.
func (p *Plan) Edits(rung Rung) wire.Edits {
	if p.remindBefore {
		return wire.Edits{Before: rung.Reminder}
	}
	return wire.Edits{After: rung.Reminder}
}

// Added returns the sentences of ours that the rung's request holds. An answer must not repeat them.
func (p *Plan) Added(rung Rung) []string {
	if rung.Reminder == "" {
		return nil
	}
	return []string{rung.Reminder}
}

// Simpler returns the attempt to make when the server refuses rung's request, which an edit may have
// pushed past the context or into a template's objection. It reports false if rung edits nothing.
func (p *Plan) Simpler(rung Rung) (Rung, bool) {
	return Rung{Move: Unedited}, rung.Reminder != ""
}
