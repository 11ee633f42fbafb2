package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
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
	// sentence is set if the text ends as a sentence does, or is too long to be anything else.
	sentence bool
}

// barAt returns the bar for the current sentence. The less it looks like a sentence of the
// writer's own, the likelier it is a term, a label or a message, and the more it takes.
func (h *hearing) barAt(at ending) bar {
	switch {
	case h.line.table:
		return bar{words: 7, letters: 12}
	case h.good && at != unfinished && h.doubt.clause > h.doubt.sentence && h.doubt.clause < h.doubt.count:
		return bar{words: 7, letters: 10} // after a label
	case h.line.ending || at == unfinished:
		return bar{words: 3, letters: 5, sentence: true}
	case !h.good && !h.line.inValue:
		return bar{words: 3, letters: 5}
	case h.line.inValue:
		return bar{words: 4, letters: 6}
	}
	return bar{words: 5, letters: 7}
}

// examine says what the writer's own words among these are.
func (h *hearing) examine(words []word, at ending) finding {
	var buffer [maxWords]word
	own, bar := h.appendOwn(buffer[:0], words), h.barAt(at)
	if len(own) == 0 && !h.good && (at == unfinished || at == answerEnd) && !h.line.blockQuote {
		own = words // nothing but a quotation
	} else if n := len(words); n > 0 && words[n-1].apart && h.good && h.isGloss(words[len(own):]) {
		return finding{}
	}
	return h.examineAgainst(own, bar, false)
}

// More words than the title of a work or the name of a dish usually has, and than a motto or a greeting has.
const (
	longTitle  = 9
	longSaying = 6
)

// forUnlikelySlip raises the bar for a language that a model has no cause to fall into.
func (b bar) forUnlikelySlip(afterGoodProse bool) bar {
	words := 0
	if !b.sentence {
		words = longTitle
	} else if afterGoodProse {
		words = longSaying
	}
	b.words, b.letters = max(b.words, words), max(b.letters, words+words/2)
	return b
}

// isLikelySlip reports whether a model might fall into the language on this request.
// A phrase in any other is far likelier to be a title in its original language.
func (h *hearing) isLikelySlip(l detect.Language) bool {
	r := h.reading
	return l == detect.English || l == detect.ChineseSimplified || l == r.Instruction || l == r.Context || detect.Neighbours(l, r.Expected)
}

func (h *hearing) examineAgainst(words []word, bar bar, withNames bool) finding {
	p := h.measure(words, withNames)
	if p.plain == 0 {
		return finding{title: p.names > 1}
	}
	if isCJK(p.script) && h.wanted.scripts.has(detect.Han) {
		found := h.wrongHan(words)
		return finding{language: found, wrong: found != detect.Unknown && p.letters >= bar.letters-1}
	}
	found := h.likeliest(&p.scorer)
	if !h.isLikelySlip(found) {
		bar = bar.forUnlikelySlip(h.good)
	}
	switch {
	case h.wanted.set.has(found), h.isEmbedded(&p):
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

// isEmbedded reports whether Latin letters stand inside a sentence that starts and ends in a wanted script.
func (h *hearing) isEmbedded(p *passage) bool {
	first, last := p.words[0], p.words[len(p.words)-1]
	return p.script == detect.Latin && !h.wanted.scripts.has(detect.Latin) && h.wanted.scripts.has(first.Script) && h.wanted.scripts.has(last.Script)
}

// measure returns the passage for the script that most of the words are in. A wanted script
// wins unless another has twice as much, since right prose cites foreign terms freely.
func (h *hearing) measure(words []word, withNames bool) (p passage) {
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
	const longestOperator = 3 // "x", "dx" and "sin" are words of some language, but not in a formula
	p.words = words
	for _, w := range words {
		switch text := w.In(h.text); {
		case family(w.Script) != p.script:
		case h.doubt.formula && len(text) <= longestOperator && p.script == detect.Latin:
		case !withNames && (w.isName(h.text) || w.isInitial(h.text)):
			p.names++
		default:
			letters := utf8.RuneCountInString(text)
			p.plain, p.letters = p.plain+1, p.letters+letters
			if !hasCapital(text) && (letters > 4 || p.script != detect.Latin || h.panel.speakersOf(text) == languageSet{} && letters > 3) {
				p.content++
			}
			p.scorer.AddWord(text)
		}
	}
	return p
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
	// Prose has at least one function word in so many words.
	sparseFunctionWords = 8
)

// examineByWords takes function words as the mark of prose. Terms, names and commands have none.
func (h *hearing) examineByWords(p *passage, found detect.Language, bar bar) finding {
	lead, functionWords, ours := h.leadOf(p, found)
	// The grammar is the wanted language's, however many of the nouns are not.
	borrowed := (ours > functionWords || ours > 1 && 2*ours >= functionWords) && h.panel.withWords.has(found)
	isProse := !borrowed && functionWords*sparseFunctionWords >= p.plain ||
		detect.Neighbours(found, h.reading.Expected) || p.script != detect.Latin ||
		bar.sentence && !borrowed && !h.isList(p.words) && h.isWordy(p, found, functionWords)
	if functionWords > 0 && bar.sentence {
		lead += functionWordWeight
	}
	return finding{
		language:   found,
		wrong:      lead >= guiltyLead && isProse && p.plain >= bar.words && p.letters >= releaseSize && p.plain > 2*h.doubt.technical,
		suspicious: lead >= suspiciousLead,
	}
}

// isWordy reports whether a sentence is prose by its length. English, the language of terms,
// must still show a function word; many inflected languages need few.
func (h *hearing) isWordy(p *passage, found detect.Language, functionWords int) bool {
	if found != detect.English && h.panel.withWords.has(found) {
		return p.plain >= manyWords-2
	}
	return p.plain >= manyWords && (found != detect.English || functionWords > 0 || p.content >= manyWords-1)
}

// functionWords counts the words that are function words of a language or of a wanted one, but not of both.
func (h *hearing) functionWords(words []word, found detect.Language) (theirs, ours int) {
	for _, w := range words {
		speakers := h.panel.speakersOf(w.In(h.text))
		switch isTheirs, isOurs := speakers.has(found), speakers.meets(h.wanted.set); {
		case isTheirs && !isOurs:
			theirs++
		case isOurs && !isTheirs:
			ours++
		}
	}
	return theirs, ours
}

// leadOf returns the nats by which a passage favours a language over the wanted ones, and its function words.
func (h *hearing) leadOf(p *passage, found detect.Language) (lead float64, theirs, ours int) {
	var buffer [maxWords]word
	theirs, ours = h.functionWords(slices.DeleteFunc(append(buffer[:0], p.words...), func(w word) bool {
		return w.Script != p.script || p.names > 0 && w.isName(h.text)
	}), found)
	if !h.wanted.scripts.has(p.script) {
		return guiltyLead, theirs, ours
	}
	lead = p.scorer.Versus(found, h.wanted.best(&p.scorer))
	// A neighbour without a pack shares most of the wanted function words, and none can be counted for it.
	if h.panel.withWords.has(found) || !detect.Neighbours(found, h.reading.Expected) {
		lead += float64(functionWordWeight * (theirs - ours))
	}
	return lead, theirs, ours
}

// isList reports whether words are mostly parted by commas.
func (h *hearing) isList(words []word) bool {
	return strings.Count(h.text[words[0].Start:words[len(words)-1].End], ",")*5 >= 2*len(words)
}
