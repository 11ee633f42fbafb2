package experiment

import (
	"math"

	"glossa/internal/stats"
)

func (a *analysis) guardrails() []GuardrailResult {
	results := []GuardrailResult{}
	for _, guardrail := range a.definition.Guardrails {
		index := a.metric(guardrail.Metric)
		sums := a.metricSums(index)
		for i := 1; i < len(sums); i++ {
			result := GuardrailResult{Guardrail: guardrail, Arm: a.definition.Arms[i].Name, Standing: Open,
				Allowed: guardrail.Margin + guardrail.Relative*math.Abs(sums[0].Mean())}
			switch result.Harm = a.harm(&a.metrics[index], guardrail, sums[0], sums[i]); {
			case result.Harm == nil:
			case result.Harm.High <= result.Allowed:
				result.Standing = Kept
			case result.Harm.Low > result.Allowed:
				result.Standing = Broken
			}
			results = append(results, result)
		}
	}
	return results
}

// harm returns how much worse than the control an arm is, or nil if that cannot be bounded yet.
// A winner must keep every guardrail, so their number needs no correction.
func (a *analysis) harm(metric *Metric, guardrail Guardrail, control, arm stats.Clusters) *stats.Interval {
	sequential, units := a.sequential(len(a.arms)-1), control.Units+arm.Units
	switch {
	case metric.decidable(control, arm):
		// A relative margin is a share of the control's mean, and as unsure as that is.
		change := stats.Contrast(control, arm)
		change.SE = max(change.SE, math.Hypot(estimate(control).SE*(1+guardrail.Relative), estimate(arm).SE))
		return new(sequential.Interval(change, units).Scale(-metric.gain()))
	case min(control.Units, arm.Units) >= stats.MinUnitsPerArm && (metric.Scale == Rate || metric.Scale == Count) && max(control.Mean(), arm.Mean()) <= 1:
		return new(rareDifference(control, arm, sequential.K(units)).Scale(-metric.gain()))
	}
	return nil
}

// rareDifference bounds the difference of two rates with too few events for a standard error, as errors
// often are. It is Newcombe's interval at the given radius, and takes each unit for one observation,
// which is the most that a unit's requests can have in common.
func rareDifference(control, arm stats.Clusters, radius float64) stats.Interval {
	wilson := func(sums stats.Clusters) stats.Interval {
		return stats.Wilson(int(math.Round(sums.Mean()*float64(sums.Units))), sums.Units, math.Erfc(radius/math.Sqrt2))
	}
	a, b, value := wilson(control), wilson(arm), arm.Mean()-control.Mean()
	return stats.Interval{Value: value, Low: value - math.Hypot(b.Value-b.Low, a.High-a.Value), High: value + math.Hypot(b.High-b.Value, a.Value-a.Low)}
}
