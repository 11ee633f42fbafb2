package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"glossa/policies"
	"glossa/policies/reading"
)

const (
	maxArms       = 16
	maxGuardrails = 16
	maxName       = 64
	// maxWeight keeps the sum of the weights finite.
	maxWeight = 1e9
	// bypass is the policy set whose answers are not read.
	bypass = "bypass"
)

// plainName keeps names fit for a header, a URL and a metric's label.
var plainName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]*$`)

// CheckName says what is wrong with the name of an experiment, an arm or a feedback metric.
func CheckName(name string) error {
	if len(name) > maxName || !plainName.MatchString(name) {
		return errors.New("it must be 1 to 64 ASCII letters, digits, dots, - and _, and start with a letter or digit")
	}
	return nil
}

func (e *Experiment) checkValues() error {
	err := CheckName(e.ID)
	switch {
	case err != nil:
		return fmt.Errorf("id: %q is not a name; %w", e.ID, err)
	case !(e.Share >= 0 && e.Share <= 1):
		return fmt.Errorf("share: %v is not between 0 and 1; write 0.1 for a tenth of the units", e.Share)
	case e.Horizon < 0:
		return fmt.Errorf("horizon: %d must be above zero", e.Horizon)
	case len(e.Arms) < 2 || len(e.Arms) > maxArms:
		return fmt.Errorf("arms: there are %d; list 2 to %d, the control first", len(e.Arms), maxArms)
	case len(e.Guardrails) > maxGuardrails:
		return fmt.Errorf("guardrails: there are %d; list at most %d", len(e.Guardrails), maxGuardrails)
	}
	return nil
}

func (e *Experiment) resolveArms(sets Sets) error {
	e.Arms = slices.Clone(e.Arms)
	unweighted := !slices.ContainsFunc(e.Arms, func(arm Arm) bool { return arm.Weight != 0 })
	for i := range e.Arms {
		arm := &e.Arms[i]
		if unweighted {
			arm.Weight = 1
		}
		set, err := sets(arm.Policy)
		if err == nil && set.Defaults != nil {
			arm.BuiltIn, err = digestOf(set.Defaults)
		}
		if err != nil {
			return fmt.Errorf("arms[%d].policy: %w", i, err)
		}
		arm.Name = cmp.Or(arm.Name, set.Name)
		arm.Policy = set.Name
		arm.Set = set.Settings
		switch err := CheckName(arm.Name); {
		case err != nil:
			return fmt.Errorf("arms[%d].name: %q is not a name; %w", i, arm.Name, err)
		case slices.ContainsFunc(e.Arms[:i], func(earlier Arm) bool { return earlier.Name == arm.Name }):
			return fmt.Errorf("arms[%d].name: another arm is named %q", i, arm.Name)
		case !(arm.Weight > 0 && arm.Weight <= maxWeight):
			return fmt.Errorf("arms[%d].weight: %v is not above zero and at most %g; give every arm a weight, or none",
				i, arm.Weight, maxWeight)
		}
	}
	return nil
}

// resolveTarget spells and orders the target in one way, so that rewording it is no change.
func (e *Experiment) resolveTarget() error {
	var languages, tasks []string
	for _, tag := range e.Target.Languages {
		language, err := policies.ParseLanguage(tag)
		if err != nil {
			return fmt.Errorf("target.languages: %w", err)
		}
		languages = append(languages, policies.FormatLanguage(language))
	}
	for _, name := range e.Target.Tasks {
		task, err := reading.ParseTask(name)
		if err != nil {
			return fmt.Errorf("target.tasks: %w", err)
		}
		tasks = append(tasks, string(task))
	}
	e.Target = Target{Models: ordered(e.Target.Models), Languages: ordered(languages), Tasks: ordered(tasks)}
	return nil
}

func ordered(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func (e *Experiment) checkMetrics() error {
	if err := e.checkMetric(e.Primary); err != nil {
		return fmt.Errorf("primary: %w", err)
	}
	for i, guardrail := range e.Guardrails {
		if err := e.checkMetric(guardrail.Metric); err != nil {
			return fmt.Errorf("guardrails[%d].metric: %w", i, err)
		}
		lowest := min(guardrail.Margin, guardrail.Relative)
		both := guardrail.Margin + guardrail.Relative
		if !(lowest >= 0 && both > 0 && both <= MaxValue) {
			return fmt.Errorf("guardrails[%d]: set margin or relative above zero, "+
				"to say how much worse a winner may be", i)
		}
	}
	for _, name := range e.LowerIsBetter {
		if !isFeedback(name) {
			return fmt.Errorf("lower_is_better: %q is not a feedback metric; write it like %scomplaint",
				name, FeedbackPrefix)
		}
	}
	return nil
}

func (e *Experiment) checkMetric(name string) error {
	if isFeedback(name) {
		return nil
	}
	var names []string
	for _, m := range builtinMetrics() {
		if m.Name == name && m.needsAnswer && slices.ContainsFunc(e.Arms, Arm.unread) {
			return fmt.Errorf("%s is not known under bypass, which reads no answer; "+
				"use observe for that arm, or choose another metric", name)
		}
		names = append(names, m.Name)
	}
	if !slices.Contains(names, name) {
		return fmt.Errorf("%q is not a metric; use one of %v, or %sNAME for what apps send to /v1/feedback",
			name, names, FeedbackPrefix)
	}
	return nil
}

// unread reports whether the arm's answers are forwarded without being judged.
func (a Arm) unread() bool { return a.Policy == bypass }
