// Package prose tells the prose of a text from its code, addresses, maths and markup, and finds
// quotations. Spans serves whole texts, and a Scanner serves text that is still arriving.
// Neither allocates, and both take time linear in the text.
package prose

import (
	"iter"
	"strings"

	"glossa/internal/detect"
)

// A Kind says what a piece of text is.
type Kind uint8

// The kinds that only Spans yields.
const (
	// Prose is a run of one line's words, with the punctuation, figures and emphasis among them.
	Prose Kind = iota
	// Quotation is quoted text with its marks, or the text of a line that starts with ">".
	Quotation
	// Value is the inside of a string value in JSON, with its escapes as written.
	Value
)

// The kinds that both Spans and a Scanner yield.
const (
	// Code is fenced, indented or inline code. Spans also finds bare code and stack traces.
	Code Kind = iota + Value + 1
	// Address is a URL, an e-mail address or a path.
	Address
	// Identifier is a name from a program, such as user_id, os.Exit, main() or --force.
	Identifier
	// Maths is a formula.
	Maths
	// Markup is a tag, a list or heading marker, a table's bar, or the syntax and keys of JSON.
	Markup
)

// The kinds that only a Scanner yields.
const (
	// Word is a run of letters of one script. A script without spaces has no word ends to wait
	// for, so its runs may come in several pieces.
	Word Kind = iota + Markup + 1
	// Figure is a number, an abbreviation with dots, or a short mix of letters and digits.
	Figure
	// Mark is one punctuation mark or symbol.
	Mark
	// QuoteMark is a mark that may open or close a quotation; see Opening.
	QuoteMark
	// BlockQuote is the ">" that starts a quoted line.
	BlockQuote
	// Break is the end of a line.
	Break
	// ValueStart and ValueEnd are the marks around a string value in JSON.
	ValueStart
	ValueEnd
)

// A Span is a classified piece of a text, in bytes.
type Span struct {
	Kind Kind
	// Script is set for a Word.
	Script     detect.Script
	Start, End int
}

// In returns the span's part of the text that it came from.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// Spans yields the spans of a whole text, in order and without overlap. What lies between them
// is white space, or punctuation and figures with no word among them.
func Spans(text string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		g := grouper{text: text}
		g.scanner.Feed(text, true)
		for {
			span, ok := g.next()
			if !ok || !yield(span) {
				return
			}
		}
	}
}

// A grouper joins a scanner's tokens into spans, with the lookahead that a whole text allows.
type grouper struct {
	text    string
	scanner Scanner
	quotes  quoteFinder

	open    Span // being extended; it is empty if there is none
	worth   bool // whether open holds more than punctuation
	quoted  bool // whether the line started with ">"
	inValue bool
}

func (g *grouper) next() (Span, bool) {
	for {
		token, ok := g.token()
		if !ok {
			done, worth := g.open, g.worth
			g.worth = false
			return done, worth
		}
		kind := g.kindOf(token)
		worthy := token.Kind <= Word
		if g.extends(kind) {
			g.open.End, g.worth = token.End, g.worth || worthy
			continue
		}
		done, worth := g.open, g.worth
		g.open, g.worth = Span{Kind: kind, Start: token.Start, End: token.End}, worthy || kind == Markup
		if worth {
			return done, true
		}
	}
}

// token returns the next token, widened to a whole line of bare code or a whole quotation.
func (g *grouper) token() (Span, bool) {
	first := !g.scanner.hasToken && !g.scanner.InCode() && g.scanner.json.depth == 0
	token, ok := g.scanner.Next()
	if ok && first && token.Kind != Break && token.Kind != Code && g.scanner.json.depth == 0 {
		if line, _, _ := strings.Cut(g.text[token.Start:], "\n"); IsCode(line) {
			return g.widen(token, Code, token.Start+len(strings.TrimRight(line, " \t\r"))), true
		}
	}
	if ok && token.Kind == QuoteMark && !g.inValue && !g.quoted {
		if end := g.quotes.end(g.text, token); end > 0 {
			return g.widen(token, Quotation, end), true
		}
	}
	return token, ok
}

func (g *grouper) widen(token Span, kind Kind, end int) Span {
	g.scanner.skipTo(end)
	return Span{Kind: kind, Start: token.Start, End: end}
}

// kindOf returns the kind of span that a token belongs to.
func (g *grouper) kindOf(token Span) Kind {
	switch token.Kind {
	case Break:
		g.quoted, g.inValue = false, false
		if g.open.Kind == Code {
			return Code
		}
	case BlockQuote:
		g.quoted = true
		return Markup
	case ValueStart, ValueEnd:
		g.inValue = token.Kind == ValueStart
		return Markup
	case Word, Figure, Mark, QuoteMark:
		if g.inValue {
			return Value
		}
		if g.quoted {
			return Quotation
		}
		return Prose
	}
	if g.inValue {
		return Value
	}
	return token.Kind
}

func (g *grouper) extends(kind Kind) bool {
	if kind != g.open.Kind || g.open.End == 0 {
		return false
	}
	return kind == Prose || kind == Value || kind == Code || kind == Maths || kind == Quotation && g.quoted
}
