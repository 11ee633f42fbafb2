package admin

import (
	"cmp"
	"maps"
	"slices"

	"glossa/policies"
)

// figures are the tallies at one moment.
type figures map[group]tally

func (f figures) where(keep func(group) bool) figures {
	kept := maps.Clone(f)
	maps.DeleteFunc(kept, func(g group, _ tally) bool { return !keep(g) })
	return kept
}

func (f figures) total() (total tally) {
	for _, counts := range f {
		total.add(&counts)
	}
	return total
}

// A subtotal is the tally of all groups that share a name.
type subtotal struct {
	name string
	tally
}

// by returns a subtotal for each name, by falling number of wrong answers, and then of requests.
func (f figures) by(name func(group) string) (subtotals []subtotal) {
	places := map[string]int{}
	for g, counts := range f {
		place, known := places[name(g)]
		if !known {
			place = len(subtotals)
			places[name(g)] = place
			subtotals = append(subtotals, subtotal{name: name(g)})
		}
		subtotals[place].add(&counts)
	}
	slices.SortFunc(subtotals, func(a, b subtotal) int {
		return cmp.Or(b.WrongFirst-a.WrongFirst, b.Requests-a.Requests, cmp.Compare(a.name, b.name))
	})
	return subtotals
}

func (g group) setName() string      { return g.set }
func (g group) modelName() string    { return cmp.Or(g.model, unnamedModel) }
func (g group) templateName() string { return cmp.Or(g.template, "(none learnt)") }
func (g group) languageName() string { return languageName(g.language) }
func (g group) languageTag() string  { return policies.FormatLanguage(g.language) }

// unnamedModel is that of a request that named none, or was forwarded unread.
const unnamedModel = "(not named or not read)"

// top returns the first n of a list, or all of a shorter one.
func top[T any](list []T, n int) []T { return list[:min(n, len(list))] }
