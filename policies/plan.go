// Package policies turns the facts of a request into a plan: edits to the request, checks on
// the answer, and a ladder of retries. Nothing here does I/O, and the same facts always give
// the same plan.
package policies

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/judge"
)

// A Plan is decisions as data. The zero plan changes and holds nothing.
type Plan struct {
	// First is the first attempt.
	First Rung
	// Hold, if set, lets the loop hold text back. Without it the answer is only judged.
	Hold *Hold
	// Ladder lists the attempts to make, in order, while the answer is in the wrong language from its start.
	Ladder []Rung
	// FormLadder is the same for an answer that fails its task's check.
	FormLadder []Rung
	// Repair continues an answer that went wrong after a good start, at most Repairs times.
	Repair  Rung
	Repairs int
	// Pivot, if set, is a prompt to send first. Its answer helps with the request; see WithPivot.
	Pivot string
	// Reasons has an entry for each policy that acted, or had cause to and did not.
	Reasons []Reason

	common
	// guardsLanguage and guardsForm say which faults are acted on.
	guardsLanguage, guardsForm bool
	// asksAgainIfNotStated makes "the passage does not say" a failed check.
	asksAgainIfNotStated bool
	// spellings maps what the model may answer, folded, to the app's label.
	spellings map[string]string
}

// common are the edits that every attempt shares.
type common struct {
	// instructedIn is the language that the task is now put in, if a policy chose one.
	instructedIn detect.Language
	// askedLabels are the labels that the model is asked for, if they are not the app's.
	askedLabels []string
	rewrite     *wire.Rewrite
	// restatement is our wording of the task, and aid is more that the model should know.
	restatement, aid string
	examples         []wire.Exchange
	model            string
	maxTokens        int
}

// A Hold bounds what a plan may cost the client in time.
type Hold struct {
	// Deadline is how long a wrong answer waits for a replacement to start well.
	Deadline time.Duration
	// Time and Bytes bound how long, and how much, doubtful text is held.
	Time  time.Duration `koanf:"hold_time"`
	Bytes int           `koanf:"hold_bytes"`
}

func defaultHold() Hold { return Hold{Deadline: 30 * time.Second, Time: 3 * time.Second, Bytes: 2048} }

// A Rung is one attempt of a plan.
type Rung struct {
	Move Move `json:"move"`
	// Reminder is added to the last user turn.
	Reminder string `json:"reminder,omitempty"`
	// Constrain confines the answer to the expected script, where the server can.
	Constrain bool `json:"constrain_script,omitempty"`
	// Temperature, unless it is 0, replaces the client's.
	Temperature float64 `json:"temperature,omitempty"`
}

// A Move says what kind of attempt a rung is.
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
	Failover  Move = "failover"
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

// Edits returns how the rung's request differs from the client's, apart from what depends on the server.
func (p *Plan) Edits(facts *Facts, rung Rung) wire.Edits {
	if rung.Move == Unedited {
		return wire.Edits{}
	}
	edits := wire.Edits{Rewrite: p.rewrite, Examples: p.examples, Model: p.model, MaxTokens: p.maxTokens, Temperature: rung.Temperature}
	added := strings.Join(nonEmpty(p.aid, p.restatement, rung.Reminder), "\n\n")
	if added != "" && facts.addsBefore() {
		edits.Before = added
	} else {
		edits.After = added
	}
	return edits
}

// Model returns the model that the plan asks in place of the client's, or "".
func (p *Plan) Model() string { return p.model }

// added returns the sentences of ours that the rung's request holds. An answer must not repeat them.
func (p *Plan) added(rung Rung) []string {
	if rung.Move == Unedited {
		return nil
	}
	added := nonEmpty(p.restatement, rung.Reminder)
	// A weak model parrots a reminder in parts. A shorter clause could be chance, and one of a task could be a label.
	const shortestClause = 20 // bytes
	for clause := range strings.FieldsFuncSeq(rung.Reminder, func(r rune) bool { return strings.ContainsRune(",;，；、،؛", r) }) {
		if clause = strings.TrimSpace(clause); len(clause) >= shortestClause && clause != rung.Reminder && !p.guardsForm {
			added = append(added, clause)
		}
	}
	return added
}

// WithoutOurWords returns an answer to the rung's request, less any exact copy of the sentences that were added to it.
func (p *Plan) WithoutOurWords(rung Rung, answer string) string {
	for _, sentence := range p.added(rung) {
		answer = strings.ReplaceAll(answer, sentence, "")
	}
	return answer
}

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

// Simpler returns the plan to follow when the server refuses this one's first attempt, which an edit may have
// pushed past the context or into a template's objection. It reports false if that attempt edits nothing.
func (p Plan) Simpler() (Plan, bool) {
	switch {
	case len(p.examples) > 0:
		p.examples, p.First.Move = nil, NoExamples
	case p.rewrite != nil || p.maxTokens > 0 || cmp.Or(p.restatement, p.aid, p.model, p.First.Reminder) != "":
		p.common, p.First = common{}, Rung{Move: Unedited}
	default:
		return p, false
	}
	return p, true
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

// LadderFor returns the attempts to make for a kind of fault.
func (p *Plan) LadderFor(kind judge.Kind) []Rung {
	if kind == BrokenForm {
		return p.FormLadder
	}
	return p.Ladder
}
