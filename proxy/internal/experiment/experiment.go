// Package experiment runs A/B tests of policy sets on live traffic: it checks their declarations,
// assigns requests to arms, and analyses the outcomes. It does no I/O but to write reports.
package experiment

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"sync/atomic"

	"glossa/internal/stats"
)

// A Declaration is an experiment as the settings give it.
type Declaration struct {
	Definition `koanf:",squash"`
	// Share is the part of the units that is enrolled, or nil for all. It may change while the
	// experiment runs, since that moves no unit to another arm.
	Share *float64
}

// A Definition is all that must stay the same for as long as an id is in use.
type Definition struct {
	ID string `json:"id"`
	// Arms starts with the control.
	Arms   []Arm  `json:"arms"`
	Target Target `json:"target"`
	// Primary names the one metric that picks the winner.
	Primary    string      `json:"primary"`
	Guardrails []Guardrail `json:"guardrails"`
	// LowerIsBetter names the feedback metrics of which less is wanted.
	LowerIsBetter []string `json:"lower_is_better,omitempty" koanf:"lower_is_better"`
	// Horizon is the number of units at which a decision is expected. Intervals are tightest there.
	Horizon int `json:"horizon"`
}

// An Arm is a policy set under test.
type Arm struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Policy string  `json:"policy"`
	// Set holds the policy set's settings. New fills it in.
	Set map[string]any `json:"set,omitempty" koanf:"-"`
	// BuiltIn stands for the defaults that those settings started from. It is empty for a set of the operator's own.
	BuiltIn string `json:"built_in,omitempty" koanf:"-"`
}

// A Target narrows an experiment to some requests. An empty list fits all.
type Target struct {
	// Models are patterns.
	Models    []string `json:"models,omitempty"`
	Languages []string `json:"languages,omitempty"`
	Tasks     []string `json:"tasks,omitempty"`
}

// A Guardrail bounds how much worse than the control a winner may be on a metric: by Margin,
// in the metric's own unit, plus the share Relative of the control's mean.
type Guardrail struct {
	Metric   string  `json:"metric"`
	Margin   float64 `json:"margin,omitempty"`
	Relative float64 `json:"relative,omitempty"`
}

// An Experiment is a declaration that has been checked. It is safe for concurrent use.
type Experiment struct {
	Definition
	Share float64
	// Digest stands for the definition.
	Digest string

	weights []float64
	stopped atomic.Bool
}

// A Set is a policy set, by its proper name. Defaults are Glossa's own settings for it, or nil if it has none.
type Set struct {
	Name               string
	Settings, Defaults map[string]any
}

// Sets looks up a policy set.
type Sets func(name string) (Set, error)

// New checks a declaration and fills in its defaults. An error starts with the key at fault.
func New(declared Declaration, sets Sets) (*Experiment, error) {
	e := &Experiment{Definition: declared.Definition, Share: 1}
	if declared.Share != nil {
		e.Share = *declared.Share
	}
	e.Primary = cmp.Or(e.Primary, WrongLanguage)
	e.Horizon = cmp.Or(e.Horizon, stats.DefaultHorizon)
	if len(e.Guardrails) == 0 && e.Primary != Errors {
		e.Guardrails = []Guardrail{{Metric: Errors, Margin: failureMargin}}
	}
	err := cmp.Or(e.checkValues(), e.resolveArms(sets), e.resolveTarget(), e.checkMetrics())
	if err != nil {
		return nil, err
	}
	digest, err := digestOf(e.Definition)
	if err != nil {
		return nil, fmt.Errorf("arms: %w", err)
	}
	e.Digest, e.weights = digest, e.Weights()
	return e, nil
}

func digestOf(value any) (string, error) {
	text, err := json.Marshal(value)
	digest := sha256.Sum256(text)
	return hex.EncodeToString(digest[:8]), err
}

// Stop ends enrolment for good.
func (e *Experiment) Stop() { e.stopped.Store(true) }

// Weights returns each arm's share of the enrolled units.
func (d *Definition) Weights() []float64 {
	total := 0.0
	for _, arm := range d.Arms {
		total += arm.Weight
	}
	weights := make([]float64, len(d.Arms))
	for i, arm := range d.Arms {
		weights[i] = arm.Weight / total
	}
	return weights
}
