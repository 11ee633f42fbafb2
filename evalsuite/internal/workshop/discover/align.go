package discover

import (
	"slices"
	"strings"

	"glossa/internal/prose"
)

const (
	// maxDepth allows more slots than any app has, and bounds the work on texts that share scraps all through.
	maxDepth = 12
	// nearlyAll is the share of texts that must agree for the rest to count as outliers.
	nearlyAll = 0.9
	// shortValue is in tokens. In a longer one, a word or two that all texts share is chance.
	shortValue = 12
	// phraseWords is how many shared words in running text are no chance.
	phraseWords = 4
)

// A gap is a place where aligned texts differ. It holds one stretch for each text.
type gap []stretch

// A shape is what some texts share: everything but their gaps.
type shape struct {
	whole gap
	gaps  []gap
}

// align finds what all the stretches share. As in a patience diff, it takes off their common ends,
// splits the rest at a phrase that each has once, and repeats on both sides.
func align(whole gap) shape {
	return shape{whole, gapsIn(slices.Clone(whole), maxDepth)}
}

func gapsIn(g gap, depth int) []gap {
	g.narrow()
	if g.size() == 0 {
		return nil
	}
	for n := 2; n > 0 && depth > 0; n-- {
		for _, anchor := range g.anchors(n) {
			if left, right := g.split(anchor, n); separates(left, right) {
				return append(gapsIn(left, depth-1), gapsIn(right, depth-1)...)
			}
		}
	}
	return []gap{g}
}

func (g gap) size() (tokens int) {
	for _, s := range g {
		tokens += s.size()
	}
	return tokens
}

// narrow takes off the tokens that all stretches start with, and then those that all end with.
func (g gap) narrow() {
	g.advance(g.shared(func(s stretch, i int) int { return s.from + i }), 0)
	g.advance(0, g.shared(func(s stretch, i int) int { return s.to - 1 - i }))
}

func (g gap) shared(place func(s stretch, i int) int) int {
	count := g[0].size()
	for _, s := range g[1:] {
		i := 0
		for i < min(count, s.size()) && s.tokens[place(s, i)].digest == g[0].tokens[place(g[0], i)].digest {
			i++
		}
		count = i
	}
	return count
}

func (g gap) advance(front, back int) {
	for i := range g {
		g[i].from += front
		g[i].to -= back
	}
}

// anchors returns the first few n-grams that every stretch has, and nearly every one just once.
func (g gap) anchors(n int) (found []uint32) {
	const mostTried = 16
	type seen struct{ last, repeats, repeatedIn int }
	shortest := slices.MinFunc(g, func(a, b stretch) int { return a.size() - b.size() })
	candidates := map[uint32]*seen{}
	for i := range shortest.size() - n + 1 {
		candidates[shortest.gram(i, n)] = &seen{}
	}
	for k := 0; k < len(g) && len(candidates) > 0; k++ {
		for i := range g[k].size() - n + 1 {
			if c := candidates[g[k].gram(i, n)]; c != nil && c.last <= k {
				c.last = k + 1
			} else if c != nil && c.repeatedIn <= k {
				c.repeats++
				c.repeatedIn = k + 1
			}
		}
		for digest, c := range candidates {
			if c.last <= k || float64(c.repeats) > (1-nearlyAll)*float64(len(g)) {
				delete(candidates, digest)
			}
		}
	}
	for i := 0; i+n <= shortest.size() && len(found) < mostTried; i++ {
		if candidates[shortest.gram(i, n)] != nil {
			found = append(found, shortest.gram(i, n))
		}
	}
	return found
}

// split returns what lies on each side of the anchor, and of all the shared text around it.
func (g gap) split(anchor uint32, n int) (left, right gap) {
	left, right = slices.Clone(g), slices.Clone(g)
	for k, s := range g {
		i := 0
		for s.gram(i, n) != anchor {
			i++
		}
		left[k].to, right[k].from = s.from+i, s.from+i+n
	}
	left.narrow()
	right.narrow()
	return left, right
}

// separates reports whether the shared text between two gaps is the app's, and not what its values happen
// to have in common.
func separates(left, right gap) bool {
	_, start := left[0].bounds()
	end, _ := right[0].bounds()
	between := left[0].text[min(start, end):end]
	short := min(left.size(), right.size()) < shortValue*len(left)
	count := words(between)
	switch {
	case count >= phraseWords, short && !left.isField() && strings.ContainsAny(between, ":："):
		return true
	case strings.Contains(between, "\n") || count > 0 && strings.ContainsAny(between, ":："):
		return strings.ContainsFunc(between, func(r rune) bool {
			return prose.InWord(r) || strings.ContainsRune("#-=`<>", r)
		})
	default:
		return count > 0 && (short && !left.isField() || strings.ContainsFunc(between, isQuote) && left.isField())
	}
}

// isField reports whether the text before the gap marks it as a value.
func (g gap) isField() bool {
	start, _ := g[0].bounds()
	return opensField(g[0].text[:start])
}

// texts returns the shared text before, between and after the gaps, as the kth text spells it.
func (s shape) texts(k int) (texts []string) {
	done, last := s.whole[k].bounds()
	for _, g := range s.gaps {
		start, end := g[k].bounds()
		start = min(max(start, done), last)
		texts = append(texts, s.whole[k].text[done:start])
		done = min(max(end, start), last)
	}
	return append(texts, s.whole[k].text[done:last])
}

func (s shape) sharedText() string { return strings.Join(s.texts(0), " ") }
