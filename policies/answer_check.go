package policies

import (
	"cmp"

	"glossa/internal/detect"
)

const answerCheckName = "answer_check"

// AnswerCheck asks again when a short answer is not of the kind that its task calls for.
//
// Enomoto et al. found 27 to 61% of extracted answers broken in form. They did not retry, and all
// their questions had answers, so asking again after "the passage does not say" is opt-in.
type AnswerCheck struct {
	// Retries is the number of attempts for a failed check. They count among the guard's.
	Retries int
	// NotStated also asks again after "the passage does not say".
	NotStated bool `koanf:"not_stated"`
}

// Validate implements Policy.
func (c *AnswerCheck) Validate() error { return validateAttempts("retries", c.Retries) }

// Apply implements Policy.
func (c *AnswerCheck) Apply(facts *Facts, plan Plan) Plan {
	if !facts.checkable() || !facts.repeatable() || c.Retries == 0 {
		return plan
	}
	reminder := facts.secondRestatement(&plan)
	for range c.Retries {
		plan.FormLadder = append(plan.FormLadder, Step{Move: Retry, Reminder: reminder})
	}
	plan.guardsForm, plan.asksAgainIfNotStated = true, c.NotStated
	const why = "an answer that is not the bare word, span or label is asked for again"
	return plan.holding().because(Reason{Policy: answerCheckName, Why: why})
}

// secondRestatement returns the task in words that the plan has not used, if there are any.
// Without a correction in the pack, that may take a second language.
func (f *Facts) secondRestatement(plan *Plan) string {
	a := &f.Assignment
	instructedIn := cmp.Or(plan.instructedIn, a.Instruction, detect.English)
	if wording := f.Packs.Get(instructedIn).Task(string(f.Task)); wording != nil && wording.Correction != "" {
		return f.withLabels(plan, wording.Correction)
	}
	for _, language := range [...]detect.Language{instructedIn, a.Language} {
		if sentence := f.restatement(plan, language); sentence != "" && sentence != plan.restatement {
			return sentence
		}
	}
	return f.restatement(plan, detect.English)
}
