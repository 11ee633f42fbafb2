package table

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/glob"
)

// longestName is far beyond any real model's name or path. Clients choose the name, and matching
// patterns against megabytes of it would be slow, so a longer one gets no settings.
const longestName = 1024

// A rule is a row with one of its model patterns.
type rule struct {
	pattern string
	row     *Row
}

func (r rule) fits(key Key) bool {
	when := &r.row.When
	return when.allows(key.Task) && admits(when.Sources, key.Source) &&
		admits(when.Languages, key.Language) && admits(r.row.Reach, key.Language) &&
		glob.Match(r.pattern, key.Model) && !glob.MatchAny(when.Except, key.Model)
}

func admits(languages []detect.Language, language detect.Language) bool {
	return len(languages) == 0 || slices.Contains(languages, language)
}

// weight ranks rules: by the literal characters of their patterns, then by language, source and task.
func (r rule) weight() (weight int) {
	for _, c := range r.pattern {
		if c != '*' && c != '?' && c != '\\' {
			weight++
		}
	}
	when := &r.row.When
	for _, given := range []bool{len(when.Languages) > 0, len(when.Sources) > 0, when.Task != ""} {
		weight *= 2
		if given {
			weight++
		}
	}
	return weight
}
