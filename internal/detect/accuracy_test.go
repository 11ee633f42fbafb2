package detect

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// calibrationError returns the mean gap, in points, between confidence and accuracy over ten bins of confidence.
func calibrationError(samples []sample) float64 {
	var gaps [10]float64
	for _, s := range samples {
		guess := Detect(s.text)
		bin := min(9, int(10*guess.Confidence))
		gaps[bin] -= guess.Confidence
		if s.isIn(guess.Language) {
			gaps[bin]++
		}
	}
	sum := 0.0
	for _, gap := range gaps {
		sum += math.Abs(gap)
	}
	return 100 * sum / float64(len(samples))
}

// hanRuns returns the runs of at least n Han characters in the samples.
func hanRuns(samples []sample, n int) []sample {
	var runs []sample
	for _, s := range samples {
		for run := range strings.FieldsFuncSeq(s.text, func(r rune) bool { return ScriptOf(r) != Han }) {
			if utf8.RuneCountInString(run) >= n {
				runs = append(runs, sample{s.tag, run})
			}
		}
	}
	return runs
}

func rewritten(samples []sample, rewrite func(string) string) []sample {
	samples = slices.Clone(samples)
	for i := range samples {
		samples[i].text = rewrite(samples[i].text)
	}
	return samples
}

func TestAccuracyAndCalibrationOnPublicData(t *testing.T) {
	heldOut := func(kind string) []sample { return oddLines(languageID(t, kind)) }
	withLatin := slices.DeleteFunc(flores(t, "ja", "ko", "ru", "th", "uk", "zh-Hans"), func(s sample) bool {
		return score(s.text).LettersIn(Latin) == 0
	})
	for _, set := range []struct {
		name             string
		samples          []sample
		accuracy, maxGap float64
	}{
		{"sentences", heldOut("sentences"), 96, 2},
		{"word pairs", heldOut("word-pairs"), 88, 2},
		{"single words", heldOut("single-words"), 72, 2.5},
		{"sentences in upper case", rewritten(heldOut("sentences"), strings.ToUpper), 96, 2},
		{"FLORES", flores(t), 99, 2},
		{"FLORES, other scripts with Latin words", withLatin, 99, 2},
		{"FLORES Simplified", flores(t, "zh-Hans"), 99.5, 2},
		{"NTREX Simplified", ntrex(t, "zh-Hans", "zho-CN"), 99.5, 2},
		{"NTREX Traditional", ntrex(t, "zh-Hant", "zho-TW"), 99, 2},
		{"DRCD questions", drcd(t), 99, 2},
		{"NTREX Japanese, runs of four or more kanji", hanRuns(ntrex(t, "ja", "jpn"), 4), 70, 10},
		{"NTREX Simplified, runs of four or more", hanRuns(ntrex(t, "zh-Hans", "zho-CN"), 4), 99, 5},
	} {
		accuracy := share(set.samples, isDetected)
		gap := calibrationError(set.samples)
		t.Logf("%-44s %6d texts, %.1f%% right, calibration error %.1f", set.name, len(set.samples), accuracy, gap)
		if accuracy < set.accuracy || gap > set.maxGap {
			t.Errorf("%s: want %v%% right and an error of %v at most", set.name, set.accuracy, set.maxGap)
		}
	}
}

func TestStoppingEarlyCostsLittleAccuracy(t *testing.T) {
	samples := oddLines(languageID(t, "sentences"))
	whole := share(samples, func(s sample) bool { return s.isIn(score(s.text + " ").Best().Language) })
	early := share(samples, isDetected)
	t.Logf("%.2f%% read whole, %.2f%% stopping early", whole, early)
	if whole-early > 0.2 {
		t.Error("stopping early loses more than 0.2 points")
	}
}
