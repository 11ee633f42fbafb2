package task

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/phrase"
)

// wordsIn is about the number of words in a short text, in a script without spaces too.
func wordsIn(text string) int {
	const hanBytes, thaiBytes = 9, 18 // in a longish word
	words := 0
	for word := range strings.FieldsSeq(text) {
		switch {
		case !isUnspaced(word):
			words++
		case word[0] == 0xE0:
			words += 1 + (len(word)-1)/thaiBytes
		default:
			words += 1 + (len(word)-1)/hanBytes
		}
	}
	return words
}

// isUnspaced reports whether text starts in a script whose words may run together.
func isUnspaced(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return phrase.Unspaced(r)
}

func isPhrase(text string) bool {
	return text != "" && len(text) <= longestHead && wordsIn(text) <= longestPhrase
}

// tidy strips the marks around a word or a label, and the punctuation after it.
func tidy(word string) string {
	return unquoted(strings.Trim(unquoted(word), " .,;:?!。，、；：？！¿|[]{}<>【】"))
}

// isCode reports whether a word is spelt as only a label is: in capitals, or with an underscore.
func isCode(word string) bool {
	return strings.Contains(word, "_") || word == strings.ToUpper(word) && word != strings.ToLower(word)
}

func allCodes(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool { return !isCode(label) })
}
