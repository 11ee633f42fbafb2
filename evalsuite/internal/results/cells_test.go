package results

import (
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

func answerTo(prompt, set, text string, score float64) samples.Sample {
	return samples.Sample{
		Arm: samples.Arm{Prompt: prompt, Set: set}, Text: text, Scores: map[string]float64{suite.Score: score},
	}
}

func TestLanguagesWeighTheSameAndOneClassScoresAThird(t *testing.T) {
	builder := NewBuilder(samples.Run{Parts: []samples.Part{{Suite: dataset.Classify}}})
	add := func(language, label string, score float64, twin string) {
		builder.Add(&samples.Entry{
			Item: dataset.Item{Suite: dataset.Classify, Language: language, Label: label},
			Samples: []samples.Sample{
				answerTo(suite.English, suite.Bypass, "x.", score), answerTo(suite.Target, suite.Bypass, twin, score),
			},
		})
	}
	for range 3 { // German always says "good"
		add("de", dataset.Positive, 1, "x")
		add("de", dataset.Negative, 0, "x")
	}
	add("ja", dataset.Positive, 1, "y")
	add("ja", dataset.Negative, 1, "y")
	want := map[string][3]float64{"de": {50, 33.3333, 100}, "ja": {100, 100, 0}, "": {75, 66.6667, 50}}
	cells := builder.Results().Select(func(c *Cell) bool { return c.Prompt == suite.English })
	for _, c := range cells {
		got := [3]float64{c.Metrics[suite.Score], c.Metrics[MacroF1], c.Metrics[CLC]}
		if got != want[c.Language] || len(cells) != len(want) {
			t.Errorf("%q: %v, want %v", c.Language, got, want[c.Language])
		}
	}
}

func TestRestatingIsComparedWithSwapping(t *testing.T) {
	builder := NewBuilder(samples.Run{Parts: []samples.Part{{Suite: dataset.Simplify}}})
	for i := range 40 {
		builder.Add(&samples.Entry{
			Item: dataset.Item{Suite: dataset.Simplify, Language: "de"}, Samples: []samples.Sample{
				answerTo(suite.English, suite.Bypass, "", 0), answerTo(suite.English, suite.ToTarget, "", 1),
				answerTo(suite.AppEnglish, suite.Bypass, "", 0),
				answerTo(suite.AppEnglish, suite.ToTarget, "", float64(i%2)),
			},
		})
	}
	got := builder.Results().Restating
	if len(got) != 1 || got[0].Swap.Value != 100 || got[0].Restate.Value != 50 ||
		got[0].Difference.Value != -50 || got[0].Difference.High >= 0 {
		t.Errorf("%+v", got)
	}
}
