package stats

import "math"

const (
	// powerZ is the normal quantile for 80% power.
	powerZ = 0.841621
	// maxUnits is where a plan stops being one: no experiment gets this many.
	maxUnits = 1e9
)

// UnitsPerArm returns how many units each of two arms needs to show a difference of effect with 80% power,
// under peeking. Variance is the sum of the arms' variances per unit: p(1-p) for a rate, or units times SE² from data.
// If the effect is too small for any experiment, ok is false.
func (s Sequential) UnitsPerArm(effect, variance float64) (units int, ok bool) {
	// K depends on the answer, but only weakly, so that repeating the estimate settles it.
	const steps = 32
	units = MinUnitsPerArm
	for range steps {
		units, ok = unitsFor(s.K(2*units), variance, effect)
		if !ok {
			return 0, false
		}
		units = max(units, MinUnitsPerArm)
	}
	return units, true
}

func unitsFor(radius, variance, effect float64) (int, bool) {
	units := math.Ceil((radius + powerZ) * (radius + powerZ) * variance / (effect * effect))
	if math.IsNaN(units) || units > maxUnits {
		return 0, false
	}
	return int(units), true
}
