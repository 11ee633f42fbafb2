package results

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
	"glossa/evalsuite/internal/suite"
)

// A Place says which samples a cell covers. An empty Language or Source means all.
type Place struct {
	Suite dataset.Suite `json:"suite"`
	Kind  dataset.Kind  `json:"kind,omitempty"`
	samples.Arm
	// Language is the item's, or for translate and confusion the wanted one.
	Language string `json:"language,omitempty"`
	// Source is the language translated from, or confusion's collection of prompts.
	Source string `json:"source,omitempty"`
}

// A Cell holds the scores of one arm. As in the studies, a language's are the mean of its sources',
// and the whole arm's the mean of its languages'.
type Cell struct {
	Place
	Items   int                `json:"items"`
	Samples int                `json:"samples"`
	Errors  int                `json:"errors,omitempty"`
	Metrics map[string]float64 `json:"metrics"`
	Cost    Cost               `json:"cost"`
}

// Cost is what one request takes on average, over all of its attempts.
type Cost struct {
	Calls            float64 `json:"calls"`
	PromptTokens     float64 `json:"prompt_tokens"`
	CompletionTokens float64 `json:"completion_tokens"`
	Millis           float64 `json:"ms"`
}

// Tokens returns the tokens of prompts and completions together.
func (c Cost) Tokens() float64 { return c.PromptTokens + c.CompletionTokens }

func costOf(total samples.Cost, requests int) Cost {
	each := func(value float64) float64 { return round(value / float64(max(1, requests))) }
	return Cost{
		each(float64(total.Calls)), each(float64(total.PromptTokens)),
		each(float64(total.CompletionTokens)), each(total.Millis),
	}
}

// round drops digits that are noise, and that would differ between processors.
func round(value float64) float64 { return math.Round(value*1e4) / 1e4 }

// A tally is a cell while it is being filled.
type tally struct {
	items, samples, errors int
	cost                   samples.Cost
	means                  map[string]*mean
	corpus                 corpusMetrics
	counts                 map[string]score.Counts
}

type cells map[Place]*tally

func (c cells) at(place Place) *tally {
	if c[place] == nil {
		c[place] = &tally{means: map[string]*mean{}, counts: map[string]score.Counts{}}
	}
	return c[place]
}

func (c cells) add(item *answered) {
	place := Place{Suite: item.Suite, Kind: item.Kind, Language: cmp.Or(item.Target, item.Language)}
	switch item.Suite {
	case dataset.Translate:
		place.Source = item.Language
	case dataset.Confusion:
		place.Source = cmp.Or(item.Source, item.Set)
	case dataset.Mixed, dataset.Commas: // their prompts name the languages
		place.Language = ""
	}
	for _, arm := range item.arms {
		place.Arm = arm[0].Arm
		c.at(place).add(item, arm)
	}
}

func (t *tally) add(item *answered, arm []samples.Sample) {
	t.items++
	t.samples += len(arm)
	t.corpus = item.corpus
	for _, sample := range arm {
		t.cost.Add(sample.Cost)
		if sample.Error != "" {
			t.errors++
			continue
		}
		for metric, value := range sample.Scores {
			if metric != suite.WordEntropy && metric != suite.SemanticEntropy {
				value *= 100
			}
			t.note(metric, value)
		}
		if sample.Cut {
			t.note(Cut, 100)
		} else {
			t.note(Cut, 0)
		}
	}
	for metric := range item.corpus {
		t.counts[metric] = item.addCounts(t.counts[metric], metric, arm)
	}
	if share, ok := item.consistency(arm); ok {
		t.note(CLC, 100*share)
	}
}

func (t *tally) note(metric string, value float64) {
	if t.means[metric] == nil {
		t.means[metric] = &mean{}
	}
	t.means[metric].add(value)
}

func (t *tally) metrics() map[string]float64 {
	metrics := map[string]float64{}
	for name, m := range t.means {
		metrics[name] = round(m.value())
	}
	for name, counts := range t.counts {
		if counts != nil {
			metrics[name] = round(t.corpus[name].Score(counts))
		}
	}
	return metrics
}

// absorb counts a narrower cell as one observation of each metric.
func (t *tally) absorb(part *tally) {
	t.items += part.items
	t.samples += part.samples
	t.errors += part.errors
	t.cost.Add(part.cost)
	for name, value := range part.metrics() {
		t.note(name, value)
	}
}

func (c cells) finish() []Cell {
	for _, place := range c.places() {
		if place.Source != "" {
			wider := place
			wider.Source = ""
			c.at(wider).absorb(c[place])
		}
	}
	for _, place := range c.places() {
		if place.Source == "" && place.Language != "" {
			wider := place
			wider.Language = ""
			c.at(wider).absorb(c[place])
		}
	}
	all := []Cell{}
	for _, place := range c.places() {
		t := c[place]
		all = append(all, Cell{place, t.items, t.samples, t.errors, t.metrics(), costOf(t.cost, t.samples)})
	}
	return all
}

func (c cells) places() []Place {
	return slices.SortedFunc(maps.Keys(c), func(a, b Place) int {
		return cmp.Or(dataset.CompareSuites(a.Suite, b.Suite),
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Prompt, b.Prompt),
			cmp.Compare(a.Set, b.Set), cmp.Compare(a.Language, b.Language), cmp.Compare(a.Source, b.Source))
	})
}
