package policies

import (
	"slices"

	"glossa/internal/detect"
)

const reminderName = "reminder"

// Reminder adds one sentence that names the expected language to a risky request.
//
// The Thai case study of language confusion found that wrong-language answers soar when the
// context and the wanted output differ in language. It measured English and Thai on models of
// 7 to 9B, and did not test a reminder; that one helps is our own finding to make.
type Reminder struct{}

// Validate implements Policy.
func (*Reminder) Validate() error { return nil }

// Apply implements Policy.
func (*Reminder) Apply(facts *Facts, plan Plan) Plan {
	if !facts.steerable() {
		return plan
	}
	reason := Reason{Policy: reminderName, Why: risk(facts)}
	switch {
	case facts.followsContent():
		return plan
	case reason.Why == "" && (plan.rewrite != nil || plan.restatement != "") && plan.instructedIn != facts.Expected:
		reason.Why = "the prompt is now in another language than the answer must be"
	case reason.Why == "" || facts.Request.Addressee() == nil:
		reason.Why = "the request is in one language, so it needs no reminder"
		return plan.because(reason)
	}
	reminder, firm := facts.steering()
	plan.First.Reminder, reason.Fired = reminder, true
	if len(plan.Ladder) > 0 && plan.Ladder[0].Move == Retry {
		plan.Ladder = slices.Clone(plan.Ladder)
		plan.Ladder[0].Reminder = firm // the mild one will have been tried
	}
	return plan.because(reason)
}

// risk says why the first attempt is likely to miss the language, or returns "".
func risk(facts *Facts) string {
	differs := func(language detect.Language) bool {
		return language != detect.Unknown && language != facts.Expected && !slices.Contains(facts.Also, language)
	}
	switch {
	case facts.unseen != "":
		return facts.unseen
	case differs(facts.Context):
		return "the context is in another language than the answer must be"
	case differs(facts.Instruction):
		return "the instruction is in another language than the answer must be"
	case facts.Failing:
		return "this model's first attempts keep failing in this language"
	}
	return ""
}
