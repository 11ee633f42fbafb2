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
	why := risk(facts)
	if why == "" || facts.Conversation.Addressee() == nil {
		return plan.because(reminderName, false, "the request is in one language, so it needs no reminder")
	}
	plan.First.Reminder, _ = facts.steering()
	plan.remindBefore = facts.remindsBefore()
	return plan.because(reminderName, true, why)
}

// risk says why the first attempt is likely to miss the language, or returns "".
func risk(facts *Facts) string {
	differs := func(language detect.Language) bool {
		return language != detect.Unknown && language != facts.Expected && !slices.Contains(facts.Also, language)
	}
	switch {
	case differs(facts.Context):
		return "the context is in another language than the answer must be"
	case differs(facts.Instruction):
		return "the instruction is in another language than the answer must be"
	case facts.Failing:
		return "this model's first attempts keep failing in this language"
	}
	return ""
}
