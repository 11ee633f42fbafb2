package learn

import (
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/policies/table"
)

// A Choice is what a row of the policy table can say about a task.
type Choice struct {
	Instruction     table.Instruction
	Examples, Pivot bool
}

func (c Choice) String() string {
	words := []string{"instruction " + string(c.Instruction)}
	if c.Examples {
		words = append(words, "examples")
	}
	if c.Pivot {
		words = append(words, "label pivot")
	}
	return strings.Join(words, ", ")
}

// choices lists what a table could say about a task, the cheaper first so that they win ties.
func choices(task dataset.Suite) (all []Choice) {
	instructions, pivots := []table.Instruction{table.English, table.Target, table.Keep}, []bool{false}
	if task == dataset.Classify {
		instructions = append([]table.Instruction{table.Labels}, instructions...)
		pivots = []bool{false, true}
	}
	for _, examples := range []bool{false, true} {
		for _, pivot := range pivots {
			for _, instruction := range instructions {
				all = append(all, Choice{instruction, examples, pivot})
			}
		}
	}
	return all
}

// arms returns the arms that show what the model is sent under the choice, for an app whose labels
// are English or not. An app that keeps its instruction may have written it in either language.
func (c Choice) arms(englishLabels bool) (arms []samples.Arm) {
	set, pivot, suffix, aligned := suite.Bypass, suite.Pivot, "", suite.Target
	if c.Examples {
		set, pivot = suite.Examples, suite.PivotExamples
	}
	if englishLabels {
		suffix, aligned = suite.EnglishLabels, suite.English
	} else if c.Pivot {
		return []samples.Arm{{Prompt: suite.Target, Set: pivot}}
	}
	prompts := map[table.Instruction][]string{
		table.English: {suite.English}, table.Target: {suite.Target},
		table.Labels: {aligned}, table.Keep: {suite.English, suite.Target},
	}
	for _, prompt := range prompts[c.Instruction] {
		arms = append(arms, samples.Arm{Prompt: prompt + suffix, Set: set})
	}
	return arms
}

// score returns the item's score under the choice. Where the run tried both kinds of labels, they count
// equally, since one row serves both kinds of app. ok is false if the run lacks one of the arms.
func (c Choice) score(scores map[samples.Arm]float64) (score float64, ok bool) {
	kinds := []bool{false}
	if _, tried := scores[samples.Arm{Prompt: suite.English + suite.EnglishLabels, Set: suite.Bypass}]; tried {
		kinds = append(kinds, true)
	}
	for _, englishLabels := range kinds {
		arms := c.arms(englishLabels)
		for _, arm := range arms {
			value, ok := scores[arm]
			if !ok {
				return 0, false
			}
			score += value / float64(len(arms)*len(kinds))
		}
	}
	return score, true
}
