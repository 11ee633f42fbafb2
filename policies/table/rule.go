package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/glob"
)

// longestName is far beyond any real model's name or path. Clients choose the name, and matching
// patterns against megabytes of it would be slow, so a longer one gets no settings.
const longestName = 1024

// A rule is a row with one of its model patterns.
type rule struct {
	model  pattern
	except []pattern
	row    *Row
}

func rulesOf(row *Row) (rules []*rule) {
	var except []pattern
	for _, text := range row.When.Except {
		except = append(except, newPattern(text))
	}
	for _, text := range row.When.Models {
		rules = append(rules, &rule{newPattern(text), except, row})
	}
	if rules == nil {
		return []*rule{{newPattern("*"), except, row}}
	}
	return rules
}

// fits checks all but the content's language, by which the table files its rules.
func (r *rule) fits(key *Key, pairs *pairSet) bool {
	when := &r.row.When
	if !when.allows(key.Task) || !admits(when.Sources, key.Source) || !r.model.fits(key.Model, pairs) {
		return false
	}
	for i := range r.except {
		if r.except[i].fits(key.Model, pairs) {
			return false
		}
	}
	return true
}

func admits(languages []detect.Language, language detect.Language) bool {
	return len(languages) == 0 || slices.Contains(languages, language)
}

// weight ranks rows whose model patterns tie: by language, then by source, then by task.
func (w *When) weight() (weight int) {
	for _, given := range []bool{len(w.Languages) > 0, len(w.Sources) > 0, w.Task != ""} {
		weight *= 2
		if given {
			weight++
		}
	}
	return weight
}

// A pattern is a glob with two cheap tests that rule out nearly all names before it runs.
type pattern struct {
	pairs pairSet
	glob  string
	// longest is the longest run of literal text.
	longest string
	// weight is the number of literal characters.
	weight int
}

func newPattern(text string) pattern {
	p := pattern{glob: strings.ToLower(text)}
	for run := range strings.FieldsFuncSeq(p.glob, func(r rune) bool { return r == '*' || r == '?' || r == '\\' }) {
		p.pairs.add(run)
		p.weight += utf8.RuneCountInString(run)
		if len(run) > len(p.longest) {
			p.longest = run
		}
	}
	return p
}

func (p *pattern) fits(name string, pairs *pairSet) bool {
	return p.glob == "*" || (pairs.covers(&p.pairs) && strings.Contains(name, p.longest) && glob.Match(p.glob, name))
}

// A pairSet has a bit for each pair of neighbouring bytes in a text, by a hash of the pair.
type pairSet [4]uint64

func pairsOf(text string) (set pairSet) {
	set.add(text)
	return set
}

func (s *pairSet) add(text string) {
	for i := 1; i < len(text); i++ {
		bit := text[i-1]*37 + text[i] // 37 spreads the 36 letters and digits over the 256 bits
		s[bit/64] |= 1 << (bit % 64)
	}
}

func (s *pairSet) covers(other *pairSet) bool {
	return other[0]&^s[0]|other[1]&^s[1]|other[2]&^s[2]|other[3]&^s[3] == 0
}
