package results

import (
	"cmp"
	"maps"
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/stats"
)

// Restating asks whether restating a task beside an app's own words earns what swapping a registered
// prompt does. Its three intervals hold together with those of the run's other Restatings.
type Restating struct {
	Suite dataset.Suite `json:"suite"`
	// Into is the language that Glossa was told to instruct in: english or target. The app wrote in the other.
	Into  string `json:"into"`
	Items int    `json:"items"`
	// Swap and Restate are gains over bypass, and Difference is the latter less the former.
	Swap       stats.Interval `json:"swap"`
	Restate    stats.Interval `json:"restate"`
	Difference stats.Interval `json:"difference"`
}

type restatingKey struct {
	suite dataset.Suite
	into  string
}

// restatings holds swap, restate and their difference.
type restatings map[restatingKey]*[3]differences

func (r restatings) add(item *answered) {
	for into, prompts := range map[string][2]string{
		suite.ToTarget: {suite.English, suite.AppEnglish}, suite.ToEnglish: {suite.Target, suite.AppTarget},
	} {
		swap, swapped := gainOf(item, prompts[0], into)
		restate, restated := gainOf(item, prompts[1], into)
		if swapped && restated {
			key := restatingKey{item.Suite, into}
			if r[key] == nil {
				r[key] = &[3]differences{}
			}
			r[key][0].add(0, swap)
			r[key][1].add(0, restate)
			r[key][2].add(swap, restate)
		}
	}
}

func gainOf(item *answered, prompt, set string) (float64, bool) {
	base, hasBase := item.score(prompt, suite.Bypass)
	with, hasWith := item.score(prompt, set)
	return with - base, hasBase && hasWith
}

func (r restatings) finish() (all []Restating) {
	alpha := stats.Alpha / float64(3*max(1, len(r)))
	keys := slices.SortedFunc(maps.Keys(r), func(a, b restatingKey) int {
		return cmp.Or(dataset.CompareSuites(a.suite, b.suite), cmp.Compare(a.into, b.into))
	})
	for _, key := range keys {
		if d := r[key]; d[0].paired.N() > 1 {
			all = append(all, Restating{
				key.suite, key.into, d[0].paired.N(), *d[0].interval(alpha),
				*d[1].interval(alpha), *d[2].interval(alpha),
			})
		}
	}
	return all
}
