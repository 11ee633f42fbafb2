package judge

import (
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// A checker judges the answer proper, token by token. Its offsets count from the answer's start.
//
// Each sentence is held until it looks right, and then flows until a suspicious word is held in turn.
// What never comes to look right is judged when its sentence ends, and is released unless it is clearly wrong.
type checker struct {
	lexicon *Lexicon
	reading *reading.Reading
	wanted  wanted
	request request

	text    string
	final   bool
	scanner prose.Scanner
	line    line
	fields  fields

	mode     mode
	holding  bool
	heldFrom int
	*buffer       // borrowed from the lexicon until the answer ends
	last     word // the latest word that flowed

	begun bool // whether any of the answer is cleared
	good  bool // whether a sentence has looked right
	// cited and citedScripts are what the answer has rightly used beside the wanted languages.
	cited        languageSet
	citedScripts scriptSet
	hasCode      bool // whether a line was passed as code outside a fence
	hasFullStop  bool // whether a sentence that was not right has ended as one
	// tolerated is set once the answer is found in a language that the reading leaves alone.
	tolerated bool
	fault     Fault
}

// A mode says what is happening to the current sentence.
type mode uint8

const (
	between mode = iota // it has not begun
	scoring             // it does not look right yet, or a suspicious word has come since
	flowing             // it looked right
)

// A token is a piece of the answer, and its text with the escapes of JSON undone.
type token struct {
	prose.Span
	text string
}

func (c *checker) open(x *Lexicon, r *reading.Reading) {
	c.lexicon = x
	c.reading = r
	c.wanted = wantedBy(r, x)
	c.request.conversation = r.Conversation
	c.buffer = x.buffers.Get().(*buffer)
	c.holding = true
	c.forget()
}

// close gives back the buffer, which is most of a judge's memory. Nothing may be read after it.
func (c *checker) close() {
	if c.buffer != nil {
		c.lexicon.buffers.Put(c.buffer)
		c.buffer = nil
	}
}

func (c *checker) done() bool { return c.fault.Kind != "" || c.tolerated }

// read takes the answer so far.
func (c *checker) read(text string, final bool) {
	c.text, c.final = text, final
	c.scanner.Feed(text, final)
	for !c.done() {
		if c.mode == flowing {
			c.skipPlainWords()
		}
		span, ok := c.scanner.Next()
		if !ok {
			break
		}
		switch {
		case span.Kind == prose.Word && prose.Unspaced(span.Script) && text[span.Start] != '\\':
			c.takeLetters(span)
		case c.line.inValue:
			c.take(token{span, prose.Unescape(span.In(text))})
		default:
			c.take(token{span, span.In(text)})
		}
	}
	if final && !c.done() {
		c.endSentence(true)
		c.judgeStart()
	}
}

// skipPlainWords is a short cut through a sentence that flows. It passes over the words that are not suspicious.
func (c *checker) skipPlainWords() {
	script := c.reading.Expected.Script()
	if prose.Unspaced(script) || !c.line.isMidSentence() || c.line.setsApart() {
		return
	}
	if last, ok := c.scanner.SkipWords(script, c.wanted.mayBeForeign); ok {
		c.last = word{token: token{last, last.In(c.text)}}
		c.line.followWord(c.last.token)
	}
}

// takeLetters takes a script without spaces letter by letter, since its runs are cut by chance.
func (c *checker) takeLetters(run prose.Span) {
	for run.Start < run.End && !c.done() {
		letter := run
		_, size := utf8.DecodeRuneInString(run.In(c.text))
		letter.End = run.Start + size
		c.take(token{letter, letter.In(c.text)})
		if c.mode == flowing && c.wanted.scripts.has(run.Script) {
			letter.End += c.wanted.ordinary(c.text[letter.End:run.End], run.Script)
			c.last.End, c.line.end = letter.End, letter.End
		}
		run.Start = letter.End
	}
}

func (c *checker) take(t token) {
	if t.Kind == prose.Word && c.mode == flowing && c.line.isMidSentence() && !c.fields.isForMachine {
		c.line.followWord(t)
		c.takeWord(t)
		return
	}
	if c.line.endsBefore(t, c.mode == scoring) {
		c.endSentence(t.Kind == prose.Break)
	}
	if c.done() {
		return
	}
	if c.mode == between && t.Kind != prose.Break {
		c.mode = scoring
		c.hold(t.Start)
	}
	if t.Kind != prose.Word && c.fields.follow(c.text, t, &c.line) && c.mode == scoring {
		c.dropSentence() // it was the field's name
	}
	c.line.follow(c.text, t)
	c.takeByKind(t)
}

// takeByKind judges a word, passes a block of code, and ends the wait for a sentence that has grown too long.
func (c *checker) takeByKind(t token) {
	switch {
	case t.Kind == prose.Word && !c.fields.isForMachine:
		c.takeWord(t)
	case t.Kind == prose.Code && c.scanner.InBlock() && !c.scanner.InJSON():
		c.release()
	case t.Kind == prose.Code || t.Kind == prose.Maths:
		c.technical = c.technical || t.Kind == prose.Maths && c.holding
		return // its pieces are cut by chance, so they must not count towards the limit
	case c.holding && t.text == "=":
		c.technical = true
	}
	if c.holding && !c.done() && t.End-c.heldFrom > c.holdLimit() {
		c.stopWaiting()
	}
}

// cleared returns how much of the answer may go out.
func (c *checker) cleared() int {
	switch {
	case c.fault.Kind != "":
		return c.fault.Offset
	case c.final:
		return len(c.text)
	case c.holding:
		return c.heldFrom
	}
	start, tail := c.scanner.Waiting()
	first, _ := utf8.DecodeRuneInString(tail)
	script := detect.ScriptOf(first)
	if c.mode == flowing && !c.line.ending && c.wanted.mayBeForeign == nil && c.wanted.scripts.has(script) {
		return start + detect.RunEnd(tail, 0, script) // the word cannot become a fault, however it goes on
	}
	return start
}

func (c *checker) hold(start int) {
	if !c.holding {
		c.holding, c.heldFrom = true, start
	}
}

// release clears all that has been read.
func (c *checker) release() {
	c.holding, c.begun = false, true
	c.forget()
}

// worthKeeping is how many bytes of an answer's start are too many to call it a wrong start.
const worthKeeping = 16

// flag records a fault, unless the reading tolerates the language.
func (c *checker) flag(kind Kind, found detect.Language, offset int) {
	if c.cited.has(found) {
		return
	}
	if c.reading.Tolerates(found) {
		c.cited = c.cited.with(found)
		c.tolerated = !c.good && kind != StrayWord
		return
	}
	if !c.good || !c.begun || kind == Drift && offset < worthKeeping {
		kind, offset = WrongStart, c.heldFrom
	}
	c.fault = Fault{Kind: kind, Found: found, Offset: offset}
}
