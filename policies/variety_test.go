package policies

import (
	"slices"
	"testing"

	"glossa/policies/reading"
)

func TestAConstraintAllowsTheScriptOfTheVariety(t *testing.T) {
	for tag, letters := range map[string][2]rune{
		"hi-Latn": {'a', 'क'}, "hi-IN": {'क', 'ж'}, "sr-Latn": {'š', 'ж'}, "az-Cyrl": {'ж', 'क'}, "ja-Hani": {'あ', 'ж'},
	} {
		variety := must(ParseVariety(tag))
		facts := knowledge("").Read(chat(t, "Why?"), "m",
			reading.Hints{Rule: reading.ByHeader, Language: variety.Language})
		facts.Settle(variety, &Supported{})
		allows := func(r rune) bool {
			return slices.ContainsFunc(facts.Alphabet(), func(in [2]rune) bool { return in[0] <= r && r <= in[1] })
		}
		if !allows(letters[0]) || allows(letters[1]) {
			t.Errorf("%s: want %c allowed, and not %c", tag, letters[0], letters[1])
		}
	}
}
