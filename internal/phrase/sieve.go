package phrase

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// sieveKey is by how many of its first letters a word is looked up.
	sieveKey = 5
	// sieveWidth makes a table of 32 KB, which a few thousand patterns leave nearly empty.
	sieveWidth = 12
	// sieveReach is the longest match, in bytes as written, that a sieve is sure to let through whole.
	sieveReach = 56
	// sievePiece is how much text that is not ASCII is let through at a time.
	sievePiece = 2 << 10
)

// A Sieve passes over the ASCII text in which no pattern can start, at half the cost of
// folding and searching it. It is safe for concurrent use.
type Sieve struct {
	table [1 << sieveWidth]uint64
}

// NewSieve returns a sieve for entries whose patterns hold no figures. It files each under its longest word, as the rarest.
func NewSieve[T any](entries []Entry[T]) *Sieve {
	var s Sieve
	for _, entry := range entries {
		stem := entry.Pattern.stem()
		if !strings.ContainsFunc(stem, func(r rune) bool { return r >= utf8.RuneSelf }) {
			word := slices.MaxFunc(strings.Fields(stem), func(a, b string) int { return len(a) - len(b) })
			s.add(word, !strings.HasSuffix(stem, word))
		}
	}
	return &s
}

// add files a word, and unless it is whole, all that start with it.
func (s *Sieve) add(word string, whole bool) {
	row, mark := sieveMark(keyAt(word, 0))
	s.table[row] |= mark
	for next := 'a'; next <= 'z' && !whole && len(word) < sieveKey; next++ {
		s.add(word+string(next), false)
	}
}

// Suspects yields pieces of unfolded text, which may overlap. Every match lies within one of them.
func (s *Sieve) Suspects(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for block := 0; block < len(text); block += 64 {
			starts, ascii := asciiWordStarts(text, block)
			if !ascii {
				if !yield(around(text, block-sieveReach, block+sievePiece+sieveReach)) {
					return
				}
				block += sievePiece - 64
				continue
			}
			for ; starts != 0; starts &= starts - 1 {
				i := block + bits.TrailingZeros64(starts)
				if row, mark := sieveMark(keyAt(text, i)); s.table[row]&mark == mark && !yield(around(text, i-sieveReach/2, i+sieveReach)) {
					return
				}
			}
		}
	}
}

// around returns what there is of text[start:end].
func around(text string, start, end int) string { return text[max(0, start):min(len(text), end)] }

// asciiWordStarts returns a bit for each of the 64 bytes from text[block] that starts a word, if all are ASCII.
func asciiWordStarts(text string, block int) (starts uint64, ascii bool) {
	var letters, all uint64
	for i := 0; i < 64 && block+i < len(text); i += 8 {
		eight := keyAt(text, block+i)
		letters, all = letters|gather(asciiLetters(eight))<<i, all|eight
	}
	inWord := bit(block > 0 && text[block-1]|0x20-'a' < 26)
	return letters &^ (letters<<1 | uint64(inWord)), all&highs == 0
}

// asciiLetters sets the high bit of each of eight ASCII bytes that is a letter.
func asciiLetters(eight uint64) uint64 {
	lower := eight&^highs | 0x20*ones
	return (lower + (0x80-'a')*ones) &^ (lower + (0x7F-'z')*ones) & highs
}

// sieveMark hashes the first letters of the word that eight bytes start with, to two bits in a row of the table.
func sieveMark(eight uint64) (row uint32, mark uint64) {
	ends := asciiLetters(eight) ^ highs
	h := hash((eight|0x20*ones)&((ends&-ends)>>7-1), sieveKey)
	return h >> (32 - sieveWidth), 1<<(h>>8%64) | 1<<(h>>14%64)
}
