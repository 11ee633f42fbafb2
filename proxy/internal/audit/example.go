package audit

import (
	"fmt"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/page"
	"glossa/policies"
	"glossa/proxy/internal/record"
	"glossa/proxy/internal/review"
)

const (
	// lastTurns is how many turns an example keeps, besides the first.
	lastTurns = 4
	// maxOpening and maxChange are in characters.
	maxOpening, maxChange = 50, 2000
)

// example copies what is shown of the finding, so that the rest of its text can go.
func (f *finding) example(number int) *Example {
	e := &Example{
		Place: f.Place, Model: f.facts.Model, Template: f.facts.Template, number: number,
		Expected: policies.FormatLanguage(f.facts.Expected), Certainty: f.facts.Certainty(), Rule: f.facts.Rule,
		Verdict: f.verdict, Fault: f.fault.Kind, Action: f.action(), Changes: f.changes(),
	}
	answer := f.shownAnswer()
	e.Found = answer.Found
	for _, reason := range f.plan.Reasons {
		if reason.Fired {
			e.EditedBy = append(e.EditedBy, reason.Policy)
		}
	}
	e.Text = review.NewExchange(&f.facts.Reading, []review.Answer{answer})
	surplus := len(e.Text.Messages) - 1 - lastTurns
	if surplus > 0 {
		e.Text.Messages = slices.Delete(e.Text.Messages, 1, 1+surplus)
		e.Text.Omitted += surplus
	}
	return e
}

// shownAnswer copies the answer's text, less its reasoning.
func (f *finding) shownAnswer() review.Answer {
	attempt := record.Attempt{Verdict: f.verdict, Fault: f.fault.Kind}
	if f.fault.Found != detect.Unknown {
		attempt.Found = f.fault.Found.String()
	}
	start, _ := f.judge.Answer()
	return review.NewAnswer(attempt, f.judge.Text()[start:], f.fault.Offset-start, true)
}

func (f *finding) changes() (changes []Change) {
	add := func(what, text string) {
		if text != "" {
			changes = append(changes, Change{what, page.Shorten(text, maxChange)})
		}
	}
	edits := f.plan.Edits(f.facts, f.plan.First)
	if edits.Rewrite != nil {
		add("replace the prompt with", edits.Rewrite.Text)
	}
	add("add before the last turn", edits.Before)
	add("add after the last turn", edits.After)
	for _, example := range edits.Examples {
		add("add an example", example.Question+"\n\n"+example.Answer)
	}
	add("first have the model translate", f.plan.Pivot)
	add("ask another model", edits.Model)
	if edits.Temperature != 0 {
		add("set the temperature to", fmt.Sprint(edits.Temperature))
	}
	if edits.MaxTokens != 0 {
		add("limit the tokens to", fmt.Sprint(edits.MaxTokens))
	}
	return changes
}

// templateOpening returns the first words of the request's template, by which an operator knows it.
func (f *finding) templateOpening() string {
	if f.facts.Template == "" || len(f.learnt.Spans) == 0 {
		return ""
	}
	span := f.learnt.Spans[0]
	text := f.Request.Messages[span.Message].Parts[span.Part].String()[span.Start:span.End]
	return page.Shorten(strings.Join(strings.Fields(text), " "), maxOpening)
}
