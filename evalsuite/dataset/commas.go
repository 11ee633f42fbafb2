package dataset

import (
	"slices"
	"strings"
	"unicode"
)

// HasPronoun reports whether a passage holds the word "я", in either case. The back-translation
// study's first task asks for the commas to be removed only then.
func HasPronoun(passage string) bool {
	words := strings.FieldsFunc(passage, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '-'
	})
	return slices.Contains(words, "я") || slices.Contains(words, "Я")
}
