package prompt

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/prose"
)

// A literal is the plain text before, between or after a wording's slots.
type literal struct {
	exact string
	// core is exact without the padding at its ends.
	core          string
	coreQuotes    int
	before, after edge
}

// An edge describes the padding on one side of a literal's core.
type edge struct {
	quotes int
	marks  marks
	// endsWord is set where the padding parts a word from the slot, so that "in" is not found in "find".
	endsWord bool
}

// A span is a range of a request's text.
type span struct{ start, end int }

// A strictness says how closely a request must follow a literal's padding: exactly, or in these marks.
type strictness struct {
	exact bool
	marks marks
}

func newLiteral(text string) literal {
	l := literal{exact: text, core: trimPadding(text)}
	first, _ := utf8.DecodeRuneInString(l.core)
	last, _ := utf8.DecodeLastRuneInString(l.core)
	l.before = newEdge(text[:leadingPadding(text)], first)
	l.after = newEdge(text[trailingPadding(text):], last)
	l.coreQuotes = countQuotes(l.core)
	return l
}

func newEdge(padding string, beside rune) edge {
	return edge{
		quotes: countQuotes(padding), marks: marksOf(padding), endsWord: padding != "" && prose.ContinuesWord(beside),
	}
}

// opens returns the literal's place at the start of text.
func (l *literal) opens(text string, r strictness) (span, bool) {
	switch {
	case r.exact:
		return span{0, len(l.exact)}, strings.HasPrefix(text, l.exact)
	case l.core == "":
		return span{}, true
	}
	return l.at(text, leadingPadding(text), r.marks)
}

// closes returns the literal's place at the end of text.
func (l *literal) closes(text string, r strictness) (span, bool) {
	switch {
	case r.exact:
		return span{len(text) - len(l.exact), len(text)}, strings.HasSuffix(text, l.exact)
	case l.core == "":
		return span{len(text), len(text)}, true
	}
	end := trailingPadding(text)
	place := span{suffixStart(text[:end], l.core), end}
	return place, place.start >= 0 && l.standsApart(text, place, r.marks)
}

// find returns the literal's first place within a range of text.
func (l *literal) find(text string, within span, r strictness) (span, bool) {
	if within.start >= within.end {
		return span{}, false
	}
	if r.exact {
		i := strings.Index(text[within.start:within.end], l.exact)
		return span{within.start + i, within.start + i + len(l.exact)}, i >= 0
	}
	// The last byte of a character is far rarer in text than its first.
	_, size := utf8.DecodeRuneInString(l.core)
	for from := within.start + size - 1; from < within.end; {
		i := strings.IndexByte(text[from:within.end], l.core[size-1])
		if i < 0 {
			break
		}
		from += i + 1
		if text[from-size] != l.core[0] {
			continue
		}
		if place, ok := l.at(text, from-size, r.marks); ok {
			return place, place.end <= within.end
		}
	}
	return span{}, false
}

func (l *literal) at(text string, start int, wanted marks) (span, bool) {
	length := prefixLength(text[start:], l.core)
	place := span{start, start + length}
	return place, length >= 0 && l.standsApart(text, place, wanted)
}

// standsApart reports whether the text around a place sets it off as the wording does.
func (l *literal) standsApart(text string, place span, wanted marks) bool {
	before, after := text[:place.start], text[place.end:]
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	if (l.before.endsWord && prose.ContinuesWord(previous)) || (l.after.endsWord && prose.ContinuesWord(next)) {
		return false
	}
	return wanted == 0 || (l.before.marks&wanted&^marksOf(before[trailingPadding(before):]) == 0 &&
		l.after.marks&wanted&^marksOf(after[:leadingPadding(after)]) == 0)
}
