package main

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"glossa/internal/detect/layout"
)

// writeRows fills a model with the most useful n-grams that find room in their buckets.
func writeRows(table []byte, m *layout.Model, corpora []*corpus) {
	for _, g := range rank(corpora) {
		if slot, ok := claimSlot(table, m, g); ok {
			for lane, cost := range costs(probabilities(corpora, g)) {
				table[m.Row(slot)+lane/2] |= cost << (lane % 2 * 4)
			}
		}
	}
}

func rank(corpora []*corpus) []layout.Gram {
	worth := map[layout.Gram]float64{}
	for _, c := range corpora {
		for g, count := range c.counts {
			if share := float64(count) / c.symbols; share > 1e-6 {
				worth[g] += share
			}
		}
	}
	for code := range layout.Gram(255) {
		worth[code+1] = math.Inf(1)
	}
	return slices.SortedFunc(maps.Keys(worth), func(a, b layout.Gram) int {
		return cmp.Or(cmp.Compare(worth[b], worth[a]), cmp.Compare(a, b))
	})
}

func claimSlot(table []byte, m *layout.Model, g layout.Gram) (int, bool) {
	first, fingerprint := m.Hash(g)
	for slot := first; slot < first+layout.Ways; slot++ {
		switch at := table[m.Fingerprint(slot):]; binary.LittleEndian.Uint16(at) {
		case fingerprint:
			return 0, false
		case 0:
			binary.LittleEndian.PutUint16(at, fingerprint)
			return slot, true
		}
	}
	return 0, false
}

// probabilities returns the chance of g's last symbol in each language, and then in the background.
func probabilities(corpora []*corpus, g layout.Gram) []float64 {
	chances := make([]float64, len(corpora)+1)
	for i, c := range corpora {
		chances[i] = c.probability(g)
		chances[len(corpora)] += c.probability(g.Last(1)) / float64(len(corpora))
	}
	return chances
}

// costs returns the steps by which each chance trails the greatest.
func costs(chances []float64) []uint8 {
	best := slices.Max(chances)
	steps := make([]uint8, len(chances))
	for i, p := range chances {
		steps[i] = uint8(min(layout.MaxCost, math.Round(math.Log(best/p)/layout.Step)))
	}
	return steps
}
