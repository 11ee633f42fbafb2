package judge

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// A finding is what some words turned out to be.
type finding struct {
	language detect.Language
	// wrong means clearly prose in a language that is not wanted; suspicious, that more could make it so.
	wrong, suspicious bool
	// title means names, or a title in title case, which any language may cite as it is.
	title bool
}

// A passage is the words of a doubt that are in one script, measured.
type passage struct {
	script detect.Script
	words  []word
	// plain words are those that are not names, and content ones are plain and too long for a title to leave in lower case.
	plain, content, names int
	letters               int // of the plain words
	scorer                detect.Scorer
}

// isTitle reports whether the passage is names, with only small words between them. A heading
// or a menu path may have one longer word in lower case, but a sentence may not.
func (p *passage) isTitle(isSentence bool) bool {
	if p.content == 1 && !isSentence {
		return p.names > 2 && p.plain <= p.names+1
	}
	return p.content == 0 && p.names > 0 && p.plain <= p.names+2
}

// A bar is how much foreign text makes a fault in some place.
type bar struct {
	words   int // in a script with spaces
	letters int // Han characters; other scripts without spaces need more
}

// barAt returns the bar for the current sentence. The less it looks like a sentence of the
// writer's own, the likelier it is a term, a label or a message, and the more it takes.
func (h *hearing) barAt(at ending) bar {
	switch {
	case h.line.table:
		return bar{words: 7, letters: 12}
	case h.line.ending || at == unfinished || !h.good && !h.line.inValue:
		return bar{words: 3, letters: 5}
	case h.line.inValue:
		return bar{words: 4, letters: 6}
	}
	return bar{words: 5, letters: 7}
}

// examine says what the writer's own words among these are.
func (h *hearing) examine(words []word, at ending) finding {
	var buffer [maxWords]word
	own := buffer[:0]
	for _, w := range words {
		if !w.apart {
			own = append(own, w)
		}
	}
	bar := h.barAt(at)
	if len(own) == 0 && !h.good && (at == unfinished || at == answerEnd) && !h.line.blockQuote {
		own = words // nothing but a quotation
	} else if n := len(words); n > 0 && words[n-1].apart && h.good && h.isGloss(words[len(own):]) {
		return finding{}
	}
	return h.examineAgainst(own, bar, false)
}

// isGloss reports whether words that follow a foreign sentence put it in the wanted language.
func (h *hearing) isGloss(words []word) bool {
	var s detect.Scorer
	for _, w := range words {
		if !w.apart {
			return false
		}
		s.Add(w.In(h.text))
		s.Add(" ")
	}
	best := h.wanted.best(&s)
	return s.LettersIn(best.Script())*2 >= s.Letters() && h.lead(&s) >= 0
}

func (h *hearing) examineAgainst(words []word, bar bar, withNames bool) finding {
	var p passage
	if h.measure(&p, words, withNames); p.plain == 0 {
		return finding{title: p.names > 1}
	}
	if isCJK(p.script) && h.wanted.scripts.has(detect.Han) {
		found := h.wrongHan(words)
		return finding{language: found, wrong: found != detect.Unknown && p.letters >= bar.letters-1}
	}
	found := h.likeliest(&p.scorer)
	switch {
	case h.wanted.set.has(found):
		return finding{}
	case !withNames && p.isTitle(h.line.ending):
		return finding{title: true}
	case prose.Unspaced(p.script):
		need := bar.letters
		if p.script == detect.Thai {
			need *= 3
		}
		return finding{language: found, wrong: p.letters >= need, suspicious: true}
	case p.script != detect.Latin && !h.wanted.scripts.has(p.script):
		return finding{language: found, wrong: p.plain >= bar.words-1 && p.letters >= 2*bar.words, suspicious: true}
	}
	return h.examineByWords(&p, found, bar)
}

// measure fills in the passage for the script that most of the words are in. A wanted script
// wins unless another has twice as much, since right prose cites foreign terms freely.
func (h *hearing) measure(p *passage, words []word, withNames bool) {
	var sizes [detect.Other + 1]int
	for _, w := range words {
		size := w.End - w.Start
		if h.wanted.scripts.has(w.Script) {
			size *= 2
		}
		if !withNames && w.isName(h.text) {
			size = 1
		}
		script := family(w.Script)
		if sizes[script] += size; sizes[script] > sizes[p.script] {
			p.script = script
		}
	}
	p.words = words
	for _, w := range words {
		switch text := w.In(h.text); {
		case family(w.Script) != p.script:
		case !withNames && w.isName(h.text):
			p.names++
		default:
			letters := utf8.RuneCountInString(text)
			p.plain, p.letters = p.plain+1, p.letters+letters
			if !hasCapital(text) && (letters > 4 || p.script != detect.Latin || h.panel.speakersOf(text) == languageSet{} && letters > 3) {
				p.content++
			}
			p.scorer.Add(text)
			p.scorer.Add(" ")
		}
	}
}

// family counts kana with Han.
func family(script detect.Script) detect.Script {
	if script == detect.Kana {
		return detect.Han
	}
	return script
}

// Evidence against a passage in a script that several languages share, in nats.
const (
	// functionWordWeight is what a function word of only one of two languages adds to its letters.
	functionWordWeight = 3
	guiltyLead         = 14
	suspiciousLead     = 4
	// manyWords make prose even with no known function word among them.
	manyWords = 6
)

// examineByWords takes function words as the mark of prose. Terms, names and commands have none.
func (h *hearing) examineByWords(p *passage, found detect.Language, bar bar) finding {
	theirs, ours := 0, 0
	for _, w := range p.words {
		if w.Script != p.script || w.isName(h.text) && p.names > 0 {
			continue
		}
		speakers := h.panel.speakersOf(w.In(h.text))
		switch isTheirs, isOurs := speakers.has(found), speakers.meets(h.wanted.set); {
		case isTheirs && !isOurs:
			theirs++
		case isOurs && !isTheirs:
			ours++
		}
	}
	lead := float64(guiltyLead)
	neighbour := detect.Neighbours(found, h.reading.Expected)
	if h.wanted.scripts.has(p.script) {
		lead = p.scorer.Versus(found, h.wanted.best(&p.scorer))
		if h.panel.withWords.has(found) || !neighbour {
			lead += float64(functionWordWeight * (theirs - ours))
		}
	}
	isProse := theirs > 0 && theirs*8 >= p.plain || neighbour || p.script != detect.Latin ||
		p.plain >= manyWords && h.line.ending && !h.isList(p.words) && (found != detect.English || theirs > 0)
	return finding{
		language:   found,
		wrong:      lead >= guiltyLead && isProse && p.plain >= bar.words && p.letters >= releaseSize && p.plain > 2*h.doubt.technical,
		suspicious: lead >= suspiciousLead,
	}
}

// isList reports whether words are mostly parted by commas.
func (h *hearing) isList(words []word) bool {
	return strings.Count(h.text[words[0].Start:words[len(words)-1].End], ",")*5 >= 2*len(words)
}

// wrongAsWhole examines a whole answer that was too short to condemn as a sentence. If the
// request wanted a title or a translation, title case is no excuse.
func (h *hearing) wrongAsWhole(words []word) detect.Language {
	if len(words) == 0 || h.line.table {
		return detect.Unknown
	}
	strict := h.wantsTitle() || h.reading.Task == reading.Translate
	found := h.examineAgainst(words, bar{words: 3, letters: 4}, strict)
	if !found.wrong && h.wantsTitle() {
		found = h.examineTitle(words)
	}
	if !found.wrong || h.isExcused(words, found.language) || h.frame.example && len(words) < 2*manyWords {
		return detect.Unknown
	}
	return found.language
}

func (h *hearing) wantsTitle() bool { return false }

func (h *hearing) examineTitle(words []word) finding { return finding{} }
