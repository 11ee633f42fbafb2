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
	entries []Entry[T]
	hashes  []uint32 // of each entry's key, ascending
	filter  []uint64 // a bit for each hash's top bits, which rules out most words at once
	shift   int
}

// filterBitsPerEntry leaves about one look-up in sixty a false alarm.
const filterBitsPerEntry = 64

// NewMatcher returns a matcher for entries whose patterns come from Compile.
func NewMatcher[T any](entries []Entry[T]) *Matcher[T] {
	width := bits.Len(uint(max(1, len(entries))*filterBitsPerEntry)) - 1
	m := &Matcher[T]{
		entries: make([]Entry[T], len(entries)),
		hashes:  make([]uint32, len(entries)),
		filter:  make([]uint64, 1<<width/64),
		shift:   32 - width,
	}
	order := make([]uint64, len(entries))
	for i, entry := range entries {
		order[i] = uint64(entry.Pattern.hash())<<32 | uint64(i)
	}
	slices.Sort(order)
	for i, filed := range order {
		m.entries[i], m.hashes[i] = entries[uint32(filed)], uint32(filed>>32)
		bit := m.hashes[i] >> m.shift
		m.filter[bit/64] |= 1 << (bit % 64)
	}
	return m
}

func (p Pattern) hash() uint32 {
	var key [8]byte
	filled, length := copy(key[:], p.stem()), 0
	for _, n := range keyLengths {
		if n <= filled {
			length = n
		}
	}
	return hash(binary.LittleEndian.Uint64(key[:]), length)
}

func hash(key uint64, length int) uint32 {
	key = key&(1<<(8*length)-1) + uint64(length)
	return uint32(key * 0x9E3779B97F4A7C15 >> 32)
}

// Find appends every match in folded text to matches, overlapping ones too: by start, the longest first.
func (m *Matcher[T]) Find(matches []Match[T], text []byte) []Match[T] {
	for block := 0; block < len(text); block += 64 {
		for starts := wordStarts(text, block); starts != 0; starts &= starts - 1 {
			i := block + bits.TrailingZeros64(starts)
			if key := keyAt(text, i); m.holds(hash(key, 2))|m.holds(hash(key, 3))|m.holds(hash(key, 5))|m.holds(hash(key, 8)) != 0 {
				matches = m.findAt(matches, text, i)
			}
		}
	}
	return matches
}

// wordStarts returns a bit for each of the 64 bytes from text[block] at which a word may start.
// It reads eight bytes at a time.
func wordStarts(text []byte, block int) uint64 {
	const ones, highs, gather = 0x0101010101010101, 0x8080808080808080, 0x0102040810204080
	var spaces, leads uint64
	end := min(len(text), block+64)
	for i := block; i < end; i += 8 {
		eight := keyAt(text, i)
		others := eight ^ ' '*ones
		spaces |= ^(others&^highs + (highs - ones) | others) & highs >> 7 * gather >> 56 << ((i - block) & 63)
		leads |= eight & (eight << 1) & (eight << 2) & highs >> 7 * gather >> 56 << ((i - block) & 63)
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

func keyAt(text []byte, i int) uint64 {
	if i+8 <= len(text) {
		return binary.LittleEndian.Uint64(text[i:])
	}
	var key [8]byte
	copy(key[:], text[i:])
	return binary.LittleEndian.Uint64(key[:])
}

// holds returns 1 if some entry may be filed under h, and 0 if none is.
func (m *Matcher[T]) holds(h uint32) uint64 {
	bit := h >> (m.shift & 31)
	return m.filter[bit/64] >> (bit % 64) & 1
}

// try appends the matches at text[i] of the entries filed under h.
func (m *Matcher[T]) try(matches []Match[T], h uint32, text []byte, i int) []Match[T] {
	k, _ := slices.BinarySearch(m.hashes, h)
	for ; k < len(m.hashes) && m.hashes[k] == h; k++ {
		pattern := m.entries[k].Pattern
		if pattern[0] == opEdge {
			if pattern = pattern[1:]; !startsClause(text, i) {
				continue
			}
		}
		if end := pattern.match(text, i); end > i {
			if text[end-1] == ' ' {
				end--
			}
			matches = append(matches, Match[T]{i, end, m.entries[k].Value})
		}
	}
	return matches
}
