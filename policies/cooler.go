package policies

import (
	"fmt"
	"math"
	"slices"
)

const coolerName = "cooler"

// Cooler lowers the temperature on a retry. It never adds one, since some models refuse the field.
//
// Marchisio et al. (2024) found that a wrong language is likelier when sampling is flat.
// They give no best value; halving is our choice.
type Cooler struct {
	// Factor multiplies the client's temperature.
	Factor float64
}

// Validate implements Policy.
func (c *Cooler) Validate() error {
	if !(c.Factor > 0 && c.Factor < 1) {
		return fmt.Errorf("factor: %v is not between 0 and 1", c.Factor)
	}
	return nil
}

// Apply implements Policy.
func (c *Cooler) Apply(facts *Facts, plan Plan) Plan {
	cooler := math.Round(1000*c.Factor*facts.Request.Temperature) / 1000
	if cooler <= 0 || len(plan.Ladder)+len(plan.FormLadder)+plan.Repairs == 0 {
		return plan
	}
	cool := func(steps []Step) []Step {
		steps = slices.Clone(steps)
		for i := range steps {
			if steps[i].Move == Retry {
				steps[i].Temperature = cooler
			}
		}
		return steps
	}
	plan.Ladder = cool(plan.Ladder)
	plan.FormLadder = cool(plan.FormLadder)
	plan.Repair.Temperature = cooler
	return plan.because(Reason{Policy: coolerName, Why: "a retry gets a lower temperature than the client set"})
}
