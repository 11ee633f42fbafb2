package dataset

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glossa/internal/detect"
)

// Starter stands for the suite's bundled set in Options.Sets.
const Starter = "starter"

// Options say where items come from and which are wanted. One value serves every suite of a run.
// The zero value gives the whole starter set.
type Options struct {
	// Dir holds public sets: an operator's data folder, or DefaultCache. A suite uses all of its
	// sets that are there, or its starter set if they have no wanted item. A folder that is named must exist.
	Dir string
	// Own are an operator's files of items, as JSON Lines, CSV or TSV. They replace the choice from Dir.
	Own []string
	// Sets names the sets to use, beside Own. Those of other suites are passed over.
	Sets []string
	// Languages keeps the items in these languages: for Confusion the wanted one, for Translate
	// both ends, for Mixed any. The default is Suite.Languages, and every language for Own.
	Languages []string
	// Directions keeps these directions of Translate, and then Languages does not apply to it.
	Directions []Direction
	// Limit, if positive, is the most items for the suite. They are spread evenly over kinds, languages,
	// directions, labels, sets and sources. A larger limit with the same seed keeps a smaller one's items.
	Limit int
	Seed  uint64
}

// Named returns the languages that the options name for a suite, each once and as it was written.
func (o Options) Named(suite Suite) (languages []string) {
	if suite != Translate || len(o.Directions) == 0 {
		return distinct(o.Languages)
	}
	for _, d := range o.Directions {
		languages = append(languages, d.From, d.To)
	}
	return distinct(languages)
}

// IsIn reports whether the item stands for a language, as Options.Languages would name it.
func (i Item) IsIn(language string) bool {
	f, _ := newFilter(Options{Languages: []string{language}}, nil) // Open has refused a bad name
	if i.Suite == Translate {
		return f.keeps(i.Language) || f.keeps(i.Target)
	}
	_, kept := f.apply(i)
	return kept
}

// DefaultCache returns the folder that `glossa eval fetch` fills. It may not exist yet.
func DefaultCache() (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("find the cache folder: %w; name a folder with --data", err)
	}
	return filepath.Join(dir, "glossa", "data"), nil
}

// A Direction is a pair of languages to translate between. An empty end means each of the suite's languages.
type Direction struct{ From, To string }

// ParseDirection reads a direction such as "en-de", "zh-Hans-ja", "en:zh" or "*-is".
func ParseDirection(text string) (Direction, error) {
	separators := "-"
	if strings.ContainsAny(text, ":>") {
		separators = ":>"
	}
	for i, r := range text {
		// A region in capitals belongs to the language before it: "zh-TW-en" is not from "zh" into "TW-en".
		if !strings.ContainsRune(separators, r) || r == '-' && startsWithRegion(text[i+1:]) {
			continue
		}
		from, okFrom := directionEnd(text[:i])
		to, okTo := directionEnd(text[i+1:])
		if okFrom && okTo && (from != to || from == "") {
			return Direction{from, to}, nil
		}
	}
	return Direction{}, fmt.Errorf("%q is not a direction; give two different languages, such as en-de or *-is", text)
}

func startsWithRegion(text string) bool {
	first, _, more := strings.Cut(text, "-")
	return more && first == strings.ToUpper(first)
}

func directionEnd(text string) (string, bool) {
	if text == "*" {
		return "", true
	}
	tag, err := parseLanguage(text)
	return tag, err == nil
}

// parseLanguage returns the canonical tag for a tag in any spelling, or for an English name.
func parseLanguage(text string) (string, error) {
	text = strings.TrimSpace(text)
	if language, ok := detect.Parse(text); ok {
		return language.String(), nil
	}
	for _, language := range detect.Languages() {
		if strings.EqualFold(language.Name(), text) {
			return language.String(), nil
		}
	}
	return "", fmt.Errorf("%.20q is not a supported language; use a tag such as de or zh-Hans", text)
}

// A filter is the part of Options that keeps or drops a single item.
type filter struct {
	languages  []string // nil keeps all
	directions []Direction
}

// newFilter reads the options' languages, or takes the given ones if there are none.
func newFilter(options Options, usual []string) (filter, error) {
	f := filter{directions: options.Directions}
	for _, text := range options.Languages {
		tag, err := parseLanguage(text)
		if err != nil {
			return f, err
		}
		f.languages = append(f.languages, tag)
		if covered := detect.Covered(text); len(covered) > 1 {
			f.languages = append(f.languages, covered[1].String())
		}
	}
	if f.languages == nil {
		f.languages = usual
	}
	return f, nil
}

// apply reports whether the item is wanted, and returns it without its unwanted versions.
func (f filter) apply(item Item) (Item, bool) {
	switch item.Suite {
	case Translate:
		return item, f.keepsDirection(item.Language, item.Target)
	case Confusion:
		return item, f.keeps(item.Target)
	case Mixed:
		versions := map[string]Version{}
		for tag, version := range item.Versions {
			if f.keeps(tag) {
				versions[tag] = version
			}
		}
		item.Versions = versions
		return item, len(versions) > 0
	default:
		return item, f.keeps(item.Language)
	}
}

func (f filter) keeps(tag string) bool {
	return f.languages == nil || slices.Contains(f.languages, tag)
}

func (f filter) keepsDirection(from, to string) bool {
	if len(f.directions) == 0 {
		return f.keeps(from) && f.keeps(to)
	}
	fits := func(end, tag string) bool { return end == tag || end == "" && f.keeps(tag) }
	return slices.ContainsFunc(f.directions, func(d Direction) bool { return fits(d.From, from) && fits(d.To, to) })
}
