package policies

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

const labelPivotName = "label_pivot"

// LabelPivot asks for a classification in English with English labels, and maps the answer back.
//
// In the tables of Enomoto et al. English labels lead by about 13 points of macro-F1. That may
// come from their scoring by first tokens, so no built-in row turns this on.
type LabelPivot struct {
	When When
}

// Validate implements Policy.
func (l *LabelPivot) Validate() error { return l.When.validate() }

// Apply implements Policy.
func (l *LabelPivot) Apply(facts *Facts, plan Plan) Plan {
	a := &facts.Assignment
	on, evidence := l.When.decide(a.Choice.LabelPivot)
	if !on || !a.Firm() || a.Task != reading.Classify || len(a.Labels) < 2 || !facts.open() {
		return plan
	}
	reason := Reason{Policy: labelPivotName, Evidence: evidence}
	pivoted := plan
	pivoted.askedLabels = facts.englishLabels()
	switch {
	case a.LabelLanguage == detect.English:
		reason.Why = "the labels are English already"
	case !facts.canRespell():
		reason.Why = "the answer is not a bare label or free JSON, so it could not be mapped back"
	case pivoted.askedLabels == nil:
		reason.Why = "some label has no known English counterpart"
	case a.Match.Prompt == nil:
		return facts.pivotOwnWords(facts.respell(pivoted), reason)
	case a.Match.Prompt.Wordings[detect.English] == nil:
		reason.Why = "the registered prompt has no English wording"
	default:
		pivoted = facts.instruct(facts.respell(pivoted), detect.English, reason)
		if pivoted.rewrite != nil {
			return pivoted
		}
		reason.Why = "the registered prompt does not say which English label stands for which of the app's"
	}
	return plan.because(reason)
}

// pivotOwnWords keeps the app's words, and says which English label stands for which of its own.
func (f *Facts) pivotOwnWords(plan Plan, reason Reason) Plan {
	pairs := make([]string, len(plan.askedLabels))
	for i, english := range plan.askedLabels {
		pairs[i] = english + " for " + f.Assignment.Labels[i]
	}
	plan.aid = "Write the label in English: " + listLabels(pairs) + "."
	if f.Assignment.Bare && !f.Assignment.allowsMore() {
		plan.restatement = f.restatement(&plan, detect.English)
	}
	plan.instructedIn = detect.English
	reason.Fired = true
	reason.Why = "the task is restated in English, with English labels"
	return plan.because(reason)
}

// englishLabels returns a distinct English counterpart for each of the app's labels, or nil.
func (f *Facts) englishLabels() (english []string) {
	a := &f.Assignment
	for _, label := range a.Labels {
		counterpart, known := f.recogniser.English(label)
		if p := a.Match.Prompt; p != nil && p.Labels[detect.English] != nil {
			if i := p.LabelIndex(label, a.LabelLanguage); i >= 0 {
				counterpart, known = p.Labels[detect.English][i], true
			}
		}
		isSame := func(other string) bool { return strings.EqualFold(other, counterpart) }
		if !known || slices.ContainsFunc(english, isSame) {
			return nil
		}
		english = append(english, counterpart)
	}
	return english
}
