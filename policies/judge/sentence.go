package judge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// Limits on what is held, in bytes.
const (
	// maxSentence is for a sentence after right prose.
	maxSentence = 200
	// maxStart is for a start, which may be a remark, an example or a list of titles.
	maxStart = 320
	// maxFields is for fields, of which any one may be the one that the user sees.
	maxFields = 2000
)

// How many foreign words make a fault. The less they look like a sentence of the writer's own,
// the likelier they are a term, a title or a message, and the more it takes.
const (
	minTitle    = 2 // where a title was asked for
	minAnswer   = 3 // in an answer that has nothing else
	minSentence = 5
	minPhrase   = 6 // in what is not a whole sentence
	minCited    = 9 // after a colon, in a table, or in a language that a model has no cause to fall into
)

func (c *checker) holdLimit() int {
	switch {
	case c.good || len(c.words) == 0:
		return maxSentence
	case c.fields.seen:
		return maxFields
	}
	return maxStart
}

// mayBePreface reports whether the request gives cause to expect text in the language before the right prose.
func (c *checker) mayBePreface(found detect.Language) bool {
	r := c.reading
	return c.fields.seen || r.Commissioned && found == r.Instruction || slices.Contains(r.Discussed, found)
}

// stopWaiting judges what is held before its sentence has ended.
func (c *checker) stopWaiting() {
	c.judgeSentence(true)
	c.judgeStart()
	if !c.done() {
		c.release()
	}
}

// endSentence judges the current sentence if it is still held. Until some prose has looked right, it stays
// held, and is judged again with those that follow.
func (c *checker) endSentence(atLineEnd bool) {
	switch {
	case c.mode == scoring && c.endsRight():
		c.good, c.line.hasRight = true, true
		c.findStray()
		c.forget()
	case c.mode == scoring:
		c.judgeSentence(c.line.ending || atLineEnd && c.line.introduces)
	}
	if c.done() {
		return
	}
	c.mode, c.line.ending = between, false
	if c.begun && (c.good || len(c.words) == 0) {
		c.release()
	}
	c.sentence = len(c.words)
	c.dropSentence()
}

// endsRight reports whether a sentence that ended while it was held looks right all the same,
// as a heading, a greeting or a short answer may.
func (c *checker) endsRight() bool {
	const shortSize = 6
	switch {
	case c.home < shortSize || c.foreign > c.home || c.quoted || c.english > 0:
		return false
	case c.han.han+c.han.kana > 0:
		return c.han.endsRight(&c.wanted, c.line.ending)
	case len(c.current()) == 1 && (c.line.inValue || !c.line.ending && c.current()[0].Script == detect.Latin):
		return false // a label or a heading of one word says nothing of the rest
	}
	return c.scorer.Letters() == 0 || c.lead(&c.scorer) >= weakLead
}

// judgeSentence flags the current sentence if it is the writer's own prose in another language.
// Complete says that it ends as a sentence does, or is too long to be anything else.
func (c *checker) judgeSentence(complete bool) {
	words := c.current()
	if len(words) == 0 {
		return
	}
	f := c.identify(ownWords(words), false)
	if (!c.good || f.language != detect.Unknown) && c.isCodeLine() {
		c.hasCode = true
		c.dropSentence()
		return
	}
	c.hasFullStop = c.hasFullStop || complete
	switch {
	case f.language == detect.Unknown || c.resumed && f.size < minPhrase:
		if (c.resumed || c.home > c.foreign) && hasForeign(words) && !c.isCodeLine() {
			c.findStray()
		}
	case c.isExcused(words, f.language):
		c.dropSentence()
	case complete && c.isDrift(words, f):
		c.flag(Drift, f.language, c.heldFrom)
	}
	if c.isNotation(words, f, complete) {
		c.dropSentence()
	}
}

// isDrift reports whether a whole foreign sentence is the writer's own, and neither cited nor a preface.
func (c *checker) isDrift(words []word, f finding) bool {
	switch {
	case !f.isProse || c.line.table || c.technical || f.size < minSentence:
		return false
	case !c.good:
		return !c.mayBePreface(f.language)
	case f.size < minCited && c.followsLabel():
		return false
	}
	return !c.isCited(words, f.language)
}

// isNotation reports words with no grammar that are symbols in a formula, or a label or a search term in JSON.
func (c *checker) isNotation(words []word, f finding, complete bool) bool {
	first, _ := utf8.DecodeRuneInString(words[0].text)
	isWorded := f.language != detect.Unknown && f.isProse && (complete || f.size > minAnswer && !unicode.IsLower(first))
	return !isWorded && (c.technical || c.line.inValue && !c.wantsTitle())
}

// followsLabel reports whether some of the held words come after a colon or a dash.
func (c *checker) followsLabel() bool {
	return c.resumed && c.words[1].opens || slices.ContainsFunc(c.current()[1:], func(w word) bool { return w.opens })
}

// judgeStart flags an answer that has had no right prose, if its words so far are foreign when taken together.
func (c *checker) judgeStart() {
	if c.good || c.done() {
		return
	}
	words := ownWords(c.words)
	if len(words) == 0 && !strings.HasPrefix(c.text, ">") {
		words = c.words // the answer is nothing but a quotation
	}
	if len(words) == 0 || c.line.table && !c.final {
		return
	}
	if len(words) < minTitle && !prose.Unspaced(words[0].Script) {
		return // a label, which is too short for a fault
	}
	isTitle := c.final && c.wantsTitle()
	f := c.identify(words, isTitle)
	opening := c.foreignOpening(words)
	if f.language == detect.Unknown && len(opening) > minAnswer {
		words, f = opening, c.identify(opening, false) // what follows is a jumble, and excuses nothing
	}
	if f.language == detect.Unknown {
		c.good = isTitle && c.lookRightTogether(words)
		return
	}
	if !c.isEnough(words, f, isTitle) {
		return
	}
	if !c.isCopy(words) && !c.isRemarkOnText(f.language) {
		c.flag(WrongStart, f.language, c.heldFrom)
	}
}

// lookRightTogether reports words such as a list of tags, of which no single one can show its language.
func (c *checker) lookRightTogether(words []word) bool {
	p := c.measure(words, true)
	return c.wanted.scripts.has(p.script) && p.script != detect.Han && c.lead(&p.scorer) >= rightLead
}

// isEnough reports whether foreign words are many enough, and enough like prose, to be a wrong start.
func (c *checker) isEnough(words []word, f finding, isTitle bool) bool {
	switch {
	case isTitle:
		return f.size >= minTitle
	case !f.isProse && (!c.final || c.isList(words)), c.hasCode && !c.hasFullStop:
		return false
	case c.hasCode || c.line.table:
		return f.size >= minCited
	case f.language.Script() == detect.Latin && f.language != detect.English && !c.hasFullStop:
		return f.size >= minPhrase // it may be the title of a work
	}
	return f.size >= minAnswer
}

// foreignOpening returns the words before the first that is in a script of the wanted language.
func (c *checker) foreignOpening(words []word) []word {
	end := slices.IndexFunc(words, func(w word) bool { return c.wanted.scripts.has(w.Script) })
	return words[:max(0, end)]
}

// isRemarkOnText reports whether the foreign words are a remark around a commissioned text of a word or two.
func (c *checker) isRemarkOnText(found detect.Language) bool {
	if !c.final || c.begun || c.fields.seen || !c.mayBePreface(found) {
		return false
	}
	return slices.ContainsFunc(c.words[1:], func(w word) bool {
		before := strings.TrimRight(c.text[:w.Start], " \n")
		shown := w.apart || strings.HasSuffix(before, "*") || strings.HasSuffix(before, ":")
		return shown && c.wanted.scripts.has(w.Script) && c.leadIn(w, found) < 0
	})
}
