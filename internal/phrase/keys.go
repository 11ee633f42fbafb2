package phrase

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/scan"
)

const (
	// longestKey is by how many of its first letters a word is filed.
	longestKey = 10
	// asciiKeyLength is how many of an ASCII word's letters get a first, quick look.
	asciiKeyLength = 5
	endingBits     = 18
	// keyRowBits makes a filter of 32 KB, which ten thousand keys leave nearly empty.
	keyRowBits = 12
	// hashMultiplier is 2^64 over the golden ratio, which mixes the bits of a number into the top of their product.
	hashMultiplier = 0x9E3779B97F4A7C15
)

// A keySet holds the hashes by which a sieve knows words.
type keySet struct {
	filter [1 << keyRowBits]uint64 // two bits in one row for each key
	// endings has a bit for the last letters of each key in a script without spaces.
	endings [1 << endingBits / 64]uint64
	exact   map[uint32]struct{}
}

// longestWord returns the longest run of letters that every match has, as the one likely to be the rarest,
// and whether a word must end there. Outside scripts without spaces, the run starts a word.
func (p Pattern) longestWord() (word string, whole bool) {
	for start, end := 0, 0; end < len(p); start = end + 1 {
		for end = start; end < len(p) && p[end] > '?'; {
			end++
		}
		startsWord := start == 0 || p[start-1] == ' ' || p[start-1] == opEdge
		unspaced := startsUnspaced([]byte(p[start:min(end, start+2)]+" "), 0)
		if (startsWord || unspaced) && end-start > len(word) {
			word, whole = string(p[start:end]), end < len(p) && p[end] == ' '
		}
	}
	return word, whole
}

// insert adds the keys of a folded word. Unless it is whole, they fit all that start with it.
func (k *keySet) insert(word string, whole bool) {
	if first, _ := utf8.DecodeRuneInString(word); Unspaced(first) {
		k.insertUnspaced(word)
		return
	}
	if strings.Contains(word, "ss") {
		k.insert(strings.Replace(word, "ss", "ß", 1), whole)
	}
	if head := word[:min(len(word), asciiKeyLength)]; utf8.RuneCountInString(head) == len(head) {
		k.insertASCII(head, whole)
	}
	key, letters := uint64(0), []rune(word)
	if whole {
		letters = append(letters, ' ')
	}
	for _, letter := range letters[:min(len(letters), longestKey)] {
		key = extend(key, uint16(letter))
	}
	k.add(key)
}

func (k *keySet) insertUnspaced(run string) {
	var latest uint64
	letters := []rune(run)
	letters = letters[:min(len(letters), 4)]
	for _, letter := range letters {
		latest = latest<<16 | uint64(letter)
	}
	k.add(latest * hashMultiplier)
	// The ending of a short key also has bits of whatever comes before it.
	free := ending(latest|^uint64(0)<<(16*len(letters))) &^ ending(latest)
	for before := free; ; before = (before - 1) & free {
		bit := ending(latest) | before
		k.endings[bit/64] |= 1 << (bit % 64)
		if before == 0 {
			return
		}
	}
}

func (k *keySet) insertASCII(word string, whole bool) {
	row, mark := markOf(asciiKey(keyAt(word, 0)))
	k.filter[row] |= mark
	for next := 'a'; next <= 'z' && !whole && len(word) < asciiKeyLength; next++ {
		k.insertASCII(word+string(next), false)
	}
}

func (k *keySet) add(key uint64) {
	row, mark := markOf(key)
	k.filter[row] |= mark
	k.exact[uint32(key>>32)] = struct{}{}
}

// extend returns the key of a word with one more letter. That of no letters is 0.
func extend(key uint64, letter uint16) uint64 { return (key + uint64(letter)) * hashMultiplier }

// asciiKey returns the key for a first look at the word that eight bytes start with.
func asciiKey(eight uint64) uint64 {
	ends := asciiLetters(eight) ^ highs
	return (eight | 0x20*ones) & ((ends&-ends)>>7 - 1) & (1<<(8*asciiKeyLength) - 1) * hashMultiplier
}

func markOf(key uint64) (row, mark uint64) {
	return key >> (64 - keyRowBits), 1<<(key>>40%64) | 1<<(key>>46%64)
}

// mayHold returns 0 if the key was not filed, and 1 if it may have been.
func (k *keySet) mayHold(key uint64) uint64 {
	row := k.filter[key>>(64-keyRowBits)]
	return row >> (key >> 40 % 64) & (row >> (key >> 46 % 64)) & 1
}

func (k *keySet) holds(key uint64) bool {
	if k.mayHold(key) == 0 {
		return false
	}
	_, ok := k.exact[uint32(key>>32)]
	return ok
}

// holdsEndOf reports whether the last one to four letters of a script without spaces are a key.
func (k *keySet) holdsEndOf(latest uint64) bool {
	return k.holds(latest&(1<<16-1)*hashMultiplier) ||
		k.holds(latest&(1<<32-1)*hashMultiplier) ||
		k.holds(latest&(1<<48-1)*hashMultiplier) ||
		k.holds(latest*hashMultiplier)
}

// ending takes the low bits of the last two letters or, since Thai has few letters, of its last three.
func ending(latest uint64) uint64 {
	if uint16(latest) < 0x3000 {
		return latest&0x3F | latest>>10&0xFC0 | latest>>20&0x3F000
	}
	return latest&0x1FF | latest>>7&0x3FE00
}

// skipUnspaced passes over the letters that text starts with, while they are of a script without spaces
// and can end no key. It returns the latest of them, and the rest of the text.
func (k *keySet) skipUnspaced(latest uint64, text string) (uint64, string) {
	for len(text) > 2 {
		letter := folds[scan.ThreeBytes(text)]
		next := latest<<16 | uint64(letter)
		if bit := ending(next); !Unspaced(rune(letter)) || k.endings[bit/64]&(1<<(bit%64)) != 0 {
			break
		}
		latest, text = next, text[3:]
	}
	return latest, text
}

// skipAlphabet is skipUnspaced for letters of two bytes and the spaces between them.
// It returns the key of the last word.
func (k *keySet) skipAlphabet(word uint64, text string) (uint64, string) {
	for len(text) > 2 {
		letter := folds[scan.TwoBytes(text)]
		next := extend(word, letter)
		switch {
		case k.mayHold(next) != 0:
			return word, text
		case letter > '?':
			word, text = next, text[2:]
		case text[0] == ' ' && text[1] >= utf8.RuneSelf && word != 0:
			word, text = 0, text[1:]
		default:
			return word, text
		}
	}
	return word, text
}
