package dataset

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrNoItems is the error of Open when the options leave a suite with nothing. A run of all suites may pass over it.
var ErrNoItems = errors.New("no items")

// A Selection is the items of one suite for one run. It holds their counts, not the items themselves.
type Selection struct {
	Suite Suite `json:"suite"`
	// Sets are those that gave at least one item, with Count and Signature.
	Sets []Set `json:"sets"`
	// Count is the number of items that Items yields.
	Count int `json:"count"`
	// Signature is the same for two selections that yield the same items from the same content.
	Signature string `json:"signature"`

	feeds  []feed
	strata map[stratumKey]*stratum
}

// Open finds the suite's sets and reads them through once, so that a bad row fails here, with its file
// and line, before any model is called.
func Open(suite Suite, options Options) (*Selection, error) {
	s, err := newSelection(suite, options)
	if errors.Is(err, ErrNoItems) && len(options.Sets) == 0 && len(options.Own) == 0 {
		options.Sets = []string{Starter} // it may have a language that the sets on disk lack
		return newSelection(suite, options)
	}
	return s, err
}

func newSelection(suite Suite, options Options) (*Selection, error) {
	feeds, err := chooseFeeds(suite, options)
	if err != nil {
		return nil, err
	}
	s := &Selection{Suite: suite, feeds: feeds, strata: map[stratumKey]*stratum{}}
	for i := range s.feeds {
		if err := s.survey(&s.feeds[i]); err != nil {
			return nil, err
		}
	}
	if len(s.strata) == 0 {
		return nil, fmt.Errorf("suite %s: %w in the chosen sets and languages; `glossa eval list` shows what there is",
			suite, ErrNoItems)
	}
	sample(s.strata, options.Limit, options.Seed)
	s.summarize()
	return s, nil
}

// Items reads the files again and yields the chosen items, in the same order each time. It stops after
// the first error. It may be called many times, also at once.
func (s *Selection) Items() iter.Seq2[Item, error] { return sequence(s.each) }

func (s *Selection) each(emit func(Item) error) error {
	seen, count := map[*stratum]int{}, 0
	for _, in := range s.feeds {
		err := in.each(func(item Item) error {
			group := s.strata[stratumOf(item)]
			seen[group]++
			if group == nil || !group.takes(seen[group]-1) {
				return nil
			}
			count++
			return emit(item)
		})
		if err != nil {
			return err
		}
	}
	if count != s.Count {
		return fmt.Errorf("suite %s: the data changed during the run, from %d items to %d", s.Suite, s.Count, count)
	}
	return nil
}

// survey counts the feed's items by stratum, and signs them.
func (s *Selection) survey(in *feed) error {
	content := newDigest()
	err := in.each(func(item Item) error {
		key := stratumOf(item)
		if s.strata[key] == nil {
			s.strata[key] = &stratum{key: key}
		}
		s.strata[key].add(item)
		content.addItem(item)
		return nil
	})
	in.set.Signature = content.String()
	return err
}

// summarize fills the exported fields, and drops the feeds from which nothing was chosen.
func (s *Selection) summarize() {
	whole := newDigest()
	ordered := sortedStrata(s.strata)
	var used []feed
	for _, in := range s.feeds {
		set := in.set
		set.Languages = nil
		for _, group := range ordered {
			if group.key.set() == set.Name && group.quota > 0 {
				set.Count += group.quota
				set.Languages = append(set.Languages, group.languages...)
				whole.add(set.Signature, fmt.Sprint(group.quota, group.chosen))
			}
		}
		if set.Count > 0 {
			slices.Sort(set.Languages)
			set.Languages = slices.Compact(set.Languages)
			s.Sets = append(s.Sets, set)
			s.Count += set.Count
			used = append(used, in)
		}
	}
	s.feeds, s.Signature = used, whole.String()
}
