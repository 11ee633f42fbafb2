package results

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
)

const (
	// casesPerSuite is how many better answers a verdict keeps of each suite, and how many worse ones.
	casesPerSuite = 3
	// longestItem bounds the text of a case's item, in characters. Its answers are always whole.
	longestItem = 2000
)

// A Case is a request whose answer scored differently under the two sets of a comparison.
type Case struct {
	Suite    dataset.Suite `json:"suite"`
	Item     string        `json:"item"`
	Prompt   string        `json:"prompt"`
	Language string        `json:"language"`
	Text     string        `json:"text"`
	Expected string        `json:"expected,omitempty"`
	Base     Shown         `json:"base"`
	With     Shown         `json:"with"`
}

// Shown is an answer with its set and its score.
type Shown struct {
	Set   string  `json:"set"`
	Text  string  `json:"text"`
	Score float64 `json:"score"`
}

func (c Case) gain() float64 { return c.With.Score - c.Base.Score }

// Cases are the answers that a policy changed most, for the better and for the worse. An item is in each list once.
type Cases struct {
	Better []Case `json:"better,omitempty"`
	Worse  []Case `json:"worse,omitempty"`
}

func (all *Cases) add(item *answered, base, with string) {
	for before, after := range item.paired(base, with) {
		if before.Error != "" || after.Error != "" || before.Text == after.Text {
			continue
		}
		c := Case{Prompt: before.Prompt, Base: shown(before), With: shown(after)}
		switch {
		case c.gain() > 0:
			all.Better = keep(all.Better, describe(item.Item, c))
		case c.gain() < 0:
			all.Worse = keep(all.Worse, describe(item.Item, c))
		}
	}
}

// keep adds c to the cases, and then drops the smallest change of its suite if that has too many.
func keep(cases []Case, c Case) []Case {
	if slices.ContainsFunc(cases, func(kept Case) bool { return kept.Suite == c.Suite && kept.Item == c.Item }) {
		return cases
	}
	cases = append(cases, c)
	slices.SortStableFunc(cases, func(a, b Case) int {
		return cmp.Or(dataset.CompareSuites(a.Suite, b.Suite), cmp.Compare(math.Abs(b.gain()), math.Abs(a.gain())))
	})
	extra := casesPerSuite + slices.IndexFunc(cases, func(kept Case) bool { return kept.Suite == c.Suite })
	if extra < len(cases) && cases[extra].Suite == c.Suite {
		return slices.Delete(cases, extra, extra+1)
	}
	return cases
}

func describe(item dataset.Item, c Case) Case {
	c.Suite = item.Suite
	c.Item = item.Key()
	c.Language = suite.Wanted(item, c.Prompt)
	c.Text = page.Shorten(item.Text, longestItem)
	c.Expected = cmp.Or(strings.Join(item.Answers, " | "), item.Label)
	if item.Suite == dataset.Mixed {
		languages := strings.Split(c.Prompt, "_")
		context, instruction := item.Versions[languages[1]].Context, item.Versions[languages[0]].Instruction
		c.Text = strings.TrimSpace(page.Shorten(context, longestItem) + "\n" + instruction)
	}
	if more := item.Word + item.Question + item.Document; more != "" {
		c.Text += "\n→ " + page.Shorten(more, longestItem)
	}
	return c
}

func shown(sample samples.Sample) Shown {
	return Shown{sample.Set, sample.Text, round(100 * sample.Scores[suite.Score])}
}
