package score

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"glossa/internal/stats"
)

// WordEntropy returns the entropy, in nats, of the languages of the text's words: 0 for one language, ln 2 for
// an even mix of two.
//
// One word says little about its language, so each is put to English and the languages in play (instruction,
// context, answer), and only a word in some other script to all candidates. Languages that share a script are
// sometimes confused, which gives pure text an entropy above 0: compare settings of one pair, and not pairs.
func (id *Identifier) WordEntropy(text string, inPlay ...string) float64 {
	languages := withLanguage(ownScriptLanguages(), "en")
	for _, tag := range inPlay {
		languages = withLanguage(languages, tag)
	}
	detector := builderFor(languages).Build()
	japanese := strings.ContainsFunc(text, isKana)
	languageOf := func(word string) string {
		if japanese && strings.ContainsFunc(word, isHan) {
			return "ja"
		}
		if guess := bestOf(detector.ComputeLanguageConfidenceValues(word)); guess.Tag != Undetermined {
			return guess.Tag
		}
		return baseOf(id.Identify(word).Tag)
	}
	words := map[string]int{}
	for word, count := range tally(plainWords(text, "")) {
		if strings.ContainsFunc(word, unicode.IsLetter) {
			words[languageOf(word)] += count
		}
	}
	delete(words, Undetermined)
	return stats.Entropy(slices.Sorted(maps.Values(words))) // sorted, so that rounding is the same on every run
}

func tally(words []string) map[string]int {
	counts := make(map[string]int, len(words))
	for _, word := range words {
		counts[word]++
	}
	return counts
}
