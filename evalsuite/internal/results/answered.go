package results

import (
	"iter"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/stats"
)

// The metrics of a cell that no single sample has.
const (
	ChrF    = "chrf"
	BLEU    = "bleu"
	MacroF1 = "macro_f1"
	// CLC, on an English prompt, is how often the target-language prompt got the same answer under the same set.
	CLC = "clc"
	// Cut is the share of answers that the token limit ended.
	Cut = "cut"
)

// answered is an entry, indexed by arm.
type answered struct {
	dataset.Item
	arms    [][]samples.Sample
	byArm   map[samples.Arm][]samples.Sample
	prompts []string
	corpus  corpusMetrics
	counted map[[2]string]score.Counts
}

func newAnswered(entry *samples.Entry) *answered {
	a := &answered{
		Item: entry.Item, arms: entry.Arms(), byArm: map[samples.Arm][]samples.Sample{},
		counted: map[[2]string]score.Counts{},
	}
	for i, arm := range a.arms {
		a.byArm[arm[0].Arm] = arm
		if i == 0 || arm[0].Prompt != a.arms[i-1][0].Prompt {
			a.prompts = append(a.prompts, arm[0].Prompt)
		}
	}
	switch a.Suite {
	case dataset.Translate:
		a.corpus = corpusMetrics{ChrF: score.ChrF(), BLEU: score.BLEU(a.Target)}
	case dataset.Classify:
		a.corpus = corpusMetrics{MacroF1: score.MacroF1(dataset.Positive, dataset.Negative)}
	}
	return a
}

func (a *answered) arm(prompt, set string) []samples.Sample {
	return a.byArm[samples.Arm{Prompt: prompt, Set: set}]
}

// paired yields the samples of two policy sets that share a prompt and a repeat.
func (a *answered) paired(base, with string) iter.Seq2[samples.Sample, samples.Sample] {
	return func(yield func(before, after samples.Sample) bool) {
		for _, prompt := range a.prompts {
			before, after := a.arm(prompt, base), a.arm(prompt, with)
			for i := range min(len(before), len(after)) {
				if !yield(before[i], after[i]) {
					return
				}
			}
		}
	}
}

// addCounts adds the counts of the arm's answers, for a corpus metric, to total.
func (a *answered) addCounts(total score.Counts, metric string, arm []samples.Sample) score.Counts {
	for _, sample := range arm {
		if sample.Error != "" {
			continue
		}
		answer, reference := a.compared(sample)
		key := [2]string{metric, answer}
		if a.counted[key] == nil {
			a.counted[key] = a.corpus[metric].Count(answer, reference)
		}
		total = stats.AddCounts(total, a.counted[key])
	}
	return total
}

// compared returns what a corpus metric compares: a translation and its reference, or the chosen and the right label.
func (a *answered) compared(sample samples.Sample) (answer, reference string) {
	switch {
	case a.Suite == dataset.Translate:
		return strings.TrimSpace(sample.Text), a.Answers[0]
	case sample.Scores[suite.NoLabel] == 1:
		return "", a.Label
	case (sample.Scores[suite.Score] == 1) == (a.Label == dataset.Positive):
		return dataset.Positive, a.Label
	}
	return dataset.Negative, a.Label
}

// consistency returns the share of an English arm's answers that its target-language twin repeats.
// A set that swaps instructions makes the two one call, so only the study's own sets count.
func (a *answered) consistency(arm []samples.Sample) (share float64, ok bool) {
	labels, isEnglish := strings.CutPrefix(arm[0].Prompt, suite.English)
	isEnglish = isEnglish && (arm[0].Set == suite.Bypass || arm[0].Set == suite.Examples)
	twin := a.arm(suite.Target+labels, arm[0].Set)
	same, pairs := 0.0, 0.0
	for i := 0; isEnglish && i < min(len(arm), len(twin)); i++ {
		if arm[i].Error == "" && twin[i].Error == "" {
			pairs++
			if score.Clean(arm[i].Text) == score.Clean(twin[i].Text) {
				same++
			}
		}
	}
	return same / max(1, pairs), pairs > 0
}

// A mean is a running mean. The zero value is empty.
type mean struct{ sum, n float64 }

func (m *mean) add(value float64) {
	m.sum += value
	m.n++
}

func (m mean) value() float64 { return m.sum / max(1, m.n) }

// score returns the arm's primary score, averaged over its repeats.
func (a *answered) score(prompt, set string) (float64, bool) {
	return samples.Mean(a.arm(prompt, set), suite.Score)
}
