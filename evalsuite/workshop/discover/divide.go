package discover

import (
	"maps"
	"slices"
	"strings"

	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// Up to fewOrders variants with the words of an order are orders. If there are more, they may be what
// users typed or pasted, so they must also stand outside any field, and be of at most longestOrder words.
const fewOrders, longestOrder = 8, 40

// divide parts templates that were gathered as one because they share a preamble or an ending.
func (m *miner) divide(s shape, depth int) []shape {
	for _, g := range s.gaps {
		variants := m.variantsOf(g)
		if variants == nil || depth == 0 {
			continue
		}
		var shapes []shape
		for _, members := range variants {
			if group := pick(s.whole, members); m.enough(group) {
				shapes = append(shapes, m.divide(m.align(group), depth-1)...)
			}
		}
		return shapes
	}
	return []shape{s}
}

// variantsOf groups the texts, by index, if the gap holds different instructions and not a value.
// The last group has the texts that fit no other.
func (m *miner) variantsOf(g gap) [][]int {
	for _, n := range []int{1, gramTokens} {
		for _, fromEnd := range []bool{false, true} {
			variants, rest := m.bucket(g, n, fromEnd)
			if len(variants) > 0 && len(variants[0]) < len(g) && m.work > 0 && m.areInstructions(g, variants) {
				return append(variants, rest)
			}
		}
	}
	return nil
}

// bucket groups the stretches by their first or last n tokens.
func (m *miner) bucket(g gap, n int, fromEnd bool) (variants [][]int, rest []int) {
	buckets := map[uint32][]int{}
	for i, s := range g {
		length, at := min(n, s.size()), 0
		if fromEnd {
			at = s.size() - length
		}
		buckets[s.gram(at, length)] = append(buckets[s.gram(at, length)], i)
	}
	for _, key := range slices.Sorted(maps.Keys(buckets)) {
		if m.enough(pick(g, buckets[key])) {
			variants = append(variants, buckets[key])
		} else {
			rest = append(rest, buckets[key]...)
		}
	}
	return variants, rest
}

// areInstructions reports whether the variants bring fields or orders of their own, or whether one is
// the template and the rest are strays. In a field, it takes more to show that.
func (m *miner) areInstructions(g gap, variants [][]int) bool {
	all, _ := g.count()
	var withFields, withCues float64
	for _, members := range variants {
		variant := m.align(pick(g, members))
		distinct, _ := variant.whole.count()
		share, text := float64(distinct)/float64(all), variant.sharedText()
		if slices.ContainsFunc(variant.heads(), g.isNewField) {
			withFields += share
		}
		if (len(variants) <= fewOrders || !g.isField() && words(text) <= longestOrder) && m.cues.in(text) {
			withCues += share
		}
		if share >= nearlyAll && (variant.whole.size() == 0 || !g.isField() && (len(variant.gaps) == 0 || words(text) >= 2)) {
			return true
		}
	}
	return withFields >= 0.5 || withCues >= nearlyAll || withCues >= 1.0/3 && !g.isField()
}

// isNewField reports whether a head inside the gap is the app's. Within a field's value, it must start a line.
func (g gap) isNewField(head string) bool {
	return words(head) > 0 && (!g.isField() || strings.Contains(strings.TrimSpace(head), "\n") || strings.HasPrefix(head, "\n"))
}

func pick(g gap, members []int) gap {
	picked := make(gap, len(members))
	for i, member := range members {
		picked[i] = g[member]
	}
	return picked
}

// A cueFinder knows the words with which any pack's language sets a task.
type cueFinder struct{ matcher *phrase.Matcher[bool] }

func newCueFinder(packs *pack.Library) cueFinder {
	var entries []phrase.Entry[bool]
	for _, p := range packs.All() {
		for _, cue := range p.Cues {
			if cue.Value.Has(pack.Reply | pack.Write | pack.Translate | pack.Rework) {
				entries = append(entries, phrase.Entry[bool]{Pattern: cue.Pattern})
			}
		}
		if p.Tasks == nil {
			continue
		}
		for _, cue := range p.Tasks.Cues {
			if cue.Value.Has(pack.CueSynonym | pack.CueExtract | pack.CueClassify | pack.CueChoose | pack.CueSummarize) {
				entries = append(entries, phrase.Entry[bool]{Pattern: cue.Pattern})
			}
		}
	}
	return cueFinder{phrase.NewMatcher(entries)}
}

func (f cueFinder) in(text string) bool { return len(f.matcher.Find(nil, phrase.Fold(nil, text))) > 0 }
