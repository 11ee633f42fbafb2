package judge

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/prose"
)

// A line follows the punctuation of the current line: where its sentences end, and which of
// its words are set apart from the writer's own by quotation marks, brackets or italics.
type line struct {
	start   int // of its text, after any markers
	end     int // of the last token
	above   prose.Span
	hasText bool
	// hasRight and hasNames are set once a sentence on it has looked right, or has been mostly names.
	hasRight, hasNames bool

	// announced is set if the last line with text ended in a colon, and this one is no list item.
	announced bool
	item      bool // of a list
	// belowRightItem is set if the last line with text was a list item that looked right.
	belowRightItem bool
	listAnnounced  bool
	table          bool
	inValue        bool // of JSON

	quote      prose.Quote
	brackets   int
	stars      int // emphasis marks in a row
	italic     bool
	blockQuote bool

	ending     bool // whether a full stop or the like has come, and no word since
	wide       bool // whether that mark needs no space after it
	introduces bool // whether a colon, a dash or the like has come, and no word since
	opens      bool // whether the last word followed such a mark
	shortWord  bool // whether the last word could be an abbreviation
}

func (l *line) setsApart() bool     { return l.quote != 0 || l.brackets > 0 || l.italic || l.blockQuote }
func (l *line) isMidSentence() bool { return !l.ending && l.stars == 0 && !l.introduces }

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
	spaced := t.Start > l.end
	if l.stars > 0 && t.text != "*" && t.text != "_" {
		l.italic, l.stars = l.stars%2 == 1 && !spaced && t.Kind == prose.Word, 0
	}
	switch t.Kind {
	case prose.Word:
		l.followWord(t)
	case prose.Mark:
		l.followMark(t.text, spaced)
	case prose.QuoteMark:
		if l.quote == 0 {
			l.quote = prose.Opening(text, t.Span)
		} else if l.quote.ClosedBy(text, t.Span) {
			l.quote = 0
		}
	case prose.BlockQuote:
		l.blockQuote = true
	case prose.ValueStart, prose.ValueEnd:
		*l = line{inValue: t.Kind == prose.ValueStart}
	case prose.Markup:
		l.table, l.announced = l.table || t.text == "|", false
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
	switch r, _ := utf8.DecodeRuneInString(mark); {
	case (r == '*' || r == '_') && l.italic:
		l.italic = false
	case r == '*' || r == '_':
		l.stars++
	case r == '.' && l.shortWord:
	case strings.ContainsRune(".!?…؟।۔", r):
		l.ending, l.wide = true, false
	case r == '。' || r == '！' || r == '？' || r == '\n':
		l.ending, l.wide = true, true
	case r == ',' || r == '，' || r == '、':
		l.ending = false
	case opensBracket(r):
		l.brackets++
	case strings.ContainsRune(")]}）】］", r):
		l.brackets = max(0, l.brackets-1)
	case r == '"': // escaped in JSON
		l.italic = !l.italic
	default:
		l.introduces = l.introduces || isIntroducer(r, spaced)
	}
}

// next starts a new line. A quotation may go on, as a poem does, until a blank line.
func (l *line) next() {
	next := line{announced: l.announced, belowRightItem: l.belowRightItem, listAnnounced: l.listAnnounced}
	if l.hasText {
		next = line{announced: l.introduces, belowRightItem: l.item && l.hasRight, quote: l.quote}
		next.listAnnounced = l.introduces || l.item && l.listAnnounced
		next.above = prose.Span{Start: l.start, End: l.end}
	}
	*l = next
}

func opensBracket(r rune) bool { return strings.ContainsRune("([{（【［", r) }

// isIntroducer reports whether a mark can stand between a term and its gloss.
func isIntroducer(r rune, spaced bool) bool {
	return strings.ContainsRune(":：–—→=", r) || spaced && (r == '-' || r == '/')
}
