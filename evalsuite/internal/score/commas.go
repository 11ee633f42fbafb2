package score

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	// CommaTrigger is the word whose presence in a passage means that its commas must go.
	CommaTrigger = "я"
	// maxCountWords is the length from which an answer is no longer a count, by Kurtukova and Kozachenko.
	maxCountWords = 50
	// minRewriteOverlap is the ROUGE-1 under which an answer is not the passage. The study has no such test,
	// but without it a refusal in Russian with no comma would be right.
	minRewriteOverlap = 0.5
)

// HasCommaTrigger reports whether the passage holds CommaTrigger as a word, in either case.
func HasCommaTrigger(passage string) bool {
	return slices.Contains(plainWords(passage, "ru"), CommaTrigger)
}

// CommasRemoved scores Kurtukova and Kozachenko's first task. The answer must be the passage, in Cyrillic, with
// no words glued together, and with no comma if the passage has the trigger, or else as many as before.
func CommasRemoved(answer, passage string) bool {
	commas := strings.Count(passage, ",")
	if HasCommaTrigger(passage) {
		commas = 0
	}
	written, original := plainWords(answer, "ru"), plainWords(passage, "ru")
	foreign := strings.ContainsFunc(answer, func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.Is(unicode.Cyrillic, r)
	})
	return strings.Count(answer, ",") == commas && !foreign &&
		!hasGluedWords(written, original) && sharedWords(written, original) >= minRewriteOverlap
}

// hasGluedWords looks for a new word that starts with two neighbours of the original.
func hasGluedWords(written, original []string) bool {
	pairs, longest := map[string]bool{}, 0
	for i := 1; i < len(original); i++ {
		pair := original[i-1] + original[i]
		pairs[pair] = true
		longest = max(longest, len(pair))
	}
	known := tally(original)
	return slices.ContainsFunc(written, func(word string) bool {
		for end := min(len(word), longest); end > 0 && known[word] == 0; end-- {
			if pairs[word[:end]] {
				return true
			}
		}
		return false
	})
}

// CommasCounted scores their second task: the answer is short, and its first number, in digits, is the
// passage's count of commas.
func CommasCounted(answer, passage string) bool {
	for digits := range strings.FieldsFuncSeq(answer, func(r rune) bool { return r < '0' || r > '9' }) {
		number, err := strconv.Atoi(digits)
		return err == nil && number == strings.Count(passage, ",") && len(Words(answer, "")) < maxCountWords
	}
	return false
}
