package experiment

import (
	"math"

	"glossa/internal/stats"
)

// compare sets each arm against the control in every member of a family, and corrects for the
// family's size: p-values by Holm's method, and intervals by sharing alpha out evenly.
func (a *analysis) compare(metric *Metric, family ...[]stats.Clusters) [][]Result {
	type test struct {
		result       *Result
		control, arm stats.Clusters
	}
	var tests []test
	results := make([][]Result, len(family))
	for member, sums := range family {
		results[member] = make([]Result, len(sums))
		for i, arm := range sums {
			results[member][i] = describe(a.definition.Arms[i].Name, arm)
			if i > 0 && metric.decidable(sums[0], arm) {
				tests = append(tests, test{&results[member][i], sums[0], arm})
			}
		}
	}
	// An arm that is still too small to test keeps its share of alpha, which it will use later.
	p := make([]float64, max(len(tests), len(a.arms)-1))
	sequential := a.sequential(len(p))
	for i := range p {
		p[i] = 1
	}
	for i, t := range tests {
		change := stats.Contrast(t.control, t.arm)
		units := t.control.Units + t.arm.Units
		p[i] = sequential.P(change, units)
		t.result.Difference = new(sequential.Interval(change, units))
	}
	for i, corrected := range stats.Holm(p)[:len(tests)] {
		tests[i].result.conclude(metric, corrected)
	}
	return results
}

func (a *analysis) sequential(comparisons int) stats.Sequential {
	return stats.Sequential{Alpha: stats.Alpha / float64(comparisons), Horizon: a.definition.Horizon}
}

func describe(arm string, sums stats.Clusters) Result {
	result := Result{Arm: arm, Units: sums.Units, Observations: int(math.Round(sums.M))}
	if sums.M > 0 {
		result.Mean = new(sums.Mean())
	}
	return result
}

func (r *Result) conclude(metric *Metric, p float64) {
	r.P = &p
	switch {
	case p >= stats.Alpha, r.Difference.Contains(0): // a finding must agree with the interval beside it
	case r.Difference.Value*metric.gain() > 0:
		r.Finding = Better
	default:
		r.Finding = Worse
	}
}

func (metric *Metric) decidable(control, arm stats.Clusters) bool {
	switch metric.Scale {
	case Rate:
		return stats.RateDecidable(control, arm)
	case Count:
		return stats.Decidable(control, arm) && control.Y+arm.Y >= stats.MinOutcomes
	}
	return stats.Decidable(control, arm)
}

func estimate(sums stats.Clusters) stats.Estimate {
	e, _ := sums.Estimate() // under two units it has no error, and nothing is decidable
	return e
}
