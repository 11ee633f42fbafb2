package phrase

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"strings"
	"unicode/utf8"
)

const (
	// sieveReach is how far, in bytes as written, a match may reach from its key and be sure to pass whole.
	sieveReach = 80
	// A suspect piece covers leastPiece bytes from its key. Where keys are dense the size doubles, up to mostPiece.
	leastPiece, mostPiece = 16, 2 << 10
)

// A Sieve passes over the text in which none of its patterns can match, at a fraction of the cost of
// folding and searching it. It is safe for concurrent use.
type Sieve struct {
	keys keySet
	// open is set if some pattern has no key, so that all text must pass.
	open bool
}

// NewSieve returns a sieve for entries whose patterns come from Compile.
func NewSieve[T any](entries []Entry[T]) *Sieve {
	s := &Sieve{keys: keySet{exact: map[uint32]struct{}{}}}
	for _, entry := range entries {
		word, whole := entry.Pattern.longestWord()
		beyondTable := strings.ContainsFunc(word, func(r rune) bool { return r >= rune(len(folds)) })
		if word != "" && !beyondTable {
			s.keys.insert(word, whole)
		} else {
			s.open = true
		}
	}
	return s
}

// Suspects yields pieces of unfolded text, which may overlap. Every match lies within one of them,
// unless it reaches further than sieveReach.
func (s *Sieve) Suspects(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for from, size := 0, leastPiece; ; {
			at := s.next(text, from)
			if at < 0 {
				return
			}
			size = min(2*size, mostPiece)
			if at > from+sieveReach {
				size = leastPiece
			}
			from = min(len(text), at+size)
			if !yield(text[max(0, at-sieveReach):min(len(text), from+sieveReach)]) || from == len(text) {
				return
			}
		}
	}
}

// Passes reports whether some pattern may match in text.
func (s *Sieve) Passes(text string) bool { return s.next(text, 0) >= 0 }

// next returns the offset of the first key from text[from] on, or -1. It takes 64 bytes at a time,
// and reads letter by letter only what is not ASCII, and the words whose first letters are a key's.
func (s *Sieve) next(text string, from int) int {
	if s.open {
		return from
	}
	for block := from; block < len(text); block = max(block+64, from) {
		starts, unread := asciiWordStarts(text, block)
		for ; starts != 0; starts &= starts - 1 {
			i := bits.TrailingZeros64(starts)
			unread |= s.keys.mayHold(asciiKey(keyAt(text, block+i))) << (i & 63)
		}
		for ; unread != 0; unread = unread >> (from - block) << (from - block) {
			rest, found := s.readLetters(text[startOfWord(text, block+bits.TrailingZeros64(unread)):])
			from = len(text) - len(rest)
			if found {
				return from
			}
		}
	}
	return -1
}

// startOfWord goes back over the ASCII letters before text[i], as many as a key could start with.
func startOfWord(text string, i int) int {
	for limit := max(0, i-longestKey); i > limit && text[i-1]|0x20-'a' < 26; {
		i--
	}
	return i
}

// readLetters reads text up to the next word that starts in ASCII. It returns the rest,
// and whether it stopped because a key ends there.
func (s *Sieve) readLetters(text string) (rest string, found bool) {
	var word, latest uint64 // the key of the word so far, and the latest letters of a script without spaces
	for text != "" {
		if text[0] >= 0xE0 && word == 0 {
			latest, text = s.keys.skipUnspaced(latest, text)
		} else if text[0] >= utf8.RuneSelf {
			word, text = s.keys.skipAlphabet(word, text)
		}
		r, size := utf8.DecodeRuneInString(text)
		letter := lookUp(r)
		switch {
		case letter == unusual && needsNormalising(r):
			return text, true
		case letter == dropped:
		case letter > '?' && !Unspaced(letter):
			word, latest = extend(word, uint16(letter)), 0
			if s.keys.holds(word) {
				return text, true
			}
		case word != 0 && s.keys.holds(extend(word, ' ')):
			return text, true
		case letter > '?':
			word, latest = 0, latest<<16|uint64(letter)
			if s.keys.holdsEndOf(latest) {
				return text, true
			}
		case size == 1 && len(text) > 1 && text[1] < utf8.RuneSelf:
			return text[1:], false
		default:
			word, latest = 0, 0
		}
		text = text[size:]
	}
	return "", word != 0 && s.keys.holds(extend(word, ' '))
}

// asciiWordStarts returns a bit for each of the 64 bytes from text[block] that starts a run of ASCII letters,
// and one for each that is not ASCII.
func asciiWordStarts(text string, block int) (starts, others uint64) {
	var bytes [64]byte
	var letters uint64
	copy(bytes[:], text[block:])
	for i := 56; i >= 0; i -= 8 {
		eight := binary.LittleEndian.Uint64(bytes[i:])
		letters = letters<<8 | gather(asciiLetters(eight))
		others = others<<8 | gather(eight&highs)
	}
	inWord := bit(block > 0 && text[block-1]|0x20-'a' < 26)
	return letters &^ (letters<<1 | uint64(inWord)), others
}

// asciiLetters sets the high bit of each of eight bytes that is an ASCII letter.
func asciiLetters(eight uint64) uint64 {
	lower := eight&^highs | 0x20*ones
	return (lower + (0x80-'a')*ones) &^ (lower + (0x7F-'z')*ones) &^ eight & highs
}
