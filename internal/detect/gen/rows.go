package main

import (
	"cmp"
	"math"
	"slices"

	"glossa/internal/detect/layout"
)

// writeRows fills in a model's rows and its index.
func writeRows(table []byte, m *layout.Model, corpora []*corpus) {
	index, rows := m.Index(table), map[layout.Gram]uint16{}
	for i, g := range byMainLanguage(choose(m, corpora), corpora) {
		rows[g] = uint16(i + 1)
		for lane, cost := range costs(probabilities(corpora, g)) {
			offset, shift := layout.Lane(lane)
			table[m.Row(i+1)+offset] |= cost << shift
		}
		if length(g) > 2 {
			index.SetSlot(m.Slot(g, length(g)), g, rows[g])
		}
	}
	for pair := range layout.Gram(1 << 16) {
		index.SetPair(pair, cmp.Or(rows[pair], rows[pair.Last(1)]))
	}
	// Nothing is scored between words.
	index.SetPair(layout.Boundary<<8|layout.Boundary, 0)
}

// byMainLanguage groups n-grams by the language that uses each most, so that a text's rows share pages and cache lines.
func byMainLanguage(grams []layout.Gram, corpora []*corpus) []layout.Gram {
	homes := make([][]layout.Gram, len(corpora))
	for _, g := range grams {
		home := 0
		for i, c := range corpora {
			if c.share(g) > corpora[home].share(g) {
				home = i
			}
		}
		homes[home] = append(homes[home], g)
	}
	return slices.Concat(homes...)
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
