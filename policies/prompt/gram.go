package prompt

import (
	"iter"
	"unicode"
)

// A gram is a run of up to gramBytes counted bytes of a text, packed into a number.
type gram uint64

const gramBytes = 8

// An alphabet has 1 for each byte that counts, and 0 for each that occurs in a padding character.
// Going by bytes drops parts of some letters too, but from templates and texts alike.
type alphabet [256]uint8

func newAlphabet() *alphabet {
	var a alphabet
	for b := range a {
		a[b] = 1
	}
	for r := range rune(unicode.ReplacementChar) { // all padding lies below it
		if isPadding(r) {
			for _, b := range []byte(string(r)) {
				a[b] = 0
			}
		}
	}
	return &a
}

// firstGrams yields the text's first counted byte, its first two, and so on, each with its length.
func (a *alphabet) firstGrams(text string) iter.Seq2[int, gram] {
	return func(yield func(int, gram) bool) {
		var g gram
		for i, length := 0, 0; i < len(text) && length < gramBytes; i++ {
			if a[text[i]] == 0 {
				continue
			}
			g, length = g<<8|gram(text[i]), length+1
			if !yield(length, g) {
				return
			}
		}
	}
}

// firstGram returns the longest of firstGrams, or zeros.
func (a *alphabet) firstGram(text string) (length int, longest gram) {
	for n, g := range a.firstGrams(text) {
		length, longest = n, g
	}
	return length, longest
}

// backward yields the gram at each counted byte from the text's end, and how many have been read.
func (a *alphabet) backward(text string) iter.Seq2[int, gram] {
	return func(yield func(int, gram) bool) {
		var g gram
		for i, count := len(text)-1, 0; i >= 0; i-- {
			if a[text[i]] == 0 {
				continue
			}
			g, count = g<<8|gram(text[i]), count+1
			if !yield(count, g) {
				return
			}
		}
	}
}

// tail returns the end of text that holds so many counted bytes.
func (a *alphabet) tail(text string, count int) string {
	if count >= len(text) {
		return text
	}
	start := len(text)
	for ; start > 0 && count > 0; start-- {
		count -= int(a[text[start-1]])
	}
	return text[start:]
}
