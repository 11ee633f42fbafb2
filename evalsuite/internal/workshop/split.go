package workshop

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/sentences"

	"glossa/evalsuite/internal/score"
	"glossa/internal/detect"
	"glossa/internal/prose"
)

// hidden stands for each kept byte while sentences are found. To Unicode's rules it is a capital letter.
const hidden = 'X'

var (
	// wrapped matches a line break that an editor put into a sentence.
	wrapped = regexp.MustCompile(`[\p{Ll},] *\n *\p{Ll}+[ ,.]`)
	// abbreviated matches the end of a piece such as "z. B. ", after which the sentence goes on.
	abbreviated = regexp.MustCompile(`(^|[ (])\pL\. ?\pL\. +$|(^|[ (])\p{Ll}\. +$`)
)

// split cuts a prompt into the sentences that have words to translate.
func split(text string, language detect.Language, labels []string) (found []sentence) {
	classes := classify(text, language, labels)
	shadow := proseOnly(text, classes)
	start := 0
	for pieces := sentences.FromString(shadow); pieces.Next(); {
		if abbreviated.MatchString(pieces.Value()) && pieces.End() < len(shadow) {
			continue
		}
		from, to := trim(shadow, classes, start, pieces.End())
		start = pieces.End()
		if s := mask(text, classes, from, to); hasLetter(s.masked) {
			other, foreign := otherLanguage(s.masked, language)
			s.foreign = foreign && other == detect.English
			found = append(found, s)
		}
	}
	return found
}

// proseOnly returns a text of the same length in which nothing but prose can end a sentence.
func proseOnly(text string, classes []class) string {
	shadow := []byte(text)
	for start, end := range runs(classes, 0, len(classes)) {
		if slices.Contains(classes[start:end], kept) {
			fill(classes[start:end], kept)
			fill(shadow[start:end], hidden)
		} else if classes[start] == markup {
			fill(shadow[start:end], ' ')
		}
	}
	for _, at := range wrapped.FindAllIndex(shadow, -1) {
		if !slices.Contains(classes[at[0]:at[1]], markup) { // which would be a list's marker
			shadow[at[0]+slices.Index(shadow[at[0]:], '\n')] = ' '
		}
	}
	return string(shadow)
}

// runs yields the stretches that are all translatable, or all not.
func runs(classes []class, from, to int) func(func(start, end int) bool) {
	return func(yield func(int, int) bool) {
		for start, end := from, from; start < to; start = end {
			for end < to && (classes[end] == translatable) == (classes[start] == translatable) {
				end++
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

// trim leaves out the space and markup around a sentence, and a slot that is the value of a field.
func trim(shadow string, classes []class, from, to int) (int, int) {
	piece := strings.TrimLeftFunc(shadow[from:to], unicode.IsSpace)
	from = to - len(piece)
	piece = strings.TrimRightFunc(piece, unicode.IsSpace)
	if colon := strings.LastIndexAny(piece, ":："); colon >= 0 {
		head := len(piece) - len(strings.TrimLeft(piece[colon:], ":："))
		if !hasProse(shadow, classes, from+head, from+len(piece)) {
			piece = piece[:head]
		}
	}
	return from, from + len(piece)
}

func hasProse(text string, classes []class, from, to int) bool {
	for start, end := range runs(classes, from, to) {
		if classes[start] == translatable && strings.ContainsFunc(text[start:end], prose.InWord) {
			return true
		}
	}
	return false
}

func mask(text string, classes []class, from, to int) sentence {
	s := sentence{start: from, end: to}
	var masked strings.Builder
	for start, end := range runs(classes, from, to) {
		if classes[start] == translatable {
			masked.WriteString(strings.ReplaceAll(text[start:end], "\n", " "))
			continue
		}
		masked.WriteString("{" + strconv.Itoa(len(s.kept)) + "}")
		s.kept = append(s.kept, text[start:end])
	}
	s.masked = masked.String()
	return s
}

// languageOf returns the language of a prompt's own words.
func languageOf(text string) detect.Language {
	var words strings.Builder
	classes := classify(text, detect.Detect(slotLike.ReplaceAllString(text, " ")).Language, nil)
	for start, end := range runs(classes, 0, len(text)) {
		if classes[start] == translatable {
			words.WriteString(text[start:end] + " ")
		}
	}
	return identify(words.String())
}

// identify lets Lingua's larger models decide between two neighbours, which the proxy's detector can confuse
// over one short sentence. A round trip into the wrong one would fail a sound prompt.
func identify(text string) detect.Language {
	const sure = 0.9
	var scorer detect.Scorer
	scorer.Add(text + " ")
	guess := scorer.Best()
	if guess.Confidence >= sure || !detect.Neighbours(guess.Language, scorer.Rival(guess.Language)) {
		return guess.Language
	}
	identifier, err := score.NewIdentifier(guess.Language.String())
	if err != nil { // Lingua lacks the language
		return guess.Language
	}
	if second, _ := detect.Parse(identifier.Identify(text).Tag); detect.Neighbours(second, guess.Language) {
		return second
	}
	return guess.Language
}
