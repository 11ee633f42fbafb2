package reading

import (
	"iter"
	"strings"
	"unicode/utf8"

	"glossa/internal/scan"
)

// headOf returns at most the first n bytes of text, in whole letters.
func headOf(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return scan.WholeRunes(text[:n])
}

// tailOf returns at most the last n bytes of text, from the start of a word if one is near.
func tailOf(text string, n int) string {
	if len(text) <= n {
		return text
	}
	text = text[len(text)-n:]
	if space := strings.IndexByte(text[:n/4], ' '); space >= 0 {
		return text[space+1:]
	}
	for text != "" && !utf8.RuneStart(text[0]) {
		text = text[1:]
	}
	return text
}

// wordsOf yields the words of folded text, without its marks and figures.
func wordsOf(folded []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start := 0
		for i := 0; i <= len(folded); i++ {
			if i < len(folded) && folded[i] != ' ' {
				continue
			}
			if i > start && folded[start] >= 'a' && !yield(folded[start:i]) {
				return
			}
			start = i + 1
		}
	}
}

// countWords returns about the number of words in folded text, in a script without spaces too.
func countWords(folded []byte) (count int) {
	const hanBytes, thaiBytes = 6, 12 // in a usual word
	for word := range wordsOf(folded) {
		switch {
		case word[0] >= 0xE3:
			count += max(1, len(word)/hanBytes)
		case word[0] == 0xE0 && len(word) > 1 && word[1] >= 0xB8:
			count += max(1, len(word)/thaiBytes)
		default:
			count++
		}
	}
	return count
}
