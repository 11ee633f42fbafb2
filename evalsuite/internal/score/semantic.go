package score

import (
	"slices"
	"strings"
	"unicode"

	"glossa/internal/stats"
)

// sameMeaning is the ROUGE-1 from which two answers count as saying the same.
// docs/measurements.md gives its error rates.
const sameMeaning = 0.4

// Group puts each answer into the first group whose first member it is the same as, or else into a new one,
// and returns the groups' sizes. That is the procedure of Farquhar et al. (2024).
func Group[T any](answers []T, same func(first, answer T) bool) (sizes []int) {
	var firsts []T
	for _, answer := range answers {
		if group := slices.IndexFunc(firsts, func(first T) bool { return same(first, answer) }); group >= 0 {
			sizes[group]++
		} else {
			firsts = append(firsts, answer)
			sizes = append(sizes, 1)
		}
	}
	return sizes
}

// SemanticEntropy returns the entropy, in nats, of the groups among repeated answers to one prompt.
// Farquhar et al. group by asking a model about entailment. This groups by shared words and numbers, which
// needs no model, but parts a translation from its original and can miss a negation.
// For multiple choice, pass the chosen options.
func SemanticEntropy(answers []string, lang string) float64 {
	words := make([][]string, len(answers))
	for i, answer := range answers {
		words[i] = plainWords(answer, lang)
	}
	return stats.Entropy(Group(words, sayTheSame))
}

func sayTheSame(a, b []string) bool {
	return len(a)+len(b) == 0 || sharedWords(a, b) >= sameMeaning && !numbersConflict(a, b)
}

// numbersConflict reports whether both answers give numbers and share none, like one sentence with two different years.
func numbersConflict(a, b []string) bool {
	notNumber := func(word string) bool { return !strings.ContainsFunc(word, unicode.IsDigit) }
	a = slices.DeleteFunc(slices.Clone(a), notNumber)
	b = slices.DeleteFunc(slices.Clone(b), notNumber)
	return len(a) > 0 && len(b) > 0 && sharedWords(a, b) == 0
}
