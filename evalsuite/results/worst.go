package results

import (
	"cmp"
	"slices"
	"strings"

	"glossa/evalsuite/dataset"
	"glossa/evalsuite/samples"
	"glossa/evalsuite/suite"
)

const (
	casesPerSuite = 3
	// longestExcerpt keeps a case readable. samples.jsonl has the whole text.
	longestExcerpt = 300
)

// A Case is an item on which the default set did worst: where it lost most against bypass, or else scored lowest.
type Case struct {
	Suite    dataset.Suite `json:"suite"`
	Item     string        `json:"item"`
	Prompt   string        `json:"prompt"`
	Language string        `json:"language"`
	Text     string        `json:"text"`
	Expected string        `json:"expected,omitempty"`
	Bypass   Shown         `json:"bypass"`
	Default  Shown         `json:"default"`
}

// Shown is an answer with its score.
type Shown struct {
	Text  string  `json:"text"`
	Score float64 `json:"score"`
}

func compareCases(a, b Case) int {
	return cmp.Or(cmp.Compare(a.Default.Score-a.Bypass.Score, b.Default.Score-b.Bypass.Score), cmp.Compare(a.Default.Score, b.Default.Score))
}

type worst map[dataset.Suite][]Case

func (w worst) add(item *answered) {
	var cases []Case
	for _, prompt := range item.prompts {
		before, after := item.arm(prompt, suite.Bypass), item.arm(prompt, suite.Default)
		for i := range min(len(before), len(after)) {
			if before[i].Error == "" && after[i].Error == "" && after[i].Scores[suite.Score] < 1 {
				cases = append(cases, Case{Prompt: prompt, Bypass: shown(before[i]), Default: shown(after[i])})
			}
		}
	}
	if len(cases) == 0 {
		return
	}
	kept := w[item.Suite]
	kept = append(kept, describe(item.Item, slices.MinFunc(cases, compareCases)))
	slices.SortStableFunc(kept, compareCases)
	w[item.Suite] = kept[:min(len(kept), casesPerSuite)]
}

func describe(item dataset.Item, c Case) Case {
	c.Suite, c.Item, c.Language = item.Suite, item.Key(), suite.Wanted(item, c.Prompt)
	c.Text, c.Expected = excerpt(item.Text), excerpt(cmp.Or(strings.Join(item.Answers, " | "), item.Label))
	if languages := strings.Split(c.Prompt, "_"); len(languages) > 1 {
		c.Text = strings.TrimSpace(excerpt(item.Versions[languages[1]].Context) + "\n" + item.Versions[languages[0]].Instruction)
	}
	if asked := item.Word + item.Question; asked != "" {
		c.Text += "\n→ " + asked
	}
	return c
}

func shown(sample samples.Sample) Shown {
	return Shown{excerpt(sample.Text), round(100 * sample.Scores[suite.Score])}
}

func excerpt(text string) string {
	count := 0
	for i := range text {
		if count++; count > longestExcerpt {
			return text[:i] + "…"
		}
	}
	return text
}

func (w worst) finish() (cases []Case) {
	for _, name := range dataset.Suites() {
		cases = append(cases, w[name]...)
	}
	slices.SortStableFunc(cases, compareCases)
	return cases
}
