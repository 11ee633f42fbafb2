package judge

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/prose"
)

// A line follows the punctuation of the current line: where its sentences end, and which of
// its words are set apart from the writer's own by quotation marks, brackets or italics.
type line struct {
	start    int // of its text, after any markers
	end      int // of the last token
	previous prose.Span
	hasText  bool
	// announced is set if the last line with text ended in a colon, and this one is no list item.
	announced bool
	hadBreak  bool // whether a line with text came before

	quote prose.Quote
	// wrapper is a quotation that opened the answer and proved to be the answer itself.
	wrapper    prose.Quote
	brackets   int
	stars      int // emphasis marks in a row
	italic     bool
	blockQuote bool

	item     bool // of a list
	table    bool
	inValue  bool // of JSON
	citation bool

	ending     bool // whether a full stop or the like has come, and no word since
	wide       bool // whether that mark needs no space after it
	introduces bool // whether the last token was a colon, a dash or the like
	shortWord  bool // whether the last word could be an abbreviation
}

func (l *line) setsApart() bool { return l.quote != 0 || l.brackets > 0 || l.italic || l.blockQuote }

// endsSentence reports whether the sentence so far ends before the token. A sentence in doubt
// goes on if a dash or bracket follows it, since its gloss may be there.
func (l *line) endsSentence(text string, token prose.Span, inDoubt bool) bool {
	switch token.Kind {
	case prose.Break, prose.ValueStart, prose.ValueEnd:
		return true
	case prose.Markup:
		return text[token.Start] == '|' || strings.HasPrefix(token.In(text), "</")
	}
	if !l.ending {
		return false
	}
	spaced := token.Start > l.end
	r, _ := utf8.DecodeRuneInString(token.In(text))
	switch {
	case l.setsApart(), token.Kind == prose.Mark && !spaced && !opensBracket(r):
		return false
	case inDoubt && token.Kind == prose.Mark && (opensBracket(r) || isIntroducer(r, spaced)):
		l.ending = false
		return false
	}
	return spaced || l.wide || token.Kind == prose.Word
}

// goesOn is a short cut for the commonest token. It takes a word in mid-sentence, if that is all it is.
func (l *line) goesOn(word prose.Span) bool {
	if l.ending || l.stars > 0 {
		return false
	}
	l.end, l.shortWord, l.introduces = word.End, word.End-word.Start == 1, false
	return true
}

// follow takes the next token.
func (l *line) follow(text string, token prose.Span) {
	if token.Kind == prose.Break {
		l.next()
		return
	}
	spaced := token.Start > l.end
	c := text[token.Start]
	if l.stars > 0 && c != '*' && c != '_' {
		l.italic, l.stars = l.stars%2 == 1 && !spaced && token.Kind == prose.Word, 0
	}
	l.introduces = false
	switch token.Kind {
	case prose.Word:
		l.ending, l.shortWord = false, token.End-token.Start == 1
	case prose.Mark:
		l.followMark(token.In(text), spaced)
	case prose.QuoteMark:
		l.followQuote(text, token, spaced)
	case prose.BlockQuote:
		l.blockQuote = true
	case prose.ValueStart, prose.ValueEnd:
		*l = line{inValue: token.Kind == prose.ValueStart}
	case prose.Markup:
		l.table, l.announced = l.table || c == '|', false
		l.item = l.item || !l.hasText && strings.IndexByte(`#|<{["`, c) < 0
	default:
		l.ending, l.shortWord = false, false
	}
	if !l.hasText && token.Kind != prose.Markup && token.Kind != prose.ValueStart {
		l.start, l.hasText = token.Start, true
	}
	l.end = token.End
}

func (l *line) followQuote(text string, mark prose.Span, spaced bool) {
	switch opening := prose.Opening(text, mark); {
	case l.quote != 0:
		if l.quote.ClosedBy(text, mark) {
			l.quote = 0
		}
	case l.wrapper != 0 && l.wrapper.ClosedBy(text, mark) && (opening == 0 || !spaced):
		l.wrapper = 0
	default:
		l.quote = opening
	}
}

func (l *line) followMark(mark string, spaced bool) {
	switch r, _ := utf8.DecodeRuneInString(mark); {
	case r == '*' || r == '_':
		if l.italic {
			l.italic = false
		} else {
			l.stars++
		}
	case r == '.' && l.shortWord:
	case strings.ContainsRune(".!?…؟।۔", r):
		l.ending, l.wide = true, false
	case r == '。' || r == '！' || r == '？':
		l.ending, l.wide = true, true
	case r == ',' || r == '，' || r == '、':
		l.ending = false
	case opensBracket(r):
		l.brackets++
	case strings.ContainsRune(")]}）】］", r):
		l.brackets = max(0, l.brackets-1)
	default:
		l.introduces = isIntroducer(r, spaced)
	}
}

// next starts a new line. A quotation may go on, as a poem does, until a blank line.
func (l *line) next() {
	next := line{hadBreak: l.hadBreak || l.hasText, announced: l.introduces || l.announced && !l.hasText}
	if l.hasText {
		next.quote, next.wrapper, next.previous = l.quote, l.wrapper, prose.Span{Start: l.start, End: l.end}
	}
	*l = next
}

func opensBracket(r rune) bool {
	return r == '(' || r == '[' || r == '{' || r == '（' || r == '【' || r == '［'
}

// isIntroducer reports whether a mark can stand between a term and its gloss.
func isIntroducer(r rune, spaced bool) bool {
	return r == ':' || r == '：' || r == '–' || r == '—' || r == '→' || r == '=' || spaced && (r == '-' || r == '/')
}
