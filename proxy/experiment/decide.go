package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// decide goes by the sample ratio first, then by the primary metric, and then by the guardrails.
func (a *analysis) decide(r *Report) Decision {
	if r.SampleRatio.Mismatch() {
		return Decision{State: Invalid, Sentence: fmt.Sprintf(
			"No winner can be named: the arms' numbers of units do not fit their weights (p = %.2g), so assignment or recording is at fault.", r.SampleRatio.P)}
	}
	contenders := r.contenders()
	if len(contenders) == 0 {
		return r.controlStands()
	}
	better := slices.DeleteFunc(slices.Clone(contenders), func(arm int) bool { return r.Primary().Arms[arm].Finding != Better })
	if len(better) == 0 {
		return a.tooEarly(r, contenders[0])
	}
	best := better[0]
	name := r.Arms[best].Name
	if open := r.standing(best, Open); len(open) > 0 {
		more := guardrailUnits(r, open)
		return Decision{State: Leading, MoreUnits: more, Sentence: fmt.Sprintf("%s wins on %s, but it is too early to say that it keeps the guardrail on %s%s.",
			name, r.evidence(best), metricsOf(open), needs(more))}
	}
	sentence := fmt.Sprintf("%s wins on %s, and keeps every guardrail.", name, r.evidence(best))
	if len(contenders) > 1 {
		sentence += " Arms are tested against the control, not against each other."
	}
	return Decision{State: Won, Winner: name, Sentence: sentence}
}

// contenders returns the arms that may yet beat the control, the most promising first.
func (r *Report) contenders() (arms []int) {
	primary := r.Primary()
	for i := 1; i < len(r.Arms); i++ {
		if primary.Arms[i].Finding != Worse && len(r.standing(i, Broken)) == 0 {
			arms = append(arms, i)
		}
	}
	merit := func(arm int) float64 { return *cmp.Or(primary.Arms[arm].Mean, new(0.0)) * primary.gain() }
	slices.SortStableFunc(arms, func(x, y int) int { return cmp.Compare(merit(y), merit(x)) })
	return arms
}

func (r *Report) standing(arm int, standing Standing) []GuardrailResult {
	return slices.DeleteFunc(slices.Clone(r.Guardrails), func(g GuardrailResult) bool { return g.Arm != r.Arms[arm].Name || g.Standing != standing })
}

// controlStands words the decision when every other arm is out.
func (r *Report) controlStands() Decision {
	control, blocked := r.Arms[0].Name, false
	var reasons []string
	for i := 1; i < len(r.Arms); i++ {
		reason := "breaks the guardrail on " + metricsOf(r.standing(i, Broken))
		switch r.Primary().Arms[i].Finding {
		case Worse:
			reasons = append(reasons, fmt.Sprintf("%s is worse on %s", r.Arms[i].Name, r.evidence(i)))
			continue
		case Better:
			reason = fmt.Sprintf("is better on %s, but %s", r.evidence(i), reason)
		}
		blocked, reasons = true, append(reasons, r.Arms[i].Name+" "+reason)
	}
	if blocked {
		return Decision{State: Blocked, Sentence: fmt.Sprintf("Keep %s: %s.", control, strings.Join(reasons, "; "))}
	}
	return Decision{State: Won, Winner: control, Sentence: fmt.Sprintf("%s wins: %s.", control, strings.Join(reasons, "; "))}
}

func (a *analysis) tooEarly(r *Report, arm int) Decision {
	more, basis := a.moreUnits(r, arm)
	sentence := "It is too early to name a winner" + needs(more) + basis + "."
	if r.Primary().Arms[arm].Difference != nil {
		sentence += fmt.Sprintf(" So far %s has not been shown to differ on %s.", r.Arms[arm].Name, r.evidence(arm))
	}
	return Decision{State: TooEarly, MoreUnits: more, Sentence: sentence}
}

// evidence names the primary metric, and sets an arm's result against the control's.
func (r *Report) evidence(arm int) string {
	primary := r.Primary()
	return fmt.Sprintf("%s (%s against %s for %s; difference %s)", primary.Name, primary.Format(primary.Arms[arm].Mean),
		primary.Format(primary.Arms[0].Mean), r.Arms[0].Name, primary.FormatDifference(primary.Arms[arm].Difference))
}

func needs(units int) string {
	if units == 0 {
		return ""
	}
	return fmt.Sprintf("; that needs about %s more units", whole(units))
}

func metricsOf(guardrails []GuardrailResult) string {
	var names []string
	for _, guardrail := range guardrails {
		names = append(names, guardrail.Metric)
	}
	return strings.Join(names, " and ")
}
