package phrase

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf8"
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

// Passes reports whether some pattern may match in text. It takes 64 bytes at a time, and reads letter
// by letter only what is not ASCII, and the words whose first letters are a key's.
func (s *Sieve) Passes(text string) bool {
	if s.open {
		return true
	}
	for block, done := 0, 0; block < len(text); block = max(block+64, done) {
		starts, unread := asciiWordStarts(text, block)
		for ; starts != 0; starts &= starts - 1 {
			i := bits.TrailingZeros64(starts)
			unread |= s.keys.mayHold(asciiKey(keyAt(text, block+i))) << (i & 63)
		}
		for ; unread != 0; unread = unread >> (done - block) << (done - block) {
			rest, found := s.readLetters(text[startOfWord(text, block+bits.TrailingZeros64(unread)):])
			if found {
				return true
			}
			done = len(text) - len(rest)
		}
	}
	return false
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
