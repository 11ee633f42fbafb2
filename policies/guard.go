package policies

import (
	"cmp"
	"fmt"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

const guardName = "guard"

// Guard holds doubtful text back, and asks again when the answer is in the wrong language.
//
// Marchisio et al. (2024) showed that models often answer in the wrong language, and Richburg
// and Carpuat suggest backing off to a translation model when they do. Neither measured retries.
type Guard struct {
	// Retries is the length of the ladder.
	Retries int
	// Repairs bounds how often one answer is cut and continued.
	Repairs int
	Hold    `koanf:",squash"`
	Opinion `koanf:",squash"`
}

// Validate implements Policy.
func (g *Guard) Validate() error {
	switch {
	case g.Deadline <= 0:
		return fmt.Errorf("deadline: %s must be above zero", g.Deadline)
	case g.Time <= 0:
		return fmt.Errorf("hold_time: %s must be above zero", g.Time)
	case g.Wait <= 0:
		return fmt.Errorf("opinion_deadline: %s must be above zero", g.Wait)
	case g.Bytes <= 0:
		return fmt.Errorf("hold_bytes: %d must be above zero", g.Bytes)
	}
	return cmp.Or(validateAttempts("retries", g.Retries), validateAttempts("repairs", g.Repairs))
}

// Apply implements Policy.
func (g *Guard) Apply(facts *Facts, plan Plan) Plan {
	reason := Reason{Policy: guardName}
	guessed := facts.Certainty() == reading.Guess
	if facts.Assignment.short() {
		plan.Hold = &g.Hold // its limits serve the task's policies too
	}
	switch {
	case facts.Expected == detect.Unknown:
		reason.Why = "no single language can be demanded"
	case !facts.open():
		reason.Why = "the client wrote the start of the answer itself"
	case !facts.repeatable():
		reason.Why = "this request can have effects on the server, so it is never sent twice"
	case guessed && !g.Asked:
		plan.Opinion = &g.Opinion
		reason.Why = "the language is a guess and second opinions are off, so the model's choice stands"
	default:
		reminder, firm := facts.steering()
		plan.Hold = &g.Hold
		plan.guardsLanguage = true
		plan.Ladder = g.ladder(facts, reminder)
		plan.Repair, plan.Repairs = Step{Move: Continue, Reminder: firm, Constrain: true}, g.Repairs
		reason.Why = "an answer in another language is held back and asked for again"
		if guessed {
			plan.Opinion = &g.Opinion
			reason.Why = "an answer in another language is asked for again if the model agrees with the guess"
		}
	}
	return plan.because(reason)
}

// ladder starts with the cheapest change, and ends with the operator's backstop if there is one.
func (g *Guard) ladder(facts *Facts, reminder string) []Step {
	steps := make([]Step, g.Retries)
	for i := range steps {
		last := i == len(steps)-1
		switch {
		case last && facts.HasFallback:
			steps[i] = Step{Move: Fallback, Reminder: reminder}
		case last && facts.HasTranslator && !facts.Assignment.short():
			steps[i] = Step{Move: Translate}
		case i == 0:
			steps[i] = Step{Move: Retry, Reminder: reminder}
		default:
			steps[i] = Step{Move: Retry, Reminder: facts.inBothLanguages(), Constrain: true}
		}
	}
	return steps
}
