package evalsuite

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"
	"unicode/utf8"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/internal/detect"
)

// A source is the items of one suite.
type source struct {
	selection *dataset.Selection
	// maxChars, if positive, leaves out longer items.
	maxChars int
	// asked are the languages that the operator named.
	asked []string
}

// openSources opens the chosen suites. If none was named, those that the options leave empty are passed over.
func openSources(o *Options) (sources []source, err error) {
	suites := o.Suites
	if len(suites) == 0 {
		suites = dataset.Suites()
	}
	for _, name := range dataset.Suites() {
		if !slices.Contains(suites, name) {
			continue
		}
		options := o.Data
		options.Seed = o.Settings.Seed
		if name == dataset.Mixed {
			options.Languages = mixedPair(options.Languages)
		}
		if o.Quick {
			options.Limit = quickItems(name)
		}
		opened, err := openSource(name, options, o.MaxChars)
		switch {
		case err == nil:
			sources = append(sources, opened)
		case len(o.Suites) == 0 && errors.Is(err, dataset.ErrNoItems):
			note(o.Notes, "Left out: %v.", err)
		default:
			return nil, err
		}
	}
	if len(sources) == 0 {
		return nil, errors.New("no suite has items in the chosen sets and languages; " +
			"`glossa eval list` shows what there is")
	}
	return sources, nil
}

// quickRepeats takes the place of the mixed suite's ten in a quick run.
const quickRepeats = 2

// quickItems is a suite's limit in a quick run. Those with many prompts and long answers get the fewest items.
func quickItems(name dataset.Suite) int {
	switch name {
	case dataset.Mixed, dataset.Commas:
		return 4
	case dataset.Confusion, dataset.Apps:
		return 40
	default:
		return 20
	}
}

// openSource opens a suite with as many items of at most maxChars as the limit asks for. Long items are dropped
// after sampling, so it searches for the smallest sample that has enough short ones. That works because a
// larger sample holds all the items of a smaller one.
func openSource(name dataset.Suite, options dataset.Options, maxChars int) (s source, err error) {
	s.maxChars = maxChars
	s.asked = options.Named(name)
	want := options.Limit
	count := func(limit int) (short int) {
		options.Limit = limit
		if err == nil {
			s.selection, err = dataset.Open(name, options)
		}
		if err == nil {
			var part samples.Part
			part, err = s.describe()
			short = part.Items
		}
		return short
	}
	if maxChars > 0 && want > 0 && count(0) > want {
		want = 1 + sort.Search(s.selection.Count, func(i int) bool { return count(i+1) >= want })
	} else if maxChars > 0 {
		want = 0
	}
	short := count(want)
	if short == 0 && err == nil {
		err = fmt.Errorf("suite %s: %w of at most %d characters; raise --max-chars", name, dataset.ErrNoItems, maxChars)
	}
	return s, err
}

func (s source) items() iter.Seq2[dataset.Item, error] {
	return func(yield func(dataset.Item, error) bool) {
		for item, err := range s.selection.Items() {
			if err == nil && s.maxChars > 0 && length(item) > s.maxChars {
				continue
			}
			if !yield(item, err) {
				return
			}
		}
	}
}

func length(item dataset.Item) int {
	longest := utf8.RuneCountInString(item.Text)
	for _, version := range item.Versions {
		text := version.Context
		for _, option := range version.Options {
			text += option
		}
		longest = max(longest, utf8.RuneCountInString(text))
	}
	return longest
}

// describe returns the part of a run that the source makes, without its settings.
func (s source) describe() (samples.Part, error) {
	all := s.selection
	part := samples.Part{Suite: all.Suite, Items: all.Count, Sets: all.Sets, Data: all.Signature}
	if s.maxChars <= 0 && s.asked == nil {
		return part, nil
	}
	counts := map[string]int{}
	part.Lacks = slices.Clone(s.asked)
	for item, err := range s.items() {
		if err != nil {
			return part, err
		}
		counts[item.Set]++
		part.Lacks = slices.DeleteFunc(part.Lacks, item.IsIn)
	}
	if s.maxChars <= 0 {
		return part, nil
	}
	part.Items = 0
	part.Sets = nil
	part.Data = samples.Digest([]any{all.Signature, s.maxChars})
	for _, set := range all.Sets {
		set.Count = counts[set.Name]
		if set.Count > 0 {
			part.Items += set.Count
			part.Sets = append(part.Sets, set)
		}
	}
	return part, nil
}

// mixedPair returns the two languages of the mixed suite: the first two that were chosen, with
// English as the partner of a single one.
func mixedPair(chosen []string) (pair []string) {
	if len(chosen) == 0 {
		return dataset.Mixed.Languages()
	}
	for _, tag := range append(slices.Clone(chosen), "en") {
		if language, ok := detect.Parse(tag); ok {
			tag = language.String()
		}
		if !slices.Contains(pair, tag) {
			pair = append(pair, tag)
		}
	}
	return pair[:min(2, len(pair))]
}
