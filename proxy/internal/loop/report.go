package loop

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/internal/record"
)

// report brings the record up to date.
func (x *exchange) report() {
	if x.Facts == nil || len(x.attempts) == 0 {
		return
	}
	r := x.Record
	r.Attempts, r.Opinions, r.First, r.Delivered = r.Attempts[:0], r.Opinions[:0], judge.Undecided, judge.Undecided
	for _, a := range x.attempts {
		r.Attempts = append(r.Attempts, x.recordOf(a))
	}
	for _, o := range x.opinions {
		q := o.call
		r.Opinions = append(r.Opinions, record.Opinion{
			Found: o.question.Found.String(), Vote: cmp.Or(o.vote, record.Withdrawn),
			Upstream: q.server.Name, Model: cmp.Or(q.server.Model, q.model),
			Status: q.status, Start: q.start, End: q.stop, Cost: x.cost(q),
		})
	}
	if !x.answered() {
		return
	}
	first, a := x.firstAnswer(), x.current
	r.First = x.verdictOn(first)
	r.Delivered = x.verdictOn(a.author())
	r.FirstCheck = first.check()
	r.DeliveredCheck = a.author().check()
	r.CutShort = a.finish == "length"
	r.Empty = a.empty()
	x.countTokens()
}

// answered reports whether a server has begun an answer that is judged.
func (x *exchange) answered() bool { return x.current != nil && x.usable(x.current) }

func (x *exchange) recordOf(a *attempt) record.Attempt {
	entry := record.Attempt{
		Move: a.step.Move, Start: a.start, End: a.stop, Status: a.status,
		Verdict: x.verdictOn(a), Rejected: a.rejected, Used: a.used || (a == x.current && x.answered()),
	}
	if a.server != nil {
		entry.Upstream = a.server.Name
		entry.Model = cmp.Or(a.server.Model, a.model)
	}
	if len(x.attempts) > 1 {
		entry.Cost = x.cost(a)
	}
	fault, _ := a.fault()
	entry.Fault, entry.Offset = fault.Kind, fault.Offset
	if fault.Found != detect.Unknown {
		entry.Found = fault.Found.String()
	}
	return entry
}

// verdictOn returns the judge's verdict, unless that rests on a guess that the model did not confirm, or may
// not be asked about.
func (x *exchange) verdictOn(a *attempt) judge.Verdict {
	if x.contradictsGuess(a) && (a.unconfirmed || !x.Plan.Opinion.Asked) {
		return judge.Undecided
	}
	return a.verdict()
}

// empty reports whether the answer has ended with nothing for the client but reasoning.
func (a *attempt) empty() bool {
	if !a.complete() || a.failed || a.Calls || a.untouchable || a.unjudged {
		return false
	}
	for i := range a.choices {
		if strings.TrimSpace(a.said(i).Text) != "" {
			return false
		}
	}
	return true
}

// An outcome is what a client is told about its answer.
type outcome struct {
	verdict  judge.Verdict
	attempts int
	dropped  wire.Usage
}

func (x *exchange) outcome() outcome {
	return outcome{x.Record.Delivered, len(x.Record.Attempts), x.Record.Dropped.Usage}
}

// sendOutcome ends a guarded stream with an SSE comment, if the outcome is not what its header said. A stream that only
// turned out to be right gets none, and so passes byte for byte.
func (x *exchange) sendOutcome() {
	if !x.replied || !x.streams || x.Plan.Hold == nil || !wire.EndsEvent(x.lastEvent) {
		return
	}
	x.report()
	now, told := x.outcome(), x.told
	x.told = now
	if now.verdict == judge.OK && told.verdict == judge.Undecided {
		told.verdict = judge.OK
	}
	if told.dropped != (wire.Usage{}) {
		told.dropped = now.dropped // a better estimate alone is not worth a comment
	}
	if now == told {
		return
	}
	const format = `glossa {"verdict":%q,"attempts":%d,"dropped_tokens":{"prompt":%d,"completion":%d}}`
	comment := fmt.Appendf(nil, format, now.verdict, now.attempts, now.dropped.Prompt, now.dropped.Completion)
	x.out = append(x.out, x.API.Comment(comment)...)
}

// check returns the result of the task's check, which fails if any choice does.
func (a *attempt) check() (result record.Check) {
	for _, c := range a.choices {
		if passed, checked := policies.Passed(c.judge); checked && !passed {
			return record.Failed
		} else if checked {
			result = record.Passed
		}
	}
	return result
}

// firstAnswer returns the first attempt that was not refused.
func (x *exchange) firstAnswer() *attempt {
	return x.attempts[slices.IndexFunc(x.attempts, func(a *attempt) bool {
		return a == x.current || (!a.superseded && a.step.Move != policies.Pivot && a.status == http.StatusOK)
	})]
}

// finish closes every call, completes the record, and learns from it. Later calls do nothing.
func (x *exchange) finish() {
	if x.finished {
		return
	}
	x.finished = true
	for _, a := range x.calls() {
		a.close()
	}
	if x.timer != nil {
		x.timer.Stop()
	}
	x.showDrafts()
	x.report()
	if x.Facts == nil || !x.answered() {
		return
	}
	if x.Record.Delivered != judge.OffTarget && x.Record.DeliveredCheck != record.Failed {
		x.Record.Withheld = ""
	}
	first := x.firstAnswer()
	if first.finish == "stop" && len(first.choices) > 0 {
		x.Facts.NoteAnswer(&x.Plan, first.choices[0].judge)
	}
	x.learnFailures(first)
	x.learnThinking(x.current)
}

// learnFailures counts an unreminded first answer for or against its prompt. On a guess, it takes
// a learnt template, and only the model's own vote makes a failure.
func (x *exchange) learnFailures(first *attempt) {
	guessed := x.Plan.Opinion != nil
	reminded := first.step.Reminder != "" || x.Plan.RemindsEarlier()
	if reminded || !x.Plan.ActsOn(judge.WrongStart) || (guessed && x.Facts.Template == "") {
		return
	}
	fault, _ := first.fault()
	switch {
	case x.Record.Vote() == policies.Disagrees:
		x.History.noteFirst(x.Facts, firstDisputed)
	case x.Record.First == judge.OK:
		x.History.noteFirst(x.Facts, firstPassed)
	case x.Record.First == judge.OffTarget && (!guessed || x.confirmed(fault.Found)):
		x.History.noteFirst(x.Facts, firstFailed)
	}
}
