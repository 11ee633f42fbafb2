package prompt

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/prose"
)

// Padding is white space and quotation marks: what may differ between a wording and a request.

// isQuote leaves out the brackets that put a title in Chinese, which belong to a slot's value.
func isQuote(r rune) bool { return r == '`' || prose.IsQuoteMark(r) && (r < '〈' || r > '》') }

func isPadding(r rune) bool { return unicode.IsSpace(r) || isQuote(r) }

func trimPadding(text string) string { return strings.TrimFunc(text, isPadding) }

// leadingPadding returns the length of the padding that text starts with.
func leadingPadding(text string) int {
	for i, r := range text {
		if !isPadding(r) {
			return i
		}
	}
	return len(text)
}

// trailingPadding returns where the padding that text ends with starts.
func trailingPadding(text string) int { return len(strings.TrimRightFunc(text, isPadding)) }

func countQuotes(text string) (count int) {
	for _, r := range text {
		if isQuote(r) {
			count++
		}
	}
	return count
}

// stride is how many bytes are compared at once while two texts agree.
const stride = 8

// prefixLength returns the length of the start of text that is core but for padding, or -1.
// core must be valid UTF-8, with no padding at its ends.
func prefixLength(text, core string) int {
	for at := 0; ; {
		same, most := 0, min(len(core), len(text)-at)
		for same+stride <= most && text[at+same:at+same+stride] == core[same:same+stride] {
			same += stride
		}
		for same < most && text[at+same] == core[same] {
			same++
		}
		if same == len(core) {
			return at + same
		}
		for !utf8.RuneStart(core[same]) {
			same--
		}
		inText := leadingPadding(text[at+same:])
		inCore := leadingPadding(core[same:])
		if inText+inCore == 0 {
			return -1
		}
		at, core = at+same+inText, core[same+inCore:]
	}
}

// suffixStart returns where the end of text that is core but for padding starts, or -1.
func suffixStart(text, core string) int {
	for !strings.HasSuffix(text, core) {
		same, most := 0, min(len(core), len(text))
		for same < most && text[len(text)-1-same] == core[len(core)-1-same] {
			same++
		}
		for same > 0 && !utf8.RuneStart(core[len(core)-same]) {
			same--
		}
		inText := trailingPadding(text[:len(text)-same])
		inCore := trailingPadding(core[:len(core)-same])
		if inText+inCore+2*same == len(text)+len(core) {
			return -1
		}
		text, core = text[:inText], core[:inCore]
	}
	return len(text) - len(core)
}

// marks are the kinds of padding that help to tell a wording's own text from a copy in a value.
type marks uint8

const (
	quoted marks = 1 << iota
	lineBreak
)

func marksOf(padding string) (found marks) {
	if countQuotes(padding) > 0 {
		found |= quoted
	}
	if strings.ContainsAny(padding, "\r\n") {
		found |= lineBreak
	}
	return found
}

// unwrap takes a value out of the gap between two literals, in a request whose padding is not the
// wording's. The wording has so many quotation marks to the left and right of the slot. They go in
// pairs, so that a value which merely ends in a quotation keeps its mark.
func unwrap(gap string, left, right int) string {
	value, missingLeft, missingRight := cutQuotes(gap, left, right)
	if left > 0 && right > 0 && missingLeft != missingRight {
		missing := max(missingLeft, missingRight)
		value, _, _ = cutQuotes(gap, left-missing, right-missing)
	}
	return trimSpace(value)
}

func cutQuotes(gap string, left, right int) (rest string, missingLeft, missingRight int) {
	for ; left > 0; left-- {
		trimmed := strings.TrimLeftFunc(gap, unicode.IsSpace)
		r, size := utf8.DecodeRuneInString(trimmed)
		if !isQuote(r) {
			break
		}
		gap = trimmed[size:]
	}
	for ; right > 0; right-- {
		trimmed := strings.TrimRightFunc(gap, unicode.IsSpace)
		r, size := utf8.DecodeLastRuneInString(trimmed)
		if !isQuote(r) {
			break
		}
		gap = trimmed[:len(trimmed)-size]
	}
	return gap, left, right
}

// trimSpace keeps the indentation of the first of several lines, which matters in code and tables.
func trimSpace(value string) string {
	value = strings.TrimRightFunc(value, unicode.IsSpace)
	trimmed := strings.TrimLeftFunc(value, unicode.IsSpace)
	line := strings.LastIndexByte(value[:len(value)-len(trimmed)], '\n')
	if line >= 0 && strings.Contains(trimmed, "\n") {
		return value[line+1:]
	}
	return trimmed
}
