package workshop

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// A class says what a translator may do with a byte of a prompt.
type class uint8

const (
	translatable class = iota
	// markup is kept too, but it belongs to no sentence unless it stands inside one.
	markup
	kept
)

var (
	// slotLike matches our slots, and those of other template languages that a plain text may have.
	slotLike = regexp.MustCompile(`\\*\$?\{+[\pL\pM\pN_]+\}+|\{\{[^{}\n]{1,60}\}\}|%(\(\w+\))?[sd]\b`)
	// inlineJSON matches an object inside a sentence, once its slots are hidden.
	inlineJSON = regexp.MustCompile(`\{\s*"[^{}"\n]+"\s*:(?:[^{}\n]|\{[^{}\n]*\})*\}`)
	// allCapitals matches labels such as SPAM, which are told from emphasis by their quotation marks.
	allCapitals = regexp.MustCompile(`^\p{Lu}[\p{Lu}\pN_ ]+$`)
)

// classify returns the class of each byte: slots, labels and code are kept.
func classify(text string, language detect.Language, labels []string) []class {
	classes, plain := make([]class, len(text)), []byte(text)
	for _, at := range slotLike.FindAllStringIndex(text, -1) {
		fill(classes[at[0]:at[1]], kept)
		fill(plain[at[0]:at[1]], 'x') // a slot is neither JSON nor an identifier
	}
	for _, at := range inlineJSON.FindAllIndex(plain, -1) {
		fill(classes[at[0]:at[1]], kept)
	}
	var previous prose.Span
	for span := range prose.Spans(string(plain)) {
		classifySpan(classes, text, span, previous, language)
		previous = span
	}
	for _, label := range labels {
		for _, at := range findLabel(text, label) {
			fill(classes[at[0]:at[1]], kept)
		}
	}
	return classes
}

func classifySpan(classes []class, text string, span, previous prose.Span, language detect.Language) {
	switch span.Kind {
	case prose.Prose:
	case prose.Quotation:
		inside := strings.TrimFunc(span.In(text), func(r rune) bool { return !prose.InWord(r) })
		if start := span.Start + strings.Index(span.In(text), inside); isLiteral(inside, language) {
			fill(classes[start:start+len(inside)], kept)
		}
	case prose.Markup:
		start := span.Start
		if previous.End > 0 && (previous.Kind == prose.Markup || previous.Kind == prose.Value) &&
			strings.ContainsAny(span.In(text), `"{}[],:`) {
			start = previous.End // JSON is one piece, with the spaces and figures in it
		}
		for i := start; i < span.End; i++ {
			classes[i] = max(classes[i], markup)
		}
	default:
		fill(classes[span.Start:span.End], kept)
	}
}

// isLiteral reports whether a quotation is meant letter for letter: it is short, and in capitals or in another script.
func isLiteral(quoted string, language detect.Language) bool {
	const mostWords = 3
	if len(strings.Fields(quoted)) > mostWords || strings.ContainsAny(quoted, "{}") {
		return false
	}
	return allCapitals.MatchString(quoted) || hasLetter(quoted) &&
		!strings.ContainsFunc(quoted, func(r rune) bool { return language.Writes(detect.ScriptOf(r)) })
}

// findLabel returns the places where a label stands as a word, in any letter case.
func findLabel(text, label string) (places [][]int) {
	pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(label))
	if err != nil || label == "" {
		return nil
	}
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		if !prose.ContinuesWord(before) && !prose.ContinuesWord(after) {
			places = append(places, at)
		}
	}
	return places
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func fill[T any](all []T, value T) {
	for i := range all {
		all[i] = value
	}
}
