package policies

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"glossa/policies/table"
)

// A Policy is a pure function from facts and a plan to a plan. Its fields are its settings.
type Policy interface {
	Apply(facts *Facts, plan Plan) Plan
	// Validate reports a setting that makes no sense, as "key: what is wrong".
	Validate() error
}

// catalogue lists every policy with its default settings, in the order in which they apply.
func catalogue() (names []string, defaults []Policy) {
	names = []string{
		guardName, labelPivotName, instructionName, labelsName, examplesName,
		answerCheckName, translationName, reminderName, coolerName, reasoningLanguageName,
	}
	defaults = []Policy{
		&Guard{Retries: 2, Repairs: 2, Hold: defaultHold(), Opinion: defaultOpinion()},
		&LabelPivot{When: byTable}, &Instruction{Language: byTable}, &Labels{},
		&Examples{When: byTable}, &AnswerCheck{Retries: 1}, &Translation{},
		&Reminder{}, &Cooler{Factor: 0.5}, &ReasoningLanguage{},
	}
	return names, defaults
}

const byTable = "table"

// When says whether a policy follows the policy table, or acts "always".
type When string

func (w When) validate() error {
	if w != byTable && w != "always" {
		return fmt.Errorf("when: %q is not table or always", w)
	}
	return nil
}

func (w When) decide(row table.Setting[bool]) (on bool, evidence string) {
	if w == byTable {
		return row.Value, row.Evidence()
	}
	return true, ""
}

func validateAttempts(key string, count int) error {
	const most = 8
	if count < 0 || count > most {
		return fmt.Errorf("%s: %d is not between 0 and %d", key, count, most)
	}
	return nil
}

// A Set is a list of policies with their settings. The empty set only observes.
type Set []Policy

// NewSet builds a set from policy names and their settings. configure overwrites the defaults
// in policy with the settings. A policy whose settings are false is left out.
func NewSet(settings map[string]any, configure func(settings any, policy Policy) error) (Set, error) {
	names, defaults := catalogue()
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("%s: no such policy; use one of %s", name, strings.Join(names, ", "))
		}
	}
	var set Set
	for i, name := range names {
		given, listed := settings[name]
		on, isSwitch := given.(bool)
		if !listed || (isSwitch && !on) {
			continue
		}
		if !isSwitch {
			if err := configure(given, defaults[i]); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		if err := defaults[i].Validate(); err != nil {
			return nil, fmt.Errorf("%s.%w", name, err)
		}
		set = append(set, defaults[i])
	}
	return set, nil
}

// Plan applies the set's policies to the facts.
func (s Set) Plan(facts *Facts) Plan {
	usualReasons := 2
	if facts.Assignment.Firm() {
		usualReasons = 4
	}
	plan := Plan{First: Step{Move: First}, Reasons: make([]Reason, 0, min(usualReasons, len(s)))}
	for _, policy := range s {
		plan = policy.Apply(facts, plan)
	}
	return plan.safeFor(facts.Request)
}
