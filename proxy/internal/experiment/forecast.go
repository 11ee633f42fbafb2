package experiment

import (
	"cmp"
	"math"

	"glossa/internal/stats"
)

// moreUnits estimates how many more units an arm needs to be told from the control, and says on what basis.
func (a *analysis) moreUnits(r *Report, arm int) (units int, basis string) {
	sums := a.metricSums(a.primary)
	weights := a.definition.Weights()
	have := float64(r.Units())
	control, other := sums[0], sums[arm]
	change := stats.Contrast(control, other)
	// Some units give no observation, as when feedback is rare. This many are enrolled for each that does.
	enrolled := 1 / (weights[0] + weights[arm])
	if observed := float64(control.Units + other.Units); observed > 0 {
		enrolled = have / observed
	}
	fewest := stats.MinUnitsPerArm * enrolled * (weights[0] + weights[arm]) / min(weights[0], weights[arm])
	planned := max(float64(a.definition.Horizon)*enrolled*(weights[0]+weights[arm]), fewest)

	variance := change.SE * change.SE * float64(control.Units+other.Units) / 2
	perArm, ok := a.sequential(len(a.arms)-1).UnitsPerArm(change.Value, variance)
	if ok && variance > 0 && min(control.Units, other.Units) > 1 {
		needed := max(2*float64(perArm)*enrolled, fewest, a.unitsForEvents(have, control, other))
		if needed < planned {
			return roughly(max(1, needed-have)), " if the present difference holds"
		}
	}
	if change.SE == 0 && min(control.Units, other.Units) > 1 {
		basis = ". No interval can be given, since " + a.definition.Primary + " has not varied"
	}
	if planned > have {
		return roughly(planned - have), " to reach the planned size" + basis
	}
	if min(control.Units, other.Units) < 2 {
		return 0, ", since hardly any unit has a value of " + a.definition.Primary
	}
	return 0, cmp.Or(basis, ", since too few units have a value of "+a.definition.Primary)
}

// unitsForEvents returns the size at which a rate will have enough of its rarer outcome.
func (a *analysis) unitsForEvents(have float64, control, arm stats.Clusters) float64 {
	if a.metrics[a.primary].Scale != Rate {
		return 0
	}
	ones := control.Y + arm.Y
	return have * stats.MinOutcomes / max(1, min(ones, control.M+arm.M-ones))
}

// guardrailUnits estimates how many more units will close the guardrails, or returns 0 if one is not on
// its way to be kept.
func guardrailUnits(r *Report, open []GuardrailResult) int {
	growth := 1.0
	for _, g := range open {
		if g.Harm == nil || g.Harm.Value >= g.Allowed {
			return 0
		}
		excess := (g.Harm.High - g.Harm.Value) / (g.Allowed - g.Harm.Value)
		if g.Harm.Value != 0 {
			// An interval narrows with the root of the units. Only one around no events at all narrows with the units.
			excess *= excess
		}
		growth = max(growth, excess)
	}
	const beyondReach = 1e9
	return roughly(min(max(1, (growth-1)*float64(r.Units())), beyondReach))
}

// roughly rounds up to two significant digits.
func roughly(units float64) int {
	step := math.Pow10(max(0, int(math.Log10(units))-1))
	return int(math.Ceil(units/step) * step)
}
