package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// takeStraying takes a word after a suspicious one. Latin letters are judged as soon as the sentence finds its
// way back. Another script waits for the end of the sentence, which may explain it.
func (c *checker) takeStraying(w word) {
	inLatin := c.words[1].Script == detect.Latin
	switch {
	case w.apart:
	case inLatin && w.Script == detect.Latin && c.wanted.watchesEnglish:
		w.foreign = c.looksEnglish(w)
	default:
		w.foreign = c.isSuspicious(w)
	}
	c.add(w)
	if inLatin && !w.foreign {
		c.endStray()
	}
}

// looksEnglish reports whether a word could well be English rather than the wanted language.
func (c *checker) looksEnglish(w word) bool {
	speakers := c.lexicon.speakersOf(w.text)
	if speakers.has(detect.English) || speakers.meets(c.wanted.set) {
		return speakers.has(detect.English)
	}
	return c.leadIn(w, detect.English) > -functionWordLead
}

// endStray judges suspicious words inside a right sentence, and lets it flow on if they pass.
func (c *checker) endStray() {
	words, rest := c.words, c.words[1:]
	last := words[len(words)-1]
	if rest[0].Script != detect.Latin || last.foreign {
		c.judgeRest(rest)
	}
	if !c.done() {
		c.findStray(words)
	}
	if !c.done() {
		c.mode, c.last = flowing, last
		c.last.foreign = false
		c.release()
	}
}

// judgeRest flags a sentence that goes on to its end in another language.
func (c *checker) judgeRest(words []word) {
	isOverlong := len(c.textOf(words)) > maxSentence/2
	if words[0].opens || c.line.table || c.technical || !c.line.ending && !isOverlong {
		return
	}
	f := c.identify(ownWords(words), false)
	if f.language == detect.Unknown || !f.isProse || f.size < minPhrase {
		return
	}
	if !c.isCodeLine() && !c.isExcused(words, f.language) && !c.isCited(words, f.language) {
		c.flag(Drift, f.language, c.heldFrom)
	}
}

// findStray flags the first stray word among the held words of a sentence that is otherwise right.
func (c *checker) findStray(words []word) {
	for from, to := 0, 0; from < len(words) && !c.done(); from = max(to, from+1) {
		to = from
		for to < len(words) && words[to].foreign && !words[to].apart &&
			family(words[to].Script) == family(words[from].Script) {
			to++
		}
		if to == from || to-from == len(words) || words[from].Start < c.heldFrom {
			continue
		}
		found := c.strayLanguage(words[:from], words[from:to], words[to:])
		if found != detect.Unknown && !c.isAskedFor(found) {
			c.flag(StrayWord, found, words[from].Start)
		}
	}
}

// strayLanguage returns the language of a run of words if they are a slip, and not a name, a term or a mention.
func (c *checker) strayLanguage(before, run, after []word) detect.Language {
	first, last := run[0], run[len(run)-1]
	gluedBefore := len(before) > 0 && c.touches(before[len(before)-1], first)
	gluedAfter := len(after) > 0 && c.touches(after[0], last)
	glued := gluedBefore || gluedAfter
	isGlossed := len(after) > 0 && after[0].apart
	if first.Script != detect.Latin && !glued {
		isGlossed = slices.ContainsFunc(after, func(w word) bool { return w.apart || w.opens })
	}
	switch {
	case first.Script == detect.Latin && glued && c.wanted.scripts.has(detect.Cyrillic):
		return c.mixedWord(first, gluedBefore && gluedAfter)
	case first.opens && len(before) > 0, c.isStressed(first), isGlossed:
		c.citedScripts.add(first.Script)
	case first.Script == detect.Latin:
		return c.strayEnglish(before, run)
	case c.isSlip(run, glued) && !c.isMention(run):
		return c.languageOf(run)
	}
	return detect.Unknown
}

// touches reports whether a word of a wanted script has no space between itself and a stray one.
func (c *checker) touches(w, stray word) bool {
	return c.wanted.scripts.has(w.Script) && (w.End == stray.Start || w.Start == stray.End)
}

// mixedWord finds a word that is half in Latin letters and half in Cyrillic, as "Borщ" is. A name
// with an ending, as "iPhoneом" is, and a letter that only looks the same, pass.
func (c *checker) mixedWord(w word, isInside bool) detect.Language {
	isShort := len(w.text) == 1 || len(w.text) < shortestEnglish && !isInside
	if isShort || hasCapital(w.text[1:]) || c.request.holds(w.text[1:]) {
		return detect.Unknown
	}
	return detect.English
}

// strayEnglish finds an English function word that has slipped into a sentence. Other words in
// Latin letters cannot be told from the terms and loanwords that right answers are full of.
func (c *checker) strayEnglish(before, run []word) detect.Language {
	const longestRun, shortestSlip = 2, 5 // a longer run is an idiom, and a shorter word may be anything
	w := run[0]
	standsOut := len(run) == 1 && len(w.text) >= shortestEnglish && !c.wanted.watchesEnglish
	isSlip := standsOut || len(run) <= longestRun && len(w.text) >= shortestSlip
	switch {
	case !isSlip || !c.isEnglishOnly(c.lexicon.speakersOf(w.text)):
	case hasCapital(w.text) && !strings.HasPrefix(c.text[w.End:], ","):
	case prose.IsKeyword(w.text) || len(run[len(run)-1].text) > 1 && run[len(run)-1].isName():
	case c.wanted.watchesEnglish && (len(before) == 0 || c.leadIn(before[len(before)-1], detect.English) > 0):
	case c.reading.Instruction == detect.English || !c.request.holds(w.text):
		return detect.English
	}
	return detect.Unknown
}

// isSlip reports whether words in a foreign script stand where a word of the sentence should.
func (c *checker) isSlip(run []word, glued bool) bool {
	w := run[0]
	isOneLetter := len(run) == 1 && utf8.RuneCountInString(w.text) == 1
	switch {
	case w.Script == detect.Greek || w.Script == detect.Other:
		return false // symbols and etymologies
	case !isCJK(w.Script):
		return !w.isName() && (!isOneLetter || glued)
	case c.wanted.scripts.has(detect.Kana):
		return strings.ContainsFunc(w.text, isSimplifiedOnly)
	case c.wanted.scripts.has(detect.Han):
		return false // a character of the other script, or a Japanese name
	case isOneLetter && c.wanted.set.has(detect.Korean):
		return strings.ContainsFunc(w.text, isSimplifiedOnly) // headlines use single hanja
	case glued || c.wanted.set.has(detect.Korean) && w.Script == detect.Kana:
		return true
	}
	// What slips in between spaces is Simplified Chinese. Japanese and Traditional words are cited.
	return !isOneLetter && len(run) == 1 &&
		!strings.ContainsFunc(w.text, func(r rune) bool { return !detect.WritesHan(detect.ChineseSimplified, r) })
}

// languageOf returns the best guess at the language of a slip, which is never a wanted one.
func (c *checker) languageOf(run []word) detect.Language {
	if run[0].Script == detect.Han {
		return detect.ChineseSimplified
	}
	var scorer detect.Scorer
	scorer.AddWord(run[0].text)
	if found := scorer.Best().Language; !c.wanted.set.has(found) {
		return found
	}
	return scorer.Rival(c.reading.Expected)
}
