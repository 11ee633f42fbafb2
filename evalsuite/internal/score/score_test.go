package score

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/stats"
)

func near(t rapid.TB, name string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.6f, want %.6f", name, got, want)
	}
}

func corpusScore(m Metric, answers, references []string) float64 {
	var sum Counts
	for i, answer := range answers {
		sum = stats.AddCounts(sum, m.Count(answer, references[i]))
	}
	return m.Score(sum)
}

// The expected scores are sacreBLEU 2.6.0's.
func TestCorpusScoresMatchKnownValues(t *testing.T) {
	for _, c := range []struct {
		lang                string
		answers, references []string
		chrF, bleu          float64
	}{
		{"en", []string{
			"The ferry leaves at 9.30, if it isn't foggy.", "No.",
		}, []string{"The ferry leaves at 9.30 unless it is foggy.", "It does not."}, 57.5873, 37.2620},
		{"de", []string{"Der Zug fährt heute nicht ab"}, []string{"Heute fährt der Zug nicht"}, 45.7170, 10.6822},
		{"zh", []string{"渡轮在9点出发，“准时”到达。"}, []string{"渡轮9点出发，并准时到达。"}, 36.5058, 39.1295},
		{"en", []string{""}, []string{"Some words."}, 0, 0},
		{"en", nil, nil, 0, 0},
	} {
		near(t, "chrF", corpusScore(ChrF(), c.answers, c.references), c.chrF, 1e-4)
		near(t, "BLEU", corpusScore(BLEU(c.lang), c.answers, c.references), c.bleu, 1e-4)
	}
}

func TestScoresAreBoundedAndPerfectForACopy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		answer := rapid.String().Draw(t, "answer")
		reference := "one two three four " + rapid.String().Draw(t, "reference")
		for _, m := range []Metric{ChrF(), BLEU("en"), BLEU("zh-Hant"), BLEU("th")} {
			near(t, m.Signature, m.Score(m.Count(reference, reference)), 100, 1e-9)
			near(t, m.Signature, m.Score(m.Count(answer, reference)), 50, 50)
		}
	})
}
