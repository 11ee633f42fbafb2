package phrase

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
)

// keyLengths are the numbers of leading bytes by which patterns are filed. Each goes under the
// longest that its stem fills, so that a look-up leaves few patterns to try.
var keyLengths = [...]int{2, 3, 5, 8}

// An Entry is a pattern and what a match of it means.
type Entry[T any] struct {
	Pattern Pattern
	Value   T
}

// A Match is an occurrence of an entry in folded text.
type Match[T any] struct {
	Start, End int
	Value      T
}

// A Matcher finds its entries in time linear in the text. It is safe for concurrent use.
type Matcher[T any] struct {
	entries []indexed[T] // by ascending hash
	filter  []uint64     // two bits for each hash, in the word that its top bits choose
	firsts  []uint32     // for each word of filter, the first entry that has a bit in it
	shift   int
}

type indexed[T any] struct {
	stem
	Entry[T]
}

// A stem is the start of a pattern, kept beside its neighbours so that most are ruled out
// without a wait for memory.
type stem struct {
	bytes  [2]uint64
	hash   uint32
	length uint8
	// whole is set if the pattern is no more than these bytes.
	whole bool
}

func (p Pattern) asStem() stem {
	var padded [16]byte
	length := copy(padded[:], p.stem())
	s := stem{length: uint8(length), whole: length == len(p)}
	s.bytes = [...]uint64{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:])}
	for _, length := range keyLengths {
		if length <= int(s.length) {
			s.hash = hash(s.bytes[0], length)
		}
	}
	return s
}

// starts reports whether text whose next bytes are low and high starts with the stem.
func (s *stem) starts(low, high uint64) bool {
	lowBits := 8 * min(s.length, 8)
	return low&(1<<lowBits-1) == s.bytes[0] && high&(1<<(8*s.length-lowBits)-1) == s.bytes[1]
}

// hashesPerWord leaves about one look-up in a hundred a false alarm. A larger filter would save less than it
// costs in waits for memory, since a busy process does not keep each language's in the processor's cache.
const hashesPerWord = 4

// NewMatcher returns a matcher for entries whose patterns come from Compile.
func NewMatcher[T any](entries []Entry[T]) *Matcher[T] {
	order, hashes := make([]uint64, len(entries)), 0
	for i, entry := range entries {
		order[i] = uint64(entry.Pattern.asStem().hash)<<32 | uint64(i)
	}
	slices.Sort(order)
	for i := range order {
		hashes += bit(i == 0 || order[i]>>32 != order[i-1]>>32)
	}
	width := max(1, bits.Len(uint(hashes/hashesPerWord)))
	m := &Matcher[T]{
		entries: make([]indexed[T], len(entries)), filter: make([]uint64, 1<<width),
		firsts: make([]uint32, 1<<width), shift: 32 - width,
	}
	for i, place := range slices.Backward(order) {
		entry, h := entries[uint32(place)], uint32(place>>32)
		m.entries[i] = indexed[T]{entry.Pattern.asStem(), entry}
		m.filter[h>>m.shift] |= 1<<(h%64) | 1<<(h/64%64)
		m.firsts[h>>m.shift] = uint32(i)
	}
	return m
}

func hash(key uint64, length int) uint32 {
	key = key&(1<<(8*length)-1) + uint64(length)
	return uint32(key * hashMultiplier >> 32)
}

// Find appends every match in folded text to matches, overlapping ones too: by start, the longest first.
func (m *Matcher[T]) Find(matches []Match[T], text []byte) []Match[T] {
	for block := 0; block < len(text); block += 64 {
		// All of a block is sifted before any of it is tried, so that its reads of the filter overlap.
		var likely uint64
		for starts := wordStarts(text, block); starts != 0; starts &= starts - 1 {
			i := bits.TrailingZeros64(starts)
			key := keyAt(text, block+i)
			held := m.holds(hash(key, 2)) | m.holds(hash(key, 3)) | m.holds(hash(key, 5)) | m.holds(hash(key, 8))
			likely |= held << (i & 63)
		}
		for ; likely != 0; likely &= likely - 1 {
			matches = m.findAt(matches, text, block+bits.TrailingZeros64(likely))
		}
	}
	return matches
}

// The lowest and the highest bit of each of eight bytes.
const ones, highs = 0x0101010101010101, 0x8080808080808080

// gather packs the high bits of eight bytes into one byte.
func gather(marked uint64) uint64 { return marked >> 7 * 0x0102040810204080 >> 56 }

// wordStarts returns a bit for each of the 64 bytes from text[block] at which a word may start.
// It reads eight bytes at a time.
func wordStarts(text []byte, block int) uint64 {
	var spaces, leads uint64
	end := min(len(text), block+64)
	for i := block; i < end; i += 8 {
		eight := keyAt(text, i)
		others := eight ^ ' '*ones
		spaces |= gather(^(others&^highs+(highs-ones)|others)&highs) << ((i - block) & 63)
		leads |= gather(eight&(eight<<1)&(eight<<2)&highs) << ((i - block) & 63)
	}
	starts := spaces<<1 | uint64(bit(block > 0 && text[block-1] == ' '))
	for ; leads != 0; leads &= leads - 1 { // of letters of three bytes or more
		if i := bits.TrailingZeros64(leads); startsUnspaced(text, block+i) {
			starts |= 1 << i
		}
	}
	return starts & (1<<(end-block) - 1)
}

func (m *Matcher[T]) findAt(matches []Match[T], text []byte, i int) []Match[T] {
	key, first := keyAt(text, i), len(matches)
	for _, length := range keyLengths {
		if h := hash(key, length); m.holds(h) != 0 {
			matches = m.try(matches, h, text, i)
		}
	}
	if len(matches) > first+1 {
		slices.SortStableFunc(matches[first:], func(a, b Match[T]) int { return cmp.Compare(b.End, a.End) })
	}
	return matches
}

func keyAt[S string | []byte](text S, i int) uint64 {
	if i+8 <= len(text) {
		return binary.LittleEndian.Uint64([]byte(text[i : i+8]))
	}
	var key [8]byte
	copy(key[:], text[i:])
	return binary.LittleEndian.Uint64(key[:])
}

// holds returns 1 if some entry may be filed under h, and 0 if none is.
func (m *Matcher[T]) holds(h uint32) uint64 {
	word := m.filter[h>>(m.shift&31)]
	return word >> (h % 64) & (word >> (h / 64 % 64)) & 1
}

// try appends the matches at text[i] of the entries filed under h.
func (m *Matcher[T]) try(matches []Match[T], h uint32, text []byte, i int) []Match[T] {
	low, high := keyAt(text, i), keyAt(text, min(i+8, len(text)))
	for k := int(m.firsts[h>>(m.shift&31)]); k < len(m.entries) && m.entries[k].hash <= h; k++ {
		entry := &m.entries[k]
		if entry.hash != h || !entry.starts(low, high) {
			continue
		}
		end := i + int(entry.length)
		if !entry.whole {
			end = entry.Pattern.matchWords(text, i)
		}
		if end > i {
			matches = append(matches, Match[T]{i, end - bit(text[end-1] == ' '), entry.Value})
		}
	}
	return matches
}
