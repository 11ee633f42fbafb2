package loop

import (
	"net/http"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/record"
)

// report brings the record's attempts and verdicts up to date.
func (x *exchange) report() {
	r := x.Record
	r.Attempts, r.First, r.Delivered = r.Attempts[:0], judge.Undecided, judge.Undecided
	for _, a := range x.attempts {
		entry := record.Attempt{Move: a.rung.Move, Status: a.status, Verdict: a.verdict(), Used: a.used || a == x.current,
			Start: a.start, End: a.stop}
		if a.server != nil {
			entry.Upstream = a.server.Name
		}
		if fault, ok := a.fault(); ok {
			if entry.Fault, entry.Offset = fault.Kind, fault.Offset; fault.Found != detect.Unknown {
				entry.Found = fault.Found.String()
			}
		}
		r.Attempts = append(r.Attempts, entry)
	}
	if x.current != nil {
		r.First, r.Delivered = x.firstAnswer().verdict(), x.current.verdict()
		r.FirstCheck, r.DeliveredCheck = x.firstAnswer().check(), x.current.check()
		r.CutShort = x.current.finish == "length"
	}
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
		return a == x.current || (!a.void && a.rung.Move != policies.Pivot && a.status == http.StatusOK)
	})]
}

// finish closes every attempt, completes the record, and learns from it.
func (x *exchange) finish() {
	for _, a := range x.attempts {
		a.close()
	}
	if x.timer != nil {
		x.timer.Stop()
	}
	x.showDrafts()
	if x.report(); x.current == nil {
		return
	}
	x.countTokens()
	if x.Record.Delivered != judge.OffTarget && x.Record.DeliveredCheck != record.Failed {
		x.Record.Withheld = ""
	}
	if first := x.firstAnswer(); first.rung.Reminder == "" && x.Plan.ActsOn(judge.WrongStart) {
		x.History.noteFirst(x.Facts, x.Record.First)
	}
	x.learnThinking(x.current)
}

// learnThinking notes whether the model's template opens its reasoning for it.
func (x *exchange) learnThinking(a *attempt) {
	if len(a.choices) == 0 || a.choices[0].judge == nil || a.seam != nil {
		return
	}
	switch {
	case a.choices[0].judge.BareClosingTag():
		if !x.mentions("</think") { // or any user could turn the guard off by dictating the tag
			x.History.noteThinking(x.modelOf(a), true)
		}
	case a.finish == "stop" && !a.reasoned && !x.Asked.ThinkingOff:
		x.History.noteThinking(x.modelOf(a), false)
	}
}

// mentions reports whether anyone but the model wrote text in the conversation.
func (x *exchange) mentions(text string) bool {
	for _, message := range x.Asked.Messages {
		for i := range message.Parts {
			if message.Role != wire.Assistant && strings.Contains(message.Parts[i].String(), text) {
				return true
			}
		}
	}
	return false
}
