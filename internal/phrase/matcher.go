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
	return uint32((key ^ key>>29) * 0x9E3779B97F4A7C15 >> 32)
}

// Find appends every match in folded text to matches, overlapping ones too: by start, the longest first.
func (m *Matcher[T]) Find(matches []Match[T], text []byte) []Match[T] {
	for i := 1; i < len(text)-1; i++ {
		if text[i-1] != ' ' && !startsUnspaced(text, i) {
			continue
		}
		key, first := keyAt(text, i), len(matches)
		for _, length := range keyLengths {
			if h := hash(key, length); m.mayHold(h) {
				matches = m.try(matches, h, text, i)
			}
		}
		if len(matches) > first+1 {
			slices.SortStableFunc(matches[first:], func(a, b Match[T]) int { return cmp.Compare(b.End, a.End) })
		}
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

func (m *Matcher[T]) mayHold(h uint32) bool {
	bit := h >> (m.shift & 31)
	return m.filter[bit/64]&(1<<(bit%64)) != 0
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
