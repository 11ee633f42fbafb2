package dataset

import (
	"fmt"
	"io/fs"
	"os"
	"slices"

	"glossa/configs"
)

// A feed is a set whose files have been found.
type feed struct {
	set    Set
	files  []source
	filter filter
}

// A source is a file of a set at the place where it was found.
type source struct {
	File
	// name is its path on disk, or if bundled its path in the binary.
	name    string
	bundled bool
}

func (s source) open() (fs.File, error) {
	if s.bundled {
		return configs.Suites.Open(s.name)
	}
	return os.Open(s.name)
}

// each hands over the wanted items, until emit fails.
func (in feed) each(emit func(Item) error) error {
	read, err := readerOf(in.set)
	if err != nil {
		return err
	}
	return read(in.files, func(item Item) error {
		item.Suite, item.Set = in.set.Suite, in.set.Name
		if item, ok := in.filter.apply(item); ok {
			return emit(item)
		}
		return nil
	})
}

func chooseFeeds(suite Suite, options Options) ([]feed, error) {
	if _, err := ParseSuite(string(suite)); err != nil {
		return nil, err
	}
	known, err := knownFeeds(suite, options)
	if err != nil {
		return nil, err
	}
	own, err := ownFeeds(suite, options)
	return append(known, own...), err
}

// knownFeeds returns the named sets; or, if nothing is named, the public ones on disk.
func knownFeeds(suite Suite, options Options) ([]feed, error) {
	if len(options.Sets) == 0 && len(options.Own) > 0 {
		return nil, nil
	}
	all, err := suiteFeeds(suite, options)
	if err != nil {
		return nil, err
	}
	if len(options.Sets) == 0 {
		return slices.DeleteFunc(all, func(in feed) bool { return len(in.files) == 0 || in.set.Bundled() }), nil
	}
	named := slices.DeleteFunc(all, func(in feed) bool {
		wanted := slices.Contains(options.Sets, in.set.Name) ||
			in.set.Bundled() && slices.Contains(options.Sets, Starter)
		return !wanted
	})
	for _, in := range named {
		if len(in.files) == 0 {
			return nil, fmt.Errorf("set %s is not on disk: %s", in.set.Name, in.set.HowToGet())
		}
	}
	return named, nil
}

// suiteFeeds returns every set of the suite, with the files that were found of it.
func suiteFeeds(suite Suite, options Options) ([]feed, error) {
	sets, err := Catalog()
	if err != nil {
		return nil, err
	}
	for _, name := range options.Sets {
		if _, err := Lookup(sets, name); err != nil && name != Starter {
			return nil, err
		}
	}
	keep, err := newFilter(options, suite.Languages())
	if err != nil {
		return nil, err
	}
	folder, err := Scan(options.Dir)
	if err != nil {
		return nil, err
	}
	var feeds []feed
	for _, set := range sets {
		if set.Suite == suite {
			feeds = append(feeds, feed{set, folder.find(set), keep})
		}
	}
	return feeds, nil
}

func ownFeeds(suite Suite, options Options) ([]feed, error) {
	keep, err := newFilter(options, nil)
	if err != nil {
		return nil, err
	}
	var feeds []feed
	for _, path := range options.Own {
		name := "own:" + source{name: path}.stem()
		if slices.ContainsFunc(feeds, func(in feed) bool { return in.set.Name == name }) {
			return nil, fmt.Errorf("%s: another file of items has this name, "+
				"so reports could not tell them apart; rename one", path)
		}
		set := Set{Name: name, Suite: suite, Origin: Origin{Own: true}, Format: "items"}
		feeds = append(feeds, feed{set, []source{{name: path}}, keep})
	}
	return feeds, nil
}
