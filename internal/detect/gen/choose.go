package main

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"glossa/internal/detect/layout"
)

// leastShare is how common an n-gram must be, in some language, to be considered. Rarer ones would not win a row.
const leastShare = 4e-6

// choose returns the n-grams that get a row, the most useful first. Of two that need one slot, the better gets it.
func choose(m *layout.Model, corpora []*corpus) []layout.Gram {
	var chosen []layout.Gram
	taken := make([]bool, m.Slots)
	for _, g := range rank(corpora) {
		if length(g) > 2 {
			slot := m.Slot(g, length(g))
			if taken[slot] {
				continue
			}
			taken[slot] = true
		}
		chosen = append(chosen, g)
	}
	return chosen[:min(len(chosen), m.Rows-1)]
}

// rank returns every single code, which is what look-ups fall back on, and then longer n-grams by their gain.
func rank(corpora []*corpus) []layout.Gram {
	worth := map[layout.Gram]float64{}
	for code := layout.Gram(layout.Boundary); code < 256; code++ {
		worth[code] = math.Inf(1)
	}
	for _, c := range corpora {
		for g := range c.counts {
			if _, done := worth[g]; !done && c.share(g) > leastShare {
				worth[g] = gain(corpora, g)
			}
		}
	}
	return slices.SortedFunc(maps.Keys(worth), func(a, b layout.Gram) int {
		return cmp.Or(cmp.Compare(worth[b], worth[a]), cmp.Compare(a, b))
	})
}

// gain is how often g occurs, times the information about the language that is lost
// if the row of g's suffix stands in for its own (a Kullback-Leibler divergence).
func gain(corpora []*corpus, g layout.Gram) float64 {
	var withRow, withoutRow, divergence float64
	for _, c := range corpora {
		context := c.share(g >> 8)
		if context == 0 {
			continue
		}
		shorter := c.probability(suffix(g))
		longer := c.refine(g, shorter)
		withRow += context * longer
		withoutRow += context * shorter
		divergence += context * longer * math.Log(longer/shorter)
	}
	return divergence - withRow*math.Log(withRow/withoutRow)
}
