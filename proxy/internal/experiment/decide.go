package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"glossa/internal/page"
)

// decide goes by the sample ratio first, then by what rules an arm out, and then by the primary metric.
// Whatever it decides, it names every arm that is out, and why.
func (a *analysis) decide(r *Report) Decision {
	var d Decision
	contenders := r.contenders()
	switch {
	case r.SampleRatio.Mismatch():
		return Decision{State: Invalid, Action: "Do not act on these figures"}.because(fmt.Sprintf(
			"The arms' numbers of units do not fit their weights (p = %.2g), so assignment or recording is at fault.",
			r.SampleRatio.P))
	case len(contenders) == 0:
		d = r.controlStands()
	default:
		d = a.among(r, contenders)
	}
	for arm := 1; arm < len(r.Arms); arm++ {
		d.Sentence += r.whyOut(arm)
	}
	return d
}

// because completes a decision with its sentence, which leads with the action.
func (d Decision) because(reason string) Decision {
	d.Sentence = strings.TrimSpace(d.Action + ". " + reason)
	return d
}

// contenders returns the arms that may yet beat the control, the most promising first.
func (r *Report) contenders() (arms []int) {
	primary := r.Primary()
	for arm := 1; arm < len(r.Arms); arm++ {
		if primary.Arms[arm].Finding != Worse && !r.blocked(arm) {
			arms = append(arms, arm)
		}
	}
	merit := func(arm int) float64 { return *cmp.Or(primary.Arms[arm].Mean, new(0.0)) * primary.gain() }
	slices.SortStableFunc(arms, func(x, y int) int { return cmp.Compare(merit(y), merit(x)) })
	return arms
}

func (r *Report) blocked(arm int) bool {
	return len(r.standing(arm, Broken)) > 0 || r.objection(arm) != ""
}

func (r *Report) standing(arm int, standing Standing) []GuardrailResult {
	return slices.DeleteFunc(slices.Clone(r.Guardrails), func(g GuardrailResult) bool {
		return g.Arm != r.Arms[arm].Name || g.Standing != standing
	})
}

// whyOut returns a space and a sentence that says what rules an arm out, or "" if nothing does.
func (r *Report) whyOut(arm int) string {
	var reasons []string
	for _, g := range r.standing(arm, Broken) {
		reasons = append(reasons, "breaks the guardrail on "+r.evidence(r.Metric(g.Metric), arm))
	}
	if objection := r.objection(arm); objection != "" {
		reasons = append(reasons, objection)
	}
	finding := r.Primary().Arms[arm].Finding
	switch {
	case finding == Worse:
		reasons = append(reasons, "is worse on "+r.evidence(r.Primary(), arm))
	case len(reasons) == 0:
		return ""
	case finding == Better:
		reasons[0] = fmt.Sprintf("is better on %s, but %s", r.evidence(r.Primary(), arm), reasons[0])
	}
	return fmt.Sprintf(" Arm %s %s.", r.Arms[arm].Name, strings.Join(reasons, ", and "))
}

// controlStands gives the decision for an experiment in which every arm but the control is ruled out.
func (r *Report) controlStands() Decision {
	control := r.Arms[0].Name
	for arm := 1; arm < len(r.Arms); arm++ {
		if r.blocked(arm) {
			return Decision{State: Blocked, Action: "Keep " + control}.because("")
		}
	}
	basis, caveat := r.basis(0)
	return Decision{State: Won, Winner: control, Basis: basis, Action: "Keep " + control}.because(
		"Arm " + control + " wins." + caveat)
}

// among decides between the control and the arms that are not ruled out.
func (a *analysis) among(r *Report, contenders []int) Decision {
	at := slices.IndexFunc(contenders, func(arm int) bool { return r.Primary().Arms[arm].Finding == Better })
	if at < 0 {
		return a.undecided(r, contenders)
	}
	best := contenders[at]
	name := r.Arms[best].Name
	basis, caveat := r.basis(best)
	wins := fmt.Sprintf("Arm %s wins on %s", name, r.evidence(r.Primary(), best))
	if open := r.standing(best, Open); len(open) > 0 {
		more := guardrailUnits(r, open)
		return Decision{State: Leading, Basis: basis, MoreUnits: more, Action: keepRunning}.because(fmt.Sprintf(
			"%s, but it is too early to say that it keeps the guardrail on %s%s.%s",
			wins, metricsOf(open), needs(more), caveat))
	}
	action := "Switch to " + name
	if basis == OwnVerdict {
		action = "Check some answers before you switch to " + name
	}
	if len(contenders) > 1 {
		caveat += " Arms are tested against the control, not against each other."
	}
	return Decision{State: Won, Winner: name, Basis: basis, Action: action}.because(
		wins + ", and keeps every guardrail." + caveat)
}

const keepRunning = "Keep the experiment running"

// undecided says either that it is too early, or that the planned size has shown no difference.
func (a *analysis) undecided(r *Report, contenders []int) Decision {
	if gain, loss, settled := a.stillPossible(contenders); settled {
		primary := r.Primary()
		return Decision{
			State: NoDifference, LargestEffect: max(gain, loss),
			Action: "End the experiment, and keep " + r.Arms[0].Name,
		}.because(fmt.Sprintf("It has reached its planned size, and shows no difference on %s. "+
			"The largest effect that is still possible is a gain of %s or a loss of %s.",
			primary.Name, primary.FormatMargin(gain), primary.FormatMargin(loss)))
	}
	arm := contenders[0]
	more, basis := a.moreUnits(r, arm)
	reason := "It is too early to name a winner" + needs(more) + basis + "."
	if r.Primary().Arms[arm].Difference != nil {
		reason += fmt.Sprintf(" So far %s has not been shown to differ on %s.", r.Arms[arm].Name,
			r.evidence(r.Primary(), arm))
	}
	return Decision{State: TooEarly, MoreUnits: more, Action: keepRunning}.because(reason)
}

// stillPossible returns the most that any of the arms may gain or lose on the primary metric. It is settled
// once as many units have a value of that metric as the horizon planned for, and every arm can be bounded.
func (a *analysis) stillPossible(arms []int) (gain, loss float64, settled bool) {
	sums, observed := a.metricSums(a.primary), 0
	for _, arm := range sums {
		observed += arm.Units
	}
	for _, arm := range arms {
		harm := a.harm(&a.metrics[a.primary], 0, sums[0], sums[arm])
		if harm == nil {
			return 0, 0, false
		}
		gain = math.Max(gain, -harm.Low)
		loss = math.Max(loss, harm.High)
	}
	return gain, loss, observed >= a.definition.Horizon
}

// evidence names a metric, and sets an arm's result against the control's.
func (r *Report) evidence(metric *MetricResult, arm int) string {
	text := fmt.Sprintf("%s (%s against %s for %s",
		metric.Name, metric.Format(metric.Arms[arm].Mean), metric.Format(metric.Arms[0].Mean), r.Arms[0].Name)
	if difference := metric.Arms[arm].Difference; difference != nil {
		text += "; difference " + metric.FormatDifference(difference)
	}
	return text + ")"
}

func needs(units int) string {
	if units == 0 {
		return ""
	}
	return fmt.Sprintf("; that needs about %s more units", page.Whole(units))
}

func metricsOf(guardrails []GuardrailResult) string {
	var names []string
	for _, guardrail := range guardrails {
		names = append(names, guardrail.Metric)
	}
	return strings.Join(names, " and ")
}
