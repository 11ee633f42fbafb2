package judge

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/prose"
)

// A line follows the punctuation of the current line: where its sentences end, and which of
// its words are set apart from the writer's own by quotation marks or brackets.
type line struct {
	start    int // of its text, after any markers
	end      int // of the last token
	above    prose.Span
	hasText  bool
	hasRight bool // whether a sentence on it has looked right
	// announced is set on the line after one that ends in a colon, and belowRightItem after a right item of a list.
	announced, belowRightItem bool
	item                      bool // of a list
	table                     bool
	inValue                   bool // of JSON

	quote        prose.Quote
	brackets     int  // a ">" counts as one that never closes
	escapedQuote bool // inside JSON

	ending     bool // whether a full stop or the like has come, and no word since
	wide       bool // whether that mark needs no space after it
	introduces bool // whether a colon, a dash or the like has come, and no word since
	opens      bool // whether the last word followed such a mark
	shortWord  bool // whether the last word could be an abbreviation
}

func (l *line) setsApart() bool     { return l.quote != 0 || l.brackets > 0 || l.escapedQuote }
func (l *line) isMidSentence() bool { return !l.ending && !l.introduces }

// endsBefore reports whether the sentence so far ends before the token. A sentence that is held
// goes on if a dash or bracket follows it, since its gloss may be there.
func (l *line) endsBefore(t token, held bool) bool {
	switch {
	case t.Kind == prose.Break || t.Kind == prose.ValueStart || t.Kind == prose.ValueEnd:
		return true
	case t.Kind == prose.Markup:
		return t.text[0] == '|' || strings.HasPrefix(t.text, "</")
	case !l.ending || l.setsApart():
		return false
	case t.Kind != prose.Mark:
		return t.Start > l.end || l.wide || t.Kind == prose.Word
	}
	spaced := t.Start > l.end
	r, _ := utf8.DecodeRuneInString(t.text)
	if held && (opensBracket(r) || isIntroducer(r, spaced)) {
		l.ending = false
		return false
	}
	return spaced || l.wide && opensBracket(r)
}

// follow takes the next token.
func (l *line) follow(text string, t token) {
	if t.Kind == prose.Break {
		l.next()
		return
	}
	switch t.Kind {
	case prose.Word:
		l.followWord(t)
	case prose.Mark:
		l.followMark(t.text, t.Start > l.end)
	case prose.QuoteMark:
		if l.quote == 0 {
			l.quote = prose.Opening(text, t.Span)
		} else if l.quote.ClosedBy(text, t.Span) {
			l.quote = 0
		}
	case prose.BlockQuote:
		l.brackets++
	case prose.ValueStart, prose.ValueEnd:
		*l = line{inValue: t.Kind == prose.ValueStart}
	case prose.Markup:
		l.table = l.table || t.text == "|"
		l.item = l.item || !l.hasText && strings.IndexByte(`#|<{["`, t.text[0]) < 0
	default:
		l.ending, l.shortWord = false, false
	}
	if !l.hasText && t.Kind != prose.Markup && t.Kind != prose.ValueStart {
		l.start, l.hasText = t.Start, true
	}
	l.end = t.End
}

func (l *line) followWord(t token) {
	l.end, l.shortWord = t.End, len(t.text) == 1
	l.ending, l.opens, l.introduces = false, l.introduces, false
}

func (l *line) followMark(mark string, spaced bool) {
	const firstWideMark = '。'
	r, _ := utf8.DecodeRuneInString(mark)
	if prose.IsSentenceMark(r) || r == '…' || r == '\n' {
		l.ending = l.ending || r != '.' || !l.shortWord
		l.wide = r >= firstWideMark || r == '\n'
		return
	}
	switch r {
	case ',', '，', '、':
		l.ending = false
	case ')', ']', '}', '）', '】':
		l.brackets = max(0, l.brackets-1)
	case '"':
		l.escapedQuote = !l.escapedQuote
	default:
		l.introduces = l.introduces || isIntroducer(r, spaced)
		if opensBracket(r) {
			l.brackets++
		}
	}
}

// next starts a new line. A quotation may go on, as a poem does, until a blank line.
func (l *line) next() {
	next := line{announced: l.announced, belowRightItem: l.belowRightItem}
	if l.hasText {
		next = line{quote: l.quote, above: prose.Span{Start: l.start, End: l.end}}
		next.announced, next.belowRightItem = l.introduces, l.item && l.hasRight
	}
	*l = next
}

func opensBracket(r rune) bool { return r == '(' || r == '[' || r == '{' || r == '（' || r == '【' }

// isIntroducer reports whether a mark can stand between a term and its gloss.
func isIntroducer(r rune, spaced bool) bool {
	return r == ':' || r == '：' || r == '–' || r == '—' || r == '→' || r == '=' || spaced && (r == '-' || r == '/')
}
