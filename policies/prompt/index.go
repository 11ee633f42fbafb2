package prompt

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"unicode"
)

// An index narrows the templates down to the few that a text could match. It goes by grams: runs
// of up to eight bytes with padding left out, packed into a number. The text's first gram picks a
// group, and a large group is sieved by the rarest gram of each member.
type index struct {
	// shift is 8 for a byte that counts, and 0 for one that occurs in some padding character.
	// Going by bytes drops parts of some letters too, but from templates and texts alike.
	shift  [256]uint8
	groups map[uint64]*group
	// openings has bit n set if some group's gram has n bytes.
	openings uint16
}

// A group holds the templates that open with the same gram.
type group struct {
	// always lists the members that are tried whatever the text holds.
	always []int
	byGram map[uint64][]int
	// filter is set at the hash of each key of byGram.
	filter *[1 << filterBits]bool
	// reach is how many counted bytes from a text's end the keys of byGram can lie.
	reach int
}

const (
	gramBytes = 8
	// smallGroup is how many templates are tried in less time than a sieve takes.
	smallGroup = 8
	// filterBits keeps a filter in the processor's first cache, with 3% false hits for 1,000 members.
	filterBits = 15
	anywhere   = math.MaxInt
)

func newIndex(templates []*template) *index {
	x := &index{shift: shifts(), groups: map[uint64]*group{}}
	for id, t := range templates {
		var opening uint64
		length := 0
		for opening = range x.firstGrams(t.opening().core) {
			length++
		}
		if x.groups[opening] == nil {
			x.groups[opening] = &group{}
		}
		x.openings |= 1 << length
		x.groups[opening].always = append(x.groups[opening].always, id)
	}
	for _, g := range x.groups {
		if len(g.always) > smallGroup {
			x.buildSieve(g, templates)
		}
	}
	return x
}

func shifts() (shift [256]uint8) {
	for b := range shift {
		shift[b] = 8
	}
	for r := range rune(unicode.ReplacementChar) { // all padding lies below it
		if isPadding(r) {
			for _, b := range []byte(string(r)) {
				shift[b] = 0
			}
		}
	}
	return shift
}

// firstGrams yields the grams of the text's first counted byte, its first two, and so on.
func (x *index) firstGrams(text string) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		var gram uint64
		for i, length := 0, 0; i < len(text) && length < gramBytes; i++ {
			if x.shift[text[i]] == 0 {
				continue
			}
			if gram, length = gram<<8|uint64(text[i]), length+1; !yield(gram) {
				return
			}
		}
	}
}

// grams returns the grams that sieve meets in any text that fits the template, each with its reach.
func (x *index) grams(t *template) map[uint64]int {
	grams := map[uint64]int{}
	for n := range t.literals {
		var gram uint64
		core, closing := t.literals[n].core, n == len(t.slots)
		for i, length := len(core)-1, 0; i >= 0; i-- {
			if x.shift[core[i]] == 0 {
				continue
			}
			if gram, length = gram<<8|uint64(core[i]), length+1; closing {
				grams[gram] = length
			} else if length >= gramBytes {
				grams[gram] = anywhere
			}
		}
	}
	return grams
}

func (x *index) buildSieve(g *group, templates []*template) {
	members, sharers := g.always, map[uint64]int{}
	for _, id := range members {
		for gram := range x.grams(templates[id]) {
			sharers[gram]++
		}
	}
	*g = group{byGram: map[uint64][]int{}, filter: new([1 << filterBits]bool)}
	for _, id := range members {
		gram, reach := rarest(x.grams(templates[id]), sharers)
		if reach == 0 {
			g.always = append(g.always, id)
			continue
		}
		g.byGram[gram], g.filter[hash(gram)], g.reach = append(g.byGram[gram], id), true, max(g.reach, reach)
	}
}

// rarest picks the gram that the fewest members share, and of those the nearest to the end.
func rarest(grams, sharers map[uint64]int) (best uint64, reach int) {
	for gram, distance := range grams {
		if reach == 0 || cmp.Or(cmp.Compare(sharers[gram], sharers[best]), cmp.Compare(distance, reach), cmp.Compare(gram, best)) < 0 {
			best, reach = gram, distance
		}
	}
	return best, reach
}

// hash multiplies by 2^64 over the golden ratio, which spreads similar grams well.
func hash(gram uint64) uint64 { return gram * 0x9E3779B97F4A7C15 >> (64 - filterBits) }

// collect adds to found every template that text could match.
func (x *index) collect(text string, found idSet) {
	length := 0
	if x.openings&1 != 0 {
		x.sieve(x.groups[0], text, found)
	}
	for gram := range x.firstGrams(text) {
		if length++; x.openings&(1<<length) != 0 {
			x.sieve(x.groups[gram], text, found)
		}
	}
}

// sieve reads backwards, so that it can stop early where templates differ in how they close.
func (x *index) sieve(g *group, text string, found idSet) {
	if g == nil {
		return
	}
	found.add(g.always)
	var gram uint64
	for text = x.tail(text, g.reach); text != ""; {
		text, gram = x.nextHit(text, gram, g.filter)
		if ids := g.byGram[gram]; ids != nil && !found.has(ids[0]) {
			found.add(ids)
		}
	}
}

// tail returns the end of text that holds so many counted bytes.
func (x *index) tail(text string, count int) string {
	if count >= len(text) {
		return text
	}
	start := len(text)
	for ; start > 0 && count > 0; start-- {
		count -= int(x.shift[text[start-1]] / 8)
	}
	return text[start:]
}

// nextHit rolls bytes from the end of text into gram until the filter has it, or none are left.
// This is the hot loop: it has no branch that depends on whether a byte counts.
func (x *index) nextHit(text string, gram uint64, filter *[1 << filterBits]bool) (string, uint64) {
	for i := len(text) - 1; i >= 0; i-- {
		b := text[i]
		shift := x.shift[b]
		gram = gram<<(shift&63) | uint64(b*(shift/8))
		if filter[hash(gram)] {
			return text[:i], gram
		}
	}
	return "", gram
}

// An idSet has one bit for each template.
type idSet []uint64

func (s idSet) has(id int) bool { return s[id/64]&(1<<(id%64)) != 0 }

func (s idSet) add(ids []int) {
	for _, id := range ids {
		s[id/64] |= 1 << (id % 64)
	}
}

// all yields the ids from the lowest up.
func (s idSet) all(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
