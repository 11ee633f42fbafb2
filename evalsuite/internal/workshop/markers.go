package workshop

import (
	"regexp"
	"strings"
	"unicode"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// figure matches a number in any script's digits, with its groups of thousands and its decimals.
var (
	figure    = regexp.MustCompile(`\p{Nd}{1,3}(?:[.,'\p{Zs}]\p{Nd}{3}\b)+(?:[.,]\p{Nd}+)?|\p{Nd}+(?:[.,]\p{Nd}+)?`)
	thousands = regexp.MustCompile(`[.,'\p{Zs}](\d{3})\b`)
)

// A tally counts the markers of a text.
type tally map[pack.Marker]int

// A markerFinder knows each pack's words for negation, quantity and number.
type markerFinder map[detect.Language]*phrase.Matcher[pack.Marker]

func newMarkerFinder(packs *pack.Library) markerFinder {
	finder := markerFinder{}
	for _, p := range packs.All() {
		finder.learn(p)
	}
	return finder
}

func (f markerFinder) learn(p *pack.Pack) {
	if len(p.Markers) > 0 {
		f[p.Language] = phrase.NewMatcher(p.Markers)
	}
}

// count tallies the sentences. In a language with no such words on file it finds figures only.
func (f markerFinder) count(language detect.Language, sentences ...sentence) tally {
	found := tally{}
	for _, s := range sentences {
		text := placeholder.ReplaceAllString(s.masked, " _ ")
		for _, number := range figure.FindAllString(text, -1) {
			ungrouped := thousands.ReplaceAllString(asciiDigits(number), "$1")
			found[pack.Marker(strings.ReplaceAll(ungrouped, ",", "."))]++
		}
		if f[language] == nil {
			continue
		}
		done := 0
		for _, match := range f[language].Find(nil, phrase.Fold(nil, text)) {
			if match.Start >= done { // the longest at each place, so that "no more than" is no negation
				found[match.Value]++
				done = match.End
			}
		}
	}
	delete(found, pack.MarkerNone)
	return found
}

// asciiDigits relies on Unicode, which keeps the digits of each script together and in order.
func asciiDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII || !unicode.IsDigit(r) {
			return r
		}
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}
