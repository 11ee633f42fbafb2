package discover

import (
	"cmp"
	"slices"
)

const (
	// maxWork is in tokens compared: a few seconds. Only a log that is made for it gets there, and loses its rarest templates.
	maxWork = 400e6
	// gramTokens is the length of the phrases by which texts are gathered.
	gramTokens = 3
	// probeTexts are aligned first, which is enough to refuse most groups.
	probeTexts = 6
	// instructionWords is how much shared text makes a template without any other sign of one.
	instructionWords = 6
)

// A miner finds the templates of a sample.
type miner struct {
	cues cueFinder
	// A template needs so many different requests of the sample, and so many with their repeats.
	distinct, requests int
	work               int
}

// mine gathers the texts that share a phrase, the commonest phrase first. If they share enough
// besides, they are a template. So a value that is often the same becomes a slot, and no template of its own.
func (m *miner) mine(documents []*document) (shapes []shape) {
	for _, phrase := range m.phrases(documents) {
		var group gap
		for _, entry := range phrase {
			if d := documents[uint32(entry)]; !d.taken {
				group = append(group, stretch{d, 0, len(d.tokens)})
			}
		}
		if m.work < 0 || !m.enough(group) || !m.isTemplate(m.align(spread(group, probeTexts))) {
			continue
		}
		if found := m.align(group); m.isTemplate(found) {
			shapes = append(shapes, m.divide(found, maxDepth)...)
			for _, s := range group {
				s.taken = true
			}
		}
	}
	return shapes
}

// phrases lists the documents of each phrase that enough of them have. An entry is the phrase's
// digest above the document's index. Sorting those takes far less memory than a map would.
func (m *miner) phrases(documents []*document) [][]uint64 {
	var entries []uint64
	for index, d := range documents {
		whole := stretch{d, 0, len(d.tokens)}
		entries = append(entries, uint64(^whole.gram(0, min(whole.size(), gramTokens-1)))<<32|uint64(index)) // an opening is a phrase too
		for i := range whole.size() - gramTokens + 1 {
			entries = append(entries, uint64(whole.gram(i, gramTokens))<<32|uint64(index))
		}
	}
	slices.Sort(entries)
	entries = slices.Compact(entries)
	type ranked struct {
		entries  []uint64
		distinct int
	}
	var found []ranked
	for start, end := 0, 0; start < len(entries); start = end {
		distinct := 0
		for ; end < len(entries) && entries[end]>>32 == entries[start]>>32; end++ {
			distinct += documents[uint32(entries[end])].distinct
		}
		if distinct >= m.distinct {
			found = append(found, ranked{entries[start:end], distinct})
		}
	}
	slices.SortStableFunc(found, func(a, b ranked) int { return cmp.Compare(b.distinct, a.distinct) })
	phrases := make([][]uint64, len(found))
	for i := range found {
		phrases[i] = found[i].entries
	}
	return phrases
}

func (g gap) count() (distinct, requests int) {
	for _, s := range g {
		distinct, requests = distinct+s.distinct, requests+s.requests
	}
	return distinct, requests
}

func (m *miner) enough(g gap) bool {
	distinct, requests := g.count()
	return distinct >= m.distinct && requests >= m.requests
}

// spread picks up to n stretches from all over the gap.
func spread(g gap, n int) gap {
	picked := make(gap, min(n, len(g)))
	for i := range picked {
		picked[i] = g[i*len(g)/len(picked)]
	}
	return picked
}

// isTemplate tells an app's text from a turn of phrase that its users share. Text with a slot at
// both ends needs the most, since any long text may hold it.
func (m *miner) isTemplate(s shape) bool {
	texts := s.texts(0)
	count, ends := words(s.sharedText()), 0
	for _, text := range []string{texts[0], texts[len(texts)-1]} {
		if words(text) > 0 {
			ends++
		}
	}
	switch {
	case ends == 0:
		return count >= 2*instructionWords || count >= instructionWords/2 && len(s.heads()) > 0
	case count >= instructionWords || len(s.heads()) > 0:
		return true
	}
	return ends == 2 && count >= instructionWords/2 && m.cues.in(s.sharedText())
}
