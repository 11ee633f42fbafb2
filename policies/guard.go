package policies

import (
	"fmt"
	"time"

	"glossa/internal/detect"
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
	// Deadline is how long a wrong answer waits for a replacement to start well.
	Deadline time.Duration
	// HoldTime and HoldBytes bound how long, and how much, doubtful text is held.
	HoldTime  time.Duration `koanf:"hold_time"`
	HoldBytes int           `koanf:"hold_bytes"`
}

func defaultGuard() *Guard {
	return &Guard{Retries: 2, Repairs: 2, Deadline: 30 * time.Second, HoldTime: 3 * time.Second, HoldBytes: 2048}
}

// Validate implements Policy.
func (g *Guard) Validate() error {
	const mostAttempts = 8
	switch {
	case g.Retries < 0 || g.Retries > mostAttempts:
		return fmt.Errorf("retries: %d is not between 0 and %d", g.Retries, mostAttempts)
	case g.Repairs < 0 || g.Repairs > mostAttempts:
		return fmt.Errorf("repairs: %d is not between 0 and %d", g.Repairs, mostAttempts)
	case g.Deadline <= 0:
		return fmt.Errorf("deadline: %s must be above zero", g.Deadline)
	case g.HoldTime <= 0:
		return fmt.Errorf("hold_time: %s must be above zero", g.HoldTime)
	case g.HoldBytes <= 0:
		return fmt.Errorf("hold_bytes: %d must be above zero", g.HoldBytes)
	}
	return nil
}

// Apply implements Policy.
func (g *Guard) Apply(facts *Facts, plan Plan) Plan {
	switch {
	case facts.Expected == detect.Unknown:
		return plan.because(guardName, false, "no single language can be demanded")
	case !facts.steerable():
		return plan.because(guardName, false, "the client wrote the start of the answer itself")
	case !facts.Repeatable:
		return plan.because(guardName, false, "the server runs tools for this request, so it is never asked twice")
	}
	reminder, firm := facts.steering()
	if plan.First.Reminder != "" {
		reminder = firm // the mild one will have been tried
	}
	plan.Guard, plan.remindBefore = g, facts.remindsBefore()
	plan.Repair = Rung{Move: Continue, Reminder: firm, Constrain: true}
	plan.Ladder = g.ladder(reminder, firm, facts.Backstop)
	return plan.because(guardName, false, "an answer in another language is held back and asked for again")
}

// ladder starts with the cheapest change, and ends with the operator's backstop if there is one.
func (g *Guard) ladder(reminder, firm string, backstop Move) []Rung {
	rungs := make([]Rung, g.Retries)
	for i := range rungs {
		switch last := i == len(rungs)-1; {
		case last && backstop == Translate:
			rungs[i] = Rung{Move: Translate}
		case last && backstop == Fallback:
			rungs[i] = Rung{Move: Fallback, Reminder: reminder}
		case i == 0:
			rungs[i] = Rung{Move: Retry, Reminder: reminder}
		default:
			rungs[i] = Rung{Move: Retry, Reminder: firm, Constrain: true}
		}
	}
	return rungs
}
