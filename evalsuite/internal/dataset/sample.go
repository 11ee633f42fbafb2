package dataset

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
)

// A stratumKey holds what a sample is spread over, the most important first.
type stratumKey [6]string

func stratumOf(i Item) stratumKey {
	label := i.Label
	if i.Suite == Mixed {
		label = "" // the right option's letter says nothing of the item
	}
	return stratumKey{string(i.Kind), i.Target, i.Language, label, i.Set, i.Source}
}

func (k stratumKey) set() string { return k[4] }

// A stratum is the items that share a key.
type stratum struct {
	key         stratumKey
	languages   []string
	size, quota int
	// chosen holds the sorted positions of the sampled items. It is nil if all are taken, or none.
	chosen []int
}

func (s *stratum) add(item Item) {
	s.size++
	for tag := range item.Versions {
		s.note(tag)
	}
	if item.Versions == nil {
		s.note(item.Language)
		s.note(item.Target)
	}
}

func (s *stratum) note(tag string) {
	if tag != "" && !slices.Contains(s.languages, tag) {
		s.languages = append(s.languages, tag)
	}
}

func (s *stratum) takes(position int) bool {
	_, found := slices.BinarySearch(s.chosen, position)
	return found || s.quota == s.size
}

// choose draws quota positions as the start of a shuffle, so that a larger quota keeps a smaller one's.
// Only the swapped positions are stored, so memory follows the quota and not the size.
func (s *stratum) choose(random *rand.Rand) {
	swapped := map[int]int{}
	at := func(i int) int {
		if position, ok := swapped[i]; ok {
			return position
		}
		return i
	}
	for i := range s.quota {
		j := i + random.IntN(s.size-i)
		s.chosen = append(s.chosen, at(j))
		swapped[j] = at(i)
	}
	slices.Sort(s.chosen)
}

func sortedStrata(strata map[stratumKey]*stratum) []*stratum {
	return slices.SortedFunc(maps.Values(strata), func(a, b *stratum) int { return slices.Compare(a.key[:], b.key[:]) })
}

// sample divides the limit among the strata, and chooses the items of each.
func sample(strata map[stratumKey]*stratum, limit int, seed uint64) {
	ordered := sortedStrata(strata)
	if limit <= 0 {
		for _, s := range ordered {
			s.quota = s.size
		}
		return
	}
	root := newAllocator(ordered, 0, seed)
	for range limit {
		allocated := root.allocate()
		if !allocated {
			break
		}
	}
	for _, s := range ordered {
		if s.quota < s.size {
			s.choose(seeded(seed, s.key[:]))
		}
	}
}

// An allocator raises the quotas of its branches in turn (round robin), skipping those that have no items left.
type allocator struct {
	leaf     *stratum
	branches []*allocator
}

// newAllocator builds the tree over sorted strata whose keys agree before depth.
func newAllocator(strata []*stratum, depth int, seed uint64) *allocator {
	key := strata[0].key
	if depth == len(key) {
		return &allocator{leaf: strata[0]}
	}
	a := &allocator{}
	for len(strata) > 0 {
		end := slices.IndexFunc(strata, func(s *stratum) bool { return s.key[depth] != strata[0].key[depth] })
		if end < 0 {
			end = len(strata)
		}
		a.branches = append(a.branches, newAllocator(strata[:end], depth+1, seed))
		strata = strata[end:]
	}
	// Without this, the places left over would always go to the start of the alphabet.
	seeded(seed, key[:depth]).Shuffle(len(a.branches), func(i, j int) {
		a.branches[i], a.branches[j] = a.branches[j], a.branches[i]
	})
	return a
}

// allocate adds one item to the sample, and reports whether any was left.
func (a *allocator) allocate() bool {
	if a.leaf != nil && a.leaf.quota < a.leaf.size {
		a.leaf.quota++
		return true
	}
	for len(a.branches) > 0 {
		next := a.branches[0]
		a.branches = a.branches[1:]
		allocated := next.allocate()
		if allocated {
			a.branches = append(a.branches, next)
			return true
		}
	}
	return false
}

func seeded(seed uint64, key []string) *rand.Rand {
	d := newDigest()
	d.add(strconv.FormatUint(seed, 10))
	d.add(key...)
	return rand.New(rand.NewChaCha8([32]byte(d.sum())))
}
