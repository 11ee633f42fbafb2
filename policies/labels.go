package policies

import (
	"glossa/internal/detect"
	"glossa/policies/reading"
	"glossa/policies/table"
)

const labelsName = "labels"

// Labels puts a classification in its labels' language, and gives the app its labels back as it spelt them.
//
// Enomoto et al. found that instructions work best in the language of the labels, by about two
// points of macro-F1 on two-way reviews. Base models did not follow that rule.
type Labels struct{}

// Validate implements Policy.
func (*Labels) Validate() error { return nil }

// Apply implements Policy.
func (*Labels) Apply(facts *Facts, plan Plan) Plan {
	a := &facts.Assignment
	if a.Task != reading.Classify || !a.short() || !facts.open() {
		return plan
	}
	if facts.canRespell() {
		plan = facts.respell(plan)
	}
	choice := a.Choice.Instruction
	switch {
	case plan.instructedIn != detect.Unknown:
		return plan
	case choice.Value != table.Labels:
		return plan.because(Reason{
			Policy: labelsName, Why: "the policy table does not align this model's instructions",
			Evidence: choice.Evidence(),
		})
	default:
		return facts.instruct(plan, a.LabelLanguage, Reason{Policy: labelsName, Evidence: choice.Evidence()})
	}
}
