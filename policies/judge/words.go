package judge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/scan"
)

// A word is one word of the answer, or a run of letters in a script without spaces.
type word struct {
	token
	// apart is set inside quotation marks or brackets.
	apart bool
	// opens is set at the start of a sentence or after a colon or a dash, where a capital says nothing.
	opens bool
	// foreign is set for a word in a script that is not wanted, or that looks English.
	foreign bool
}

// A buffer holds the words that are being held, and the evidence on the latest of them.
type buffer struct {
	// words are those of the current sentence and, until one has looked right, of those before it.
	words     []word
	sentence  int  // the index of the current sentence's first word
	technical bool // whether there is a formula among the words
	// resumed is set if the sentence had looked right. The word before the suspicious one is then the first in words.
	resumed bool
	// awaitsGloss is set by a word in a foreign script, which the rest of its sentence may explain.
	awaitsGloss bool
	evidence
}

// evidence is what the words since the last colon, dash or start of a sentence say.
type evidence struct {
	scorer detect.Scorer
	han    hanCount
	// home and foreign count the bytes of words in wanted scripts, and of plain words in others.
	home, foreign int
	english       int  // function words
	romanised     int  // function words of a wanted language, in Latin letters that are not its own
	lowerCase     bool // whether some word is not a name
	quoted        bool // whether the words were set apart
}

// add appends a word. A letter of a script without spaces joins the run before it.
func (c *checker) add(w word) {
	if n := len(c.words); n > c.sentence && prose.Unspaced(w.Script) {
		last := &c.words[n-1]
		if last.End == w.Start && last.Script == w.Script && last.foreign == w.foreign {
			last.End = w.End
			last.text = prose.Unescape(c.text[last.Start:w.End])
			return
		}
	}
	c.words = append(c.words, w)
}

func (b *buffer) current() []word { return b.words[b.sentence:] }

func (b *buffer) forget() {
	b.sentence = 0
	b.dropSentence()
}

func (b *buffer) dropSentence() {
	b.words = b.words[:b.sentence]
	b.technical, b.resumed, b.awaitsGloss = false, false, false
	b.clearEvidence()
}

func (b *buffer) clearEvidence() {
	if b.home > 0 || b.foreign > 0 {
		b.evidence = evidence{}
	}
}

func hasCapital(text string) bool {
	return strings.ContainsFunc(text[mayBeCapital.Skip(text, 0):], unicode.IsUpper)
}

// mayBeCapital holds the first bytes of the capitals that prose has.
var mayBeCapital = scan.Between('A', 'Z', 0xC3, 0xD5, 0xE1, 0xE1)

// isName reports whether a word has a capital that its place does not explain.
func (w word) isName() bool {
	if !w.opens {
		return w.text != "I" && hasCapital(w.text)
	}
	_, size := utf8.DecodeRuneInString(w.text)
	return hasCapital(w.text[size:])
}

// Leads are in nats, and sizes in bytes, which weigh a letter roughly by what it tells.
const (
	// A sentence looks right with this lead over so many bytes, which is about two words.
	rightLead = 4
	rightSize = 7
	// Less will do for a sentence that has ended, and for the first words of an answer, where the user is waiting.
	weakLead = 2
	// rareHandicap is what a rival loses for having no pack.
	rareHandicap = 4
	// A quotation may be a foreign sentence's example, so it needs more.
	quotedSize = 24
	// functionWordLead is what a function word of only one of two languages adds to its letters.
	functionWordLead = 3
)

func (c *checker) takeWord(t token) {
	w := word{token: t, apart: c.line.setsApart(), opens: c.line.opens}
	if w.apart {
		c.citedScripts.add(w.Script)
	}
	switch {
	case c.mode == scoring:
		c.takeOpening(w)
	case !w.apart && c.isSuspicious(w):
		c.mode, c.resumed = scoring, true
		c.words, c.sentence = append(c.words, c.last), 1
		c.takeOpening(w)
	default:
		c.last = w
	}
}

// isSuspicious is the quick test that every word of a right sentence gets.
func (c *checker) isSuspicious(w word) bool {
	switch {
	case !c.wanted.scripts.has(w.Script):
		return w.Script != detect.Latin || !c.reading.Romanised
	case w.Script == detect.Han:
		r, _ := utf8.DecodeRuneInString(w.text)
		return c.wanted.isOdd(detect.WritersOf(r))
	case c.wanted.mayBeForeign == nil || !c.wanted.mayBeForeign(w.text):
		return false
	}
	return !c.wanted.scripts.has(detect.Latin) || c.isEnglishOnly(c.lexicon.speakers[w.text])
}

func (c *checker) isEnglishOnly(speakers languageSet) bool {
	return speakers.has(detect.English) && !speakers.meets(c.wanted.set)
}

// takeOpening takes a word of a sentence that does not look right yet.
func (c *checker) takeOpening(w word) {
	first := len(c.current()) == 0 && !c.resumed
	if w.apart && c.good && first {
		c.release()
		return
	}
	w.opens, w.foreign = w.opens || first, c.isSuspicious(w)
	c.hold(w.Start)
	c.add(w)
	if w.apart && !w.opens && !c.quoted {
		return
	}
	if w.opens || c.quoted != w.apart {
		c.clearEvidence() // what follows a colon or a dash may be a gloss of what came before
	}
	c.score(w)
	switch {
	case w.foreign || c.awaitsGloss:
		c.awaitsGloss = c.awaitsGloss || w.Script != detect.Latin && !w.apart
	case c.looksRight(w.Script):
		c.accept()
	case c.heldFrom == 0 && c.startsWell(w):
		c.heldFrom = w.End
	}
}

// startsWell reports whether the answer's first words lean to the wanted language, and are no name or label.
func (c *checker) startsWell(w word) bool {
	if len(c.words) > 2 || w.apart || w.isName() || c.fields.seen || c.foreign > 0 || c.english > 0 {
		return false
	}
	if prose.Unspaced(w.Script) || len(w.text) == 1 || !c.wanted.scripts.has(c.words[0].Script) {
		return false
	}
	leans := len(w.text) >= shortestEnglish && (w.Script > detect.Han || c.lead(&c.scorer) >= weakLead)
	return leans || c.lexicon.speakersOf(w.text) == c.wanted.set // "El" is Spanish alone, where "La" is French too
}

func (c *checker) score(w word) {
	c.quoted = w.apart
	name := hasCapital(w.text)
	switch {
	case c.reading.Romanised && w.Script == detect.Latin && c.lexicon.speakersOf(w.text).has(c.reading.Expected):
		c.romanised++
	case !c.wanted.scripts.has(w.Script):
		if !name {
			c.foreign += len(w.text)
		}
		return
	case isCJK(w.Script):
		c.han.add(&c.wanted, w.text, w.Script)
	case w.Script < detect.Han: // the others have one language each
		c.scorer.AddWord(w.text)
		if w.foreign && w.Script == detect.Latin {
			c.english++
		}
	}
	c.home += len(w.text)
	c.lowerCase = c.lowerCase || !name
}

func (c *checker) looksRight(script detect.Script) bool {
	switch {
	case c.romanised > 1, c.resumed && !c.wanted.scripts.has(detect.Latin):
		return true
	case !c.lowerCase || c.home < rightSize || c.quoted && c.home < quotedSize || c.foreign > 2*c.home:
		return false
	case isCJK(script):
		return c.han.looksRight(&c.wanted)
	case script > detect.Han:
		return true
	}
	return c.lead(&c.scorer) >= float64(rightLead+functionWordLead*c.english)
}

// accept lets a sentence that looks right flow, unless a stray word is among what was held.
func (c *checker) accept() {
	c.good, c.line.hasRight = true, true
	c.findStray()
	if !c.done() {
		c.mode, c.last = flowing, c.words[len(c.words)-1]
		c.release()
	}
}

func hasForeign(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool { return w.foreign })
}
