package results

import (
	"cmp"
	"maps"
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

// An Outcome counts what a policy set did to the answers of the apps suite, against those under bypass.
type Outcome struct {
	Set string `json:"set"`
	// Template is empty for all of them together.
	Template string `json:"template,omitempty"`
	// Corrected are the answers in a wrong language that came out right.
	Corrected Count `json:"corrected"`
	// Harmed are the answers in the right language that came out in a wrong one, or lost the gold answer.
	Harmed Count `json:"harmed"`
	// AnsweredAtOnce and AnsweredWhenCorrected are the answers that hold the gold one: of those
	// that were in the right language under bypass, and of those that were corrected.
	AnsweredAtOnce        Count `json:"answered_at_once"`
	AnsweredWhenCorrected Count `json:"answered_when_corrected"`
}

// A Count is so many answers of so many.
type Count struct {
	N  int `json:"n"`
	Of int `json:"of"`
}

func (c *Count) add(holds bool) {
	c.Of++
	if holds {
		c.N++
	}
}

func (c *Count) addAnswered(sample samples.Sample) {
	value, known := sample.Scores[suite.HasAnswer]
	if known {
		c.add(value == 1)
	}
}

func (o *Outcome) add(before, after samples.Sample) {
	isRight := after.Scores[suite.Score] == 1
	if before.Scores[suite.Score] == 1 {
		o.Harmed.add(!isRight || after.Scores[suite.HasAnswer] < before.Scores[suite.HasAnswer])
		o.AnsweredAtOnce.addAnswered(before)
		return
	}
	o.Corrected.add(isRight)
	if isRight {
		o.AnsweredWhenCorrected.addAnswered(after)
	}
}

// outcomes are by set and template.
type outcomes map[[2]string]Outcome

func (all outcomes) add(item *answered) {
	if item.Suite != dataset.Apps {
		return
	}
	for _, arm := range item.arms {
		bare := item.arm(arm[0].Prompt, suite.Bypass)
		for i := range min(len(arm), len(bare)) {
			if arm[i].Set != suite.Bypass && arm[i].Error == "" && bare[i].Error == "" {
				all.count("", bare[i], arm[i])
				all.count(arm[i].Prompt, bare[i], arm[i])
			}
		}
	}
}

func (all outcomes) count(template string, before, after samples.Sample) {
	key := [2]string{after.Set, template}
	outcome := all[key]
	outcome.Set, outcome.Template = after.Set, template
	outcome.add(before, after)
	all[key] = outcome
}

func (all outcomes) finish() []Outcome {
	return slices.SortedFunc(maps.Values(all), func(a, b Outcome) int {
		return cmp.Or(cmp.Compare(a.Set, b.Set), cmp.Compare(a.Template, b.Template))
	})
}
