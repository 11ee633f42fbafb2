package suite

import (
	"maps"

	"glossa/proxy/config"
)

// The names of policy sets. The first four are built into Glossa, and Sets defines the rest.
const (
	Bypass    = config.Bypass
	Default   = "default"
	ToEnglish = "english"
	ToTarget  = "target"

	Examples      = "always-examples"
	Pivot         = "always-label_pivot"
	PivotExamples = "always-label_pivot-examples"
)

// Policies lists the policies that get a verdict, in the order of reports.
func Policies() []string {
	return []string{
		"instruction", "labels", "label_pivot", "examples",
		"answer_check", "translation", "reminder", "guard", "cooler",
	}
}

// Only names the set that has just the policy.
func Only(policy string) string { return "only-" + policy }

// Without names the set that is the default less the policy.
func Without(policy string) string { return "without-" + policy }

// Always names the set in which the policy acts whatever the table says. Only Examples and Pivot exist.
func Always(policy string) string { return "always-" + policy }

// Sets returns the policy sets that an eval adds to a configuration whose default set is given.
// Each policy keeps the settings that it has there.
func Sets(defaults map[string]any) map[string]map[string]any {
	always := map[string]any{"when": "always"}
	sets := map[string]map[string]any{
		Examples: {"examples": always}, Pivot: {"label_pivot": always},
		PivotExamples: {"label_pivot": always, "examples": always},
	}
	for _, policy := range Policies() {
		sets[Only(policy)] = map[string]any{policy: true}
		sets[Without(policy)] = maps.Clone(defaults)
		if settings, ok := defaults[policy].(map[string]any); ok {
			sets[Only(policy)][policy] = settings
		}
		delete(sets[Without(policy)], policy)
	}
	return sets
}
