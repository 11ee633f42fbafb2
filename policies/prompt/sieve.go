package prompt

import (
	"cmp"
	"math"
	"slices"
)

// A sieve finds, in one pass over a text, the templates whose rarest gram it holds. It reads
// backwards, so that it can stop early where the templates differ in how they close.
type sieve struct {
	// mask cuts a gram down to the width of the keys of byGram.
	mask   gram
	byGram map[gram][]int
	// filter is set at the hash of each key.
	filter [1 << filterBits]bool
	// reach is how many counted bytes from a text's end a key can lie.
	reach int
}

// A clue is a gram of a template's own text, such as "Summaris", which every request made from it must hold.
type clue struct{ gram, mask gram }

const (
	// filterBits keeps a filter in the processor's first cache, with 3% false hits for 1,000 keys.
	filterBits = 15
	anywhere   = math.MaxInt
	wholeGram  = ^gram(0)
)

// cluesOf returns the template's clues, each with its reach.
func (a *alphabet) cluesOf(t *template) map[clue]int {
	clues := map[clue]int{}
	for _, l := range t.literals[:len(t.slots)] {
		length, first := 0, gram(0)
		for length, first = range a.backward(l.core) {
			if length >= gramBytes {
				clues[clue{first, wholeGram}] = anywhere
			}
		}
		if length > 0 && length < gramBytes {
			clues[clue{first, 1<<(8*length) - 1}] = anywhere
		}
	}
	for count, g := range a.backward(t.closing().core) {
		clues[clue{g, wholeGram}] = count
	}
	return clues
}

// sieves returns one sieve for each width of clue that the members need, which is usually one,
// and the members that have no clue.
func (a *alphabet) sieves(members []member) (sieves []*sieve, clueless []int) {
	sharers := map[clue]int{}
	for _, m := range members {
		for c := range a.cluesOf(m.template) {
			sharers[c]++
		}
	}
	for _, m := range members {
		c, reach := rarest(a.cluesOf(m.template), sharers)
		if reach == 0 {
			clueless = append(clueless, m.id)
			continue
		}
		i := slices.IndexFunc(sieves, func(s *sieve) bool { return s.mask == c.mask })
		if i < 0 {
			i = len(sieves)
			sieves = append(sieves, &sieve{mask: c.mask, byGram: map[gram][]int{}})
		}
		sieves[i].add(c.gram, reach, m.id)
	}
	return sieves, clueless
}

// rarest picks the clue that the fewest members share; of those the widest, then the nearest to the end.
func rarest(clues, sharers map[clue]int) (best clue, reach int) {
	for c, distance := range clues {
		order := cmp.Or(cmp.Compare(sharers[c], sharers[best]), cmp.Compare(best.mask, c.mask),
			cmp.Compare(distance, reach), cmp.Compare(c.gram, best.gram))
		if reach == 0 || order < 0 {
			best, reach = c, distance
		}
	}
	return best, reach
}

func (s *sieve) add(key gram, reach, id int) {
	s.byGram[key] = append(s.byGram[key], id)
	s.filter[hash(key)] = true
	s.reach = max(s.reach, reach)
}

// hash multiplies by 2^64 over the golden ratio, which spreads similar grams well.
func hash(g gram) gram { return g * 0x9E3779B97F4A7C15 >> (64 - filterBits) }

func (s *sieve) collect(a *alphabet, text string, found idSet) {
	var g gram
	for text = a.tail(text, s.reach); text != ""; {
		text, g = s.nextHit(a, text, g)
		if ids := s.byGram[g&s.mask]; ids != nil && !found.has(ids[0]) {
			found.add(ids)
		}
	}
}

// nextHit rolls bytes from the end of text into g until the filter has it, or none are left.
// It has no branch on whether a byte counts, which would be mispredicted at every space.
// Inlined, its variables would not stay in registers.
//
//go:noinline
func (s *sieve) nextHit(a *alphabet, text string, g gram) (string, gram) {
	counts, mask := a[:], s.mask
	for i := len(text) - 1; i >= 0; i-- {
		b := text[i]
		g = g<<(counts[b]*8%64) | gram(b)&-gram(counts[b])
		if s.filter[hash(g&mask)] {
			return text[:i], g
		}
	}
	return "", g
}
