package score

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The Language Confusion Benchmark's limits (Marchisio et al., 2024).
const (
	minLineWords      = 5
	minEnglishLetters = 4
)

// EnglishWords is the word list that the word pass rate looks for.
type EnglishWords map[string]struct{}

// NewEnglishWords takes a list with one word a line, such as the benchmark's "words" file.
// It keeps those in lower case of four or more letters, since names and short words are at home in any language.
func NewEnglishWords(list string) EnglishWords {
	words := EnglishWords{}
	for word := range strings.FieldsSeq(list) {
		if utf8.RuneCountInString(word) >= minEnglishLetters && word == strings.ToLower(word) {
			words[word] = struct{}{}
		}
	}
	return words
}

func (e EnglishWords) has(word string) bool {
	_, found := e[word]
	return found
}

// Confusion is the Language Confusion Benchmark's verdict on one answer.
// The line pass rate is LinePass over LineScored, and the word pass rate WordPass over WordScored.
// The benchmark averages each over sources, and then over languages.
type Confusion struct {
	// LineScored is false if no line has five words.
	LineScored bool `json:"line_scored"`
	// LinePass says that every such line is in the wanted language.
	LinePass bool `json:"line_pass"`
	// WordScored needs LinePass, a word list, and one of ar, hi, ja, ko, ru and zh as the wanted language.
	WordScored bool `json:"word_scored"`
	// WordPass says that those lines hold no listed English word.
	WordPass bool `json:"word_pass"`
}

// Confusion applies the benchmark's rules to an answer, with Lingua in the place of fastText. english may be nil.
func (id *Identifier) Confusion(answer, wanted string, english EnglishWords) Confusion {
	scored, borrowed := false, false
	for line := range strings.Lines(without(answer, isASCIIPunctuation)) {
		words := lineWords(line, wanted)
		if wordCount(words, wanted) < minLineWords {
			continue
		}
		if !id.Identify(line).Is(wanted) {
			return Confusion{LineScored: true}
		}
		scored = true
		borrowed = borrowed || slices.ContainsFunc(words, english.has)
	}
	hasWordRate := slices.Contains([]string{"ar", "hi", "ja", "ko", "ru", "zh"}, baseOf(wanted))
	wordScored := scored && len(english) > 0 && hasWordRate
	return Confusion{scored, scored, wordScored, wordScored && !borrowed}
}

// lineWords segments a line by its own script, so that a Chinese answer to a Korean prompt fails and is
// not skipped as short.
func lineWords(line, lang string) []string {
	if strings.ContainsFunc(line, isUnspaced) {
		return Words(line, lang)
	}
	return strings.Fields(line)
}

func isASCIIPunctuation(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r))
}
