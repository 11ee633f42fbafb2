package results

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

// failed stands for a request that got no answer.
const failed = -1

func sampleWith(set string, score float64) samples.Sample {
	sample := samples.Sample{
		Arm: samples.Arm{Prompt: suite.Plain, Set: set}, Text: fmt.Sprint(score),
		Scores: map[string]float64{suite.Score: score},
	}
	if score == failed {
		sample.Error, sample.Scores = "failed", nil
	}
	return sample
}

// judged returns the results of so many items, whose scores by set come from scoresOf.
func judged(items int, settings samples.Settings, scoresOf func(i int) map[string]float64) *Results {
	builder := NewBuilder(samples.Run{Parts: []samples.Part{{Suite: dataset.Simplify, Settings: settings}}})
	for i := range items {
		entry := samples.Entry{Item: dataset.Item{Suite: dataset.Simplify, Language: "de"}}
		for set, score := range scoresOf(i) {
			entry.Samples = append(entry.Samples, sampleWith(set, score))
		}
		builder.Add(&entry)
	}
	return builder.Results()
}

func TestFindings(t *testing.T) {
	guard := suite.Only("guard")
	for name, c := range map[string]struct {
		differing  int
		base, with float64
		set        string
		off        []string
		want       Finding
		regression bool
	}{
		"many wins":                 {20, 0, 1, guard, nil, Helps, false},
		"five wins are not proof":   {5, 0, 1, guard, nil, NoEvidence, false},
		"many losses":               {20, 1, 0, guard, nil, Hurts, true},
		"errors of its own":         {20, 1, failed, guard, nil, Hurts, true},
		"errors under bypass":       {20, failed, 1, guard, nil, NoEvidence, false},
		"losses while switched off": {20, 1, 0, guard, []string{"guard"}, Hurts, false},
		"losses only when forced":   {20, 1, 0, suite.Pivot, nil, Hurts, false},
	} {
		r := judged(100, samples.Settings{Off: c.off}, func(i int) map[string]float64 {
			if i < c.differing {
				return map[string]float64{suite.Bypass: c.base, c.set: c.with}
			}
			return map[string]float64{suite.Bypass: 1, c.set: 1}
		})
		if r.Verdicts[0].Finding != c.want || (len(r.Regressions()) > 0) != c.regression {
			t.Errorf("%s: %+v", name, r.Verdicts)
		}
	}
}

func TestItemsThatAllAgreeDoNotProveThatThereIsNoEffect(t *testing.T) {
	r := judged(60, samples.Settings{}, func(int) map[string]float64 {
		return map[string]float64{suite.Bypass: 0, suite.Default: 0}
	})
	if gain := r.Verdicts[0].Comparisons[0].Gain; !gain.Contains(4.8) || gain.Contains(5) { // the rule of three
		t.Errorf("%+v", gain)
	}
}

func TestPoliciesThatDoNothingRarelyGetAFinding(t *testing.T) {
	const runs, mostAlarms = 200, 15 // 5% would be 10; uncorrected, these 19 tests would give over 60
	random, alarms := rand.New(rand.NewPCG(1, 2)), 0
	for range runs {
		r := judged(40, samples.Settings{}, func(int) map[string]float64 {
			scores := map[string]float64{suite.Bypass: float64(random.IntN(2)), suite.Default: float64(random.IntN(2))}
			for _, policy := range suite.Policies() {
				scores[suite.Only(policy)] = float64(random.IntN(2))
				scores[suite.Without(policy)] = float64(random.IntN(2))
			}
			return scores
		})
		for _, verdict := range r.Verdicts {
			if verdict.Finding != NoEvidence {
				alarms++
				break
			}
		}
	}
	if alarms > mostAlarms {
		t.Errorf("%d of %d runs raised a false alarm", alarms, runs)
	}
}

func TestDirectionsOfOneSegmentAreOneUnit(t *testing.T) {
	for segments, want := range map[int]Finding{2: NoEvidence, 40: Helps} {
		builder := NewBuilder(samples.Run{Parts: []samples.Part{{Suite: dataset.Translate}}})
		for i := range 40 {
			source := fmt.Sprint("l", i)
			entry := samples.Entry{
				Item: dataset.Item{
					Suite: dataset.Translate, Language: source, Target: "de",
					ID: fmt.Sprintf("%s:de-%d", source, i%segments), Answers: []string{"1"},
				},
				Samples: []samples.Sample{sampleWith(suite.Bypass, 0), sampleWith(suite.Default, 1)},
			}
			builder.Add(&entry)
		}
		if c := builder.Results().Verdicts[0].Comparisons[0]; c.Finding != want || c.Metric != ChrF || c.Items != 40 {
			t.Errorf("%d segments: %+v", segments, c)
		}
	}
}
