package prompt

import (
	"math/bits"
	"strings"
	"unicode/utf8"
)

// An index narrows the templates down to the few that a text could match. It is a tree over their
// openings, so that most texts are turned away after a few bytes. Many templates with the very same
// opening, or with none, are told apart by sieves.
type index struct {
	alphabet *alphabet
	root     *node
}

// A node holds the templates whose openings agree so far, as "Translate to French" and "Translate to Thai" do.
type node struct {
	// shared is the text with which all of them go on.
	shared string
	// ids are tried whatever follows.
	ids    []int
	sieves []*sieve
	// next is keyed by the gram that follows. lengths has bit n set if a key has n bytes.
	next    map[gram]*node
	lengths uint16
}

// A member is a template, with the part of its opening that the tree has yet to read.
type member struct {
	*template
	id   int
	rest string
}

// smallGroup is how many templates are tried in less time than it takes to tell them apart.
const smallGroup = 8

func newIndex(templates []*template) *index {
	members := make([]member, len(templates))
	for id, t := range templates {
		members[id] = member{t, id, t.opening().core}
	}
	x := &index{alphabet: newAlphabet()}
	x.root = x.branch(members)
	return x
}

// branch parts the members by the next gram of their openings.
func (x *index) branch(members []member) *node {
	n := &node{shared: cutShared(members), next: map[gram]*node{}}
	groups := map[gram][]member{}
	for _, m := range members {
		length, key := x.alphabet.firstGram(m.rest)
		groups[key] = append(groups[key], m)
		n.lengths |= 1 << length
	}
	for key, group := range groups {
		if key != 0 && len(group) > smallGroup && len(group) < len(members) {
			n.next[key] = x.branch(group)
		} else {
			n.next[key] = x.leaf(group)
		}
	}
	return n
}

func (x *index) leaf(members []member) *node {
	n := &node{}
	if len(members) > smallGroup {
		n.sieves, n.ids = x.alphabet.sieves(members)
		return n
	}
	for _, m := range members {
		n.ids = append(n.ids, m.id)
	}
	return n
}

// cutShared removes the text that every member goes on with, and returns it.
func cutShared(members []member) string {
	if len(members) == 0 {
		return ""
	}
	shared := members[0].rest
	for _, m := range members {
		for !strings.HasPrefix(m.rest, shared) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
	}
	for i := range members {
		members[i].rest = members[i].rest[len(shared):]
	}
	return trimPadding(shared)
}

// collect adds to found every template that text could match.
func (x *index) collect(text string, found idSet) { x.visit(x.root, text, text, found) }

// visit reads on from rest, which is what the nodes above have left of text.
func (x *index) visit(n *node, text, rest string, found idSet) {
	if n == nil {
		return
	}
	found.add(n.ids)
	for _, s := range n.sieves {
		s.collect(x.alphabet, text, found)
	}
	read := prefixLength(rest, n.shared)
	if read < 0 || n.next == nil {
		return
	}
	rest = rest[read:]
	if n.lengths&1 != 0 {
		x.visit(n.next[0], text, rest, found)
	}
	for length, key := range x.alphabet.firstGrams(rest) {
		if n.lengths&(1<<length) != 0 {
			x.visit(n.next[key], text, rest, found)
		}
	}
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
