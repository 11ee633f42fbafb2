package audit

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// A sample keeps the items of the lowest ranks. As a rank is a hash of the item's number,
// the sample is drawn evenly from the whole log, and is the same on every run.
type sample[T any] struct {
	size int
	// items and ranks are in order of rank.
	items []T
	ranks []uint64
}

func rankOf(number int) uint64 {
	var bytes [8]byte
	binary.LittleEndian.PutUint64(bytes[:], uint64(number))
	return xxhash.Sum64(bytes[:])
}

// offer calls build only if the item is kept.
func (s *sample[T]) offer(number int, build func() T) {
	rank := rankOf(number)
	at, _ := slices.BinarySearch(s.ranks, rank)
	if at >= s.size {
		return
	}
	s.items = slices.Insert(s.items, at, build())
	s.ranks = slices.Insert(s.ranks, at, rank)
	if len(s.items) > s.size {
		s.items = slices.Delete(s.items, s.size, s.size+1)
		s.ranks = s.ranks[:s.size]
	}
}

// inLogOrder returns each of the examples once.
func inLogOrder(examples []*Example) []*Example {
	sorted := append([]*Example{}, examples...)
	slices.SortFunc(sorted, func(a, b *Example) int { return cmp.Compare(a.number, b.number) })
	return slices.Compact(sorted)
}
