package score

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWERMatchesKnownValues(t *testing.T) {
	for texts, want := range map[[2]string]float64{
		{"Give one simple word.", "give simple words"}: 0.5,
		{"Yes!", "yes"}: 0, {"go", "please do go now"}: 3, {"", "a b"}: 2, {"a b", ""}: 1, {"", ""}: 0,
		{"给出一个词", "给出词"}: 0.4,
	} {
		near(t, texts[0], errorRate(texts[0], texts[1], ""), want, 1e-9)
	}
}

func TestAlignmentNamesTheChangedWords(t *testing.T) {
	got := Align(strings.Fields("give one word back"), strings.Fields("give word over"))
	want := Alignment{
		{Kept, "give", "give"}, {Deleted, "one", ""}, {Kept, "word", "word"}, {Substituted, "back", "over"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAlignmentIsShortestAndHoldsBothTexts(t *testing.T) {
	words := rapid.SliceOf(rapid.SampledFrom([]string{"a", "b", "c"}))
	rapid.Check(t, func(t *rapid.T) {
		reference := words.Draw(t, "reference")
		hypothesis := words.Draw(t, "hypothesis")
		alignment, from, to := Align(reference, hypothesis), "", ""
		for _, edit := range alignment {
			from, to = from+edit.From, to+edit.To
			if (edit.Op == Kept) != (edit.From == edit.To) {
				t.Fatalf("mislabelled: %v", edit)
			}
		}
		if from != strings.Join(reference, "") || to != strings.Join(hypothesis, "") ||
			alignment.Errors() != distances(reference, hypothesis)[len(hypothesis)] {
			t.Fatalf("got %v", alignment)
		}
	})
}

// errorRate returns the word error rate between the Terms of two texts.
func errorRate(reference, hypothesis, lang string) float64 {
	return Align(Terms(reference, lang), Terms(hypothesis, lang)).Rate()
}
