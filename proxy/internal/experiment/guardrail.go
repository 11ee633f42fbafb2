package experiment

import (
	"math"
	"slices"

	"glossa/internal/stats"
)

// failureMargin is how much more often an arm may fail, unless the experiment says otherwise.
const failureMargin = 0.02

// allGuardrails adds to the listed guardrails those on errors and empty answers, which every winner must keep.
func (d *Definition) allGuardrails() []Guardrail {
	all := slices.Clone(d.Guardrails)
	for _, metric := range []string{Errors, EmptyAnswers} {
		listed := slices.ContainsFunc(all, func(g Guardrail) bool { return g.Metric == metric })
		unknown := metric == EmptyAnswers && slices.ContainsFunc(d.Arms, Arm.unread)
		if !listed && !unknown {
			all = append(all, Guardrail{Metric: metric, Margin: failureMargin})
		}
	}
	return all
}

func (a *analysis) guardrails() []GuardrailResult {
	results := []GuardrailResult{}
	for _, guardrail := range a.definition.allGuardrails() {
		index := a.metric(guardrail.Metric)
		sums := a.metricSums(index)
		for i := 1; i < len(sums); i++ {
			result := GuardrailResult{Guardrail: guardrail, Arm: a.definition.Arms[i].Name, Standing: Open,
				Allowed: guardrail.Margin + guardrail.Relative*math.Abs(sums[0].Mean())}
			result.Harm = a.harm(&a.metrics[index], guardrail.Relative, sums[0], sums[i])
			switch {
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
func (a *analysis) harm(metric *Metric, relative float64, control, arm stats.Clusters) *stats.Interval {
	sequential := a.sequential(len(a.arms) - 1)
	units := control.Units + arm.Units
	switch {
	case metric.decidable(control, arm):
		// A relative margin is a share of the control's mean, and as unsure as that is.
		change := stats.Contrast(control, arm)
		change.SE = max(change.SE, math.Hypot(estimate(control).SE*(1+relative), estimate(arm).SE))
		return new(sequential.Interval(change, units).Scale(-metric.gain()))
	case min(control.Units, arm.Units) < stats.MinUnitsPerArm || min(control.M, arm.M) == 0:
		return nil
	case (metric.Scale == Rate || metric.Scale == Count) && max(control.Mean(), arm.Mean()) <= 1:
		return new(rareDifference(control, arm, sequential.K(units)).Scale(-metric.gain()))
	case stats.Contrast(control, arm).SE == 0: // every unit of both has the same value
		return &stats.Interval{}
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
	below := math.Hypot(b.Value-b.Low, a.High-a.Value)
	above := math.Hypot(b.High-b.Value, a.Value-a.Low)
	return stats.Interval{Value: value, Low: value - below, High: value + above}
}
