package discover

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"glossa/policies/template"
)

// minVariants is how many templates must differ in one word alone before that word is taken for a value.
const minVariants = 3

// A place says which texts are aligned with one another: those of one learnt template that have the same fields.
type place struct {
	group string
	ends  ends
}

// ends says whether a text starts, and whether it ends, with template text.
type ends struct{ start, end bool }

// placeOf returns the place of one part of a message. Its group is empty if the part has no template.
func placeOf(text string, message, part int, learnt template.Match) (found place) {
	var fields uint64
	for _, span := range learnt.Spans {
		if span.Message != message || span.Part != part {
			continue
		}
		for _, line := range strings.Split(text[max(0, span.Start-1):span.End], "\n")[1:] {
			if head, _, isField := strings.Cut(line, ":"); isField {
				fields += xxhash.Sum64String(head)
			}
		}
		found.group = learnt.ID + strconv.FormatUint(fields, 16)
		found.ends = ends{found.ends.start || span.Start == 0, span.End == len(text)}
	}
	return found
}

// withoutOutliers drops the few texts that have something before or after the template, which would add a slot.
func (g gap) withoutOutliers() gap {
	counts := map[ends]int{}
	for _, s := range g {
		counts[s.ends]++
	}
	few := (1 - nearlyAll) * float64(len(g))
	return slices.DeleteFunc(g, func(s stretch) bool { return float64(counts[s.ends]) < few })
}

// shapesOf aligns each group that has enough different requests, and enough with their repeats.
func shapesOf(groups []gap, distinct, requests int) (shapes []shape) {
	for i := range groups {
		groups[i] = groups[i].withoutOutliers()
	}
	for _, group := range joinVariants(groups) {
		if different, all := group.count(); different >= distinct && all >= requests {
			shapes = append(shapes, align(group))
		}
	}
	return shapes
}

// joinVariants joins groups that differ in one word, such as the language to translate into. The proxy tells
// them apart, but a prompt is better written once, with a slot. The first word, as in
// "Translate" and "Summarise", names the task, and never becomes a slot.
func joinVariants(groups []gap) (joined []gap) {
	variants := map[uint64][]int{}
	for i, group := range groups {
		tokens := tokenize(strings.Join(align(group).texts(0), " _ "))
		var sum uint64
		for at, t := range tokens {
			sum += placed(t, at)
		}
		for at := 1; at < len(tokens); at++ {
			others := sum - placed(tokens[at], at)
			variants[others] = append(variants[others], i)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(variants)) {
		members := slices.DeleteFunc(variants[key], func(i int) bool { return groups[i] == nil })
		if len(members) < minVariants {
			continue
		}
		var all gap
		for _, i := range members {
			all = append(all, groups[i]...)
			groups[i] = nil
		}
		joined = append(joined, all)
	}
	return append(joined, slices.DeleteFunc(groups, func(g gap) bool { return g == nil })...)
}

// placed digests a token with its place, so that a sum of them stands for a text.
func placed(t token, at int) uint64 {
	product := (uint64(t.digest)<<32 | uint64(at)) * 0x9E3779B97F4A7C15
	return (product ^ product>>32) * 0xD6E8FEB86659FD93
}

func (g gap) count() (distinct, requests int) {
	for _, s := range g {
		distinct += s.distinct
		requests += s.requests
	}
	return distinct, requests
}
