package stats

import "gonum.org/v1/gonum/mathext"

const (
	// MismatchP is GrowthBook's threshold for a sample-ratio mismatch. It is strict because the check is read often.
	MismatchP = 0.001
	// MaxCrossover is the share of units that may appear in more than one arm before a report warns.
	MaxCrossover = 0.01
)

// Ratio is the outcome of the sample-ratio check.
type Ratio struct {
	ChiSquared float64 `json:"chi_squared"`
	P          float64 `json:"p"`
}

// Mismatch reports whether assignment or recording is broken, in which case no winner may be named.
func (r Ratio) Mismatch() bool { return r.P < MismatchP }

// SampleRatio tests each arm's number of units (not requests) against its relative weight.
// An arm of weight zero is left out if it is empty, and is a certain mismatch if not.
func SampleRatio(units []int, weights []float64) Ratio {
	total, allWeight := float64(sum(units)), sum(weights)
	chiSquared, arms := 0.0, 0
	for i, observed := range units {
		if expected := total * weights[i] / allWeight; expected > 0 {
			chiSquared += (float64(observed) - expected) * (float64(observed) - expected) / expected
			arms++
		} else if observed > 0 {
			return Ratio{}
		}
	}
	if arms < 2 {
		return Ratio{P: 1}
	}
	return Ratio{chiSquared, mathext.GammaIncRegComp(float64(arms-1)/2, chiSquared/2)}
}
