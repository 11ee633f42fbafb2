package score

import "testing"

func TestCleanKeepsTheFirstLineWithoutOneFullStop(t *testing.T) {
	for answer, want := range map[string]string{
		"\n easy. \r\nIt means…": "easy", "簡単。": "簡単", "wait..": "wait.", " ": "",
	} {
		if got := Clean(answer); got != want {
			t.Errorf("Clean(%q) = %q, want %q", answer, got, want)
		}
	}
}

func TestShortAnswerRules(t *testing.T) {
	for name, holds := range map[string]bool{
		"any gold matches":           ExactMatch("cafe\u0301.\nmore", "bar", " café"),
		"gold may end in a stop":     ExactMatch("Acme Inc.", "Acme Inc."),
		"case counts":                !ExactMatch("Easy", "easy"),
		"nothing matches nothing":    !ExactMatch("", ""),
		"part of gold is no match":   !ExactMatch("one", "one\ntwo"),
		"five words are a synonym":   !BrokenSynonym("a b c d e", "en"),
		"six are not":                BrokenSynonym("a b c d e f", "en"),
		"Japanese may have seven":    !BrokenSynonym("私は猫が好きです", "ja"),
		"Chinese has 8 characters":   !BrokenSynonym("一二三四五六七八", "zh") && BrokenSynonym("一二三四五六七八九", "zh"),
		"an empty answer is broken":  BrokenSynonym("", "en") && BrokenSpan(".", "a."),
		"a span is in the passage":   !BrokenSpan("in 1999.", "Built in 1999, it"),
		"a sentence around it isn't": BrokenSpan("It was 1999", "Built in 1999, it"),
	} {
		if !holds {
			t.Errorf("does not hold: %s", name)
		}
	}
}
