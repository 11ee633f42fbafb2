package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
)

// A Quote is an open quotation. The zero value is none.
type Quote uint8

// quoteStyles lists each opening mark with the marks that close it in some language.
var quoteStyles = [...]struct {
	open    rune
	closers string
	// ambiguous marks also close quotations, or serve as apostrophes and units.
	ambiguous, single bool
}{
	{},
	{open: '"', closers: `"”`, ambiguous: true},
	{open: '“', closers: `”“"`},
	{open: '„', closers: `“”"`},
	{open: '”', closers: `”`, ambiguous: true},
	{open: '«', closers: `»`},
	{open: '»', closers: `«»`, ambiguous: true},
	{open: '‹', closers: `›`},
	{open: '「', closers: `」`},
	{open: '『', closers: `』`},
	{open: '《', closers: `》`},
	{open: '〈', closers: `〉`},
	{open: '＂', closers: `＂`},
	{open: '\'', closers: `'’`, ambiguous: true, single: true},
	{open: '‘', closers: `’'`, single: true},
	{open: '‚', closers: `‘’`, ambiguous: true, single: true},
	{open: '’', closers: `’`, ambiguous: true, single: true},
}

// IsQuoteMark reports a mark that may open or close a quotation.
func IsQuoteMark(r rune) bool {
	switch r {
	case '"', '\'', '«', '»', '‹', '›', '＂', '＇', '｢', '｣':
		return true
	}
	return '‘' <= r && r <= '‟' || '〈' <= r && r <= '』' || '〝' <= r && r <= '〟'
}

// Opening returns the quotation that a QuoteMark opens, if it can open one.
func Opening(text string, mark Span) Quote {
	r, _ := utf8.DecodeRuneInString(mark.In(text))
	for i, style := range quoteStyles[1:] {
		if style.open != r {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(text[:mark.Start])
		after, size := utf8.DecodeRuneInString(text[mark.End:])
		startsNothing := size == 0 || unicode.IsSpace(after) || strings.ContainsRune(",;)", after)
		if style.ambiguous && (endsWord(before) || startsNothing) {
			return 0
		}
		return Quote(i + 1)
	}
	return 0
}

// ClosedBy reports whether a QuoteMark closes the quotation.
func (q Quote) ClosedBy(text string, mark Span) bool {
	style := &quoteStyles[q]
	if !strings.Contains(style.closers, mark.In(text)) {
		return false
	}
	after, _ := utf8.DecodeRuneInString(text[mark.End:])
	return !style.single || detect.ScriptOf(after) != detect.Latin
}

// endsWord reports whether a mark after r is attached to what comes before it.
func endsWord(r rune) bool {
	script := detect.ScriptOf(r)
	return script != detect.None && !Unspaced(script) || unicode.IsDigit(r) || strings.ContainsRune(".!?)", r)
}

// A quoteFinder finds where quotations end in a whole text.
type quoteFinder struct {
	// unclosed holds, for each style, how far a search has already failed. It keeps a text full
	// of marks that never close from being searched once for each.
	unclosed [len(quoteStyles)]int
}

// end returns the end of the quotation that the mark opens, or 0. A quotation never crosses
// a code fence, and one in single marks never leaves its line.
func (f *quoteFinder) end(text string, mark Span) int {
	const triple = `"""`
	if rest, ok := strings.CutPrefix(text[mark.Start:], triple); ok {
		if n := strings.Index(rest, triple); n >= 0 {
			return mark.Start + n + 2*len(triple)
		}
	}
	quote := Opening(text, mark)
	if quote == 0 || mark.Start < f.unclosed[quote] {
		return 0
	}
	f.unclosed[quote] = len(text)
	for n, r := range text[mark.End:] {
		at := mark.End + n
		if r == '\n' && quoteStyles[quote].single || r == '`' && strings.HasPrefix(text[at:], "```") {
			f.unclosed[quote] = at
			break
		}
		if closer := (Span{Start: at, End: at + utf8.RuneLen(r)}); IsQuoteMark(r) && quote.ClosedBy(text, closer) {
			f.unclosed[quote] = 0
			return closer.End
		}
	}
	return 0
}
