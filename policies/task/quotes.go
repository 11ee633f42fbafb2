package task

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/prose"
	"glossa/internal/scan"
)

// quotations yields the start and end of each quotation and piece of inline code, marks included.
func quotations(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for from, unclosed := 0, 0; unclosed < mostUnclosed; {
			mark, ok := nextMark(text, from)
			if !ok {
				return
			}
			from = mark.End
			quote := prose.Opening(text, mark)
			if quote == 0 && text[mark.Start] != '`' {
				continue
			}
			if end := closingMark(text, mark, quote); end == 0 {
				unclosed++
			} else if from = end; !yield(mark.Start, end) {
				return
			}
		}
	}
}

// closingMark returns the end of the mark that closes a quotation, or inline code if quote is none; or 0.
func closingMark(text string, opening prose.Span, quote prose.Quote) int {
	for mark, ok := nextMark(text, opening.End); ok; mark, ok = nextMark(text, mark.End) {
		if quote == 0 && text[mark.Start] == '`' || quote != 0 && quote.ClosedBy(text, mark) {
			return mark.End
		}
	}
	return 0
}

// mayStartQuoteMark holds the first bytes of the quotation marks.
var mayStartQuoteMark = scan.Bytes("\"'`\xC2\xE2\xE3\xEF")

func nextMark(text string, from int) (prose.Span, bool) {
	for at := mayStartQuoteMark.Skip(text, from); at < len(text); at = mayStartQuoteMark.Skip(text, at+1) {
		if r, size := utf8.DecodeRuneInString(text[at:]); isQuoteMark(r) {
			return prose.Span{Start: at, End: at + size}, true
		}
	}
	return prose.Span{}, false
}

func isQuoteMark(r rune) bool { return r == '`' || prose.IsQuoteMark(r) }

// unquoted strips the marks, emphasis and space around a word or a text.
func unquoted(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return r == '*' || isQuoteMark(r) || unicode.IsSpace(r) })
}
