package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// findStray flags the first stray word among the held words of a sentence that is otherwise right.
func (c *checker) findStray() {
	words := c.current()
	if c.resumed {
		words = c.words
	}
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
		return c.strayEnglish(before, run, after)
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
func (c *checker) strayEnglish(before, run, after []word) detect.Language {
	const longestRun, shortestSlip = 2, 5 // a longer run is an idiom, and a shorter word may be anything
	w := run[0]
	sharesScript := c.wanted.scripts.has(detect.Latin)
	isEnglish := func(w word) bool { return c.leadIn(w, detect.English) > 0 }
	standsOut := len(run) == 1 && len(w.text) >= shortestEnglish && !sharesScript
	isSlip := standsOut || len(run) <= longestRun && len(w.text) >= shortestSlip
	switch {
	case !isSlip || !c.isEnglishOnly(c.lexicon.speakersOf(w.text)):
	case hasCapital(w.text) && !strings.HasPrefix(c.text[w.End:], ","):
	case prose.IsKeyword(w.text) || len(run[len(run)-1].text) > 1 && run[len(run)-1].isName():
	case sharesScript && (len(before) == 0 || isEnglish(before[len(before)-1])):
	case sharesScript && len(after) > 0 && isEnglish(after[0]):
	case c.reading.Instruction == detect.English || !c.request.holds(w.text):
		return detect.English
	}
	return detect.Unknown
}

// isSlip reports whether words in a foreign script stand where a word of the sentence should.
func (c *checker) isSlip(run []word, glued bool) bool {
	w := run[0]
	letters := utf8.RuneCountInString(w.text)
	isOneLetter := len(run) == 1 && letters == 1
	switch {
	case w.Script == detect.Greek || w.Script == detect.Other:
		return false // symbols and etymologies
	case !isCJK(w.Script):
		return !w.isName() && (!isOneLetter || glued)
	case c.wanted.scripts.has(detect.Kana):
		return strings.ContainsFunc(w.text, isSimplifiedOnly)
	case c.wanted.scripts.has(detect.Han):
		return false // a character of the other script, or a Japanese name
	case c.wanted.scripts.has(detect.Hangul):
		return !isOneLetter || strings.ContainsFunc(w.text, isSimplifiedOnly) // headlines use single hanja
	}
	// What slips in between spaces is Simplified Chinese. A short word that Japanese has too may be a cited name.
	isOther := func(r rune) bool { return !detect.WritesHan(detect.Hans, r) }
	isChinese := !strings.ContainsFunc(w.text, isOther)
	isName := letters <= 2 && !strings.ContainsFunc(w.text, isSimplifiedOnly) && c.wanted.scripts.has(detect.Latin)
	return glued || !isOneLetter && len(run) == 1 && isChinese && !isName
}

// languageOf returns the best guess at the language of a slip, which is never a wanted one.
func (c *checker) languageOf(run []word) detect.Language {
	if run[0].Script == detect.Han {
		return detect.Hans
	}
	var scorer detect.Scorer
	scorer.AddWord(run[0].text)
	for _, l := range c.lexicon.packed {
		if l.Script() == run[0].Script && !c.wanted.set.has(l) && scorer.Margin(l) > -wrongLead {
			return l
		}
	}
	if c.wanted.scripts.has(run[0].Script) {
		return scorer.Rival(c.reading.Expected)
	}
	return scorer.Best().Language
}
