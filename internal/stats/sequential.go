package stats

import "math"

const (
	// DefaultHorizon is the number of units at which a decision is expected, unless an experiment says otherwise.
	DefaultHorizon = 5000
	// MinUnitsPerArm holds back decisions while the normal approximation is poor.
	MinUnitsPerArm = 100
	// MinOutcomes does the same for a rate close to 0 or 1.
	MinOutcomes = 10
)

// Sequential gives intervals and p-values that stay valid however often they are read: the asymptotic
// confidence sequence of Waudby-Smith et al., in GrowthBook's form. In its methods, units counts both arms together.
// The zero value uses Alpha and DefaultHorizon.
type Sequential struct {
	Alpha float64
	// Horizon is the number of units near which the interval is tightest. Fix it before the experiment starts.
	Horizon int
}

// K returns what takes the place of Z: the interval's radius in standard errors.
func (s Sequential) K(units int) float64 {
	q, alpha := s.information(units), s.alpha()
	return math.Sqrt((1 + 1/q) * math.Log((1+q)/(alpha*alpha)))
}

// Interval returns the always-valid interval around a difference.
func (s Sequential) Interval(difference Estimate, units int) Interval {
	return around(difference.Value, s.K(units)*difference.SE)
}

// P returns the always-valid p-value, which is under alpha just when Interval leaves out zero.
// With no variation it is 1.
func (s Sequential) P(difference Estimate, units int) float64 {
	if difference.SE == 0 {
		return 1
	}
	z, q := difference.Value/difference.SE, s.information(units)
	return min(1, math.Sqrt(1+q)*math.Exp(-z*z*q/(2*(1+q))))
}

func (s Sequential) alpha() float64 {
	if s.Alpha == 0 {
		return Alpha
	}
	return s.Alpha
}

// information is the number of units times the tuning constant λ.
func (s Sequential) information(units int) float64 {
	horizon, twoLogs := s.Horizon, -2*math.Log(s.alpha())
	if horizon == 0 {
		horizon = DefaultHorizon
	}
	return float64(max(units, 1)) * (twoLogs + math.Log(1+twoLogs)) / float64(horizon)
}

// Decidable reports whether two arms hold enough for Sequential to be trusted: MinUnitsPerArm each, and some
// variation within or between them.
func Decidable(a, b Clusters) bool {
	return min(a.Units, b.Units) >= MinUnitsPerArm && min(a.M, b.M) > 0 && Contrast(a, b).SE > 0
}

// RateDecidable is Decidable for observations that are 0 or 1. It also wants MinOutcomes of each, over both arms.
func RateDecidable(a, b Clusters) bool {
	ones, all := a.Y+b.Y, a.M+b.M
	return Decidable(a, b) && min(ones, all-ones) >= MinOutcomes
}
