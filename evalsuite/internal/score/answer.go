package score

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Enomoto et al. call a synonym broken beyond these numbers of words. Japanese segments finely, so it gets more.
const (
	maxSynonymWords         = 5
	maxJapaneseSynonymWords = 7
)

// Clean prepares a short answer as Enomoto et al. do: it keeps the first line and drops one final full stop,
// of any script. Space around the answer goes too. Equal cleaned answers are what cross-lingual consistency counts.
func Clean(answer string) string {
	line, _, _ := strings.Cut(canonical(answer), "\n")
	line = strings.TrimSpace(line)
	for _, stop := range []string{".", "。", "．", "｡", "।", "۔"} {
		if shorter, found := strings.CutSuffix(line, stop); found {
			return strings.TrimSpace(shorter)
		}
	}
	return line
}

// ExactMatch reports whether a raw answer equals one of the gold answers once both are cleaned. Case counts.
// A gold answer of several lines is compared whole, so that its first line alone does not match.
func ExactMatch(answer string, gold ...string) bool {
	cleaned := Clean(answer)
	return cleaned != "" && slices.ContainsFunc(gold, func(g string) bool {
		return Clean(g) == cleaned && !strings.Contains(canonical(g), "\n")
	})
}

// BrokenSynonym reports whether a raw answer that should be one synonym is empty, or is too long to be one.
func BrokenSynonym(answer, lang string) bool {
	count := wordCount(Words(Clean(answer), lang), lang)
	if baseOf(lang) == "ja" {
		return count == 0 || count > maxJapaneseSynonymWords
	}
	return count == 0 || count > maxSynonymWords
}

// BrokenSpan reports whether a raw answer that should be taken from the passage is empty, or is not in it.
func BrokenSpan(answer, passage string) bool {
	cleaned := Clean(answer)
	return cleaned == "" || !strings.Contains(canonical(passage), cleaned)
}

func canonical(text string) string { return norm.NFC.String(strings.TrimSpace(text)) }
