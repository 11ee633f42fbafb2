package judge

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// ruleOnStray rules on suspicious words inside a safe sentence, and lets it flow on if they pass.
func (h *hearing) ruleOnStray() {
	d := h.doubt
	words := d.words[:d.count]
	if found, run := h.examineRun(words); found.wrong && !h.isExcused(run, found.language) {
		h.condemn(found.language)
	} else if !found.wrong {
		h.findStray(words)
	}
	if h.fault.Kind == "" {
		h.mode, h.last = flowing, words[len(words)-1]
		h.last.foreign = false
		h.release()
		d.forget()
	}
}

// examineRun says whether the sentence went on in another language. Right prose embeds idioms,
// titles and messages, above all after a colon, so it takes more than a sentence on its own would.
func (h *hearing) examineRun(words []word) (finding, []word) {
	run, bar := words[1:], bar{words: 5, letters: 8, sentence: h.line.ending}
	if isCJK(run[0].Script) && h.wanted.scripts.has(detect.Han) {
		run = slices.DeleteFunc(slices.Clone(run), func(w word) bool { return w.apart })
		bar.letters = 4
	} else if last := run[len(run)-1]; !last.foreign {
		run, bar.words, bar.letters = run[:len(run)-1], longTitle, 16
	}
	if h.isIntroduced(run[0]) || h.line.table {
		bar.words, bar.letters = max(bar.words, 10), 2*bar.letters
	}
	return h.examineAgainst(run, bar, false), run
}

// findStray records the first stray word among the held words of a sentence that is otherwise right.
func (h *hearing) findStray(words []word) bool {
	for i := 0; i < len(words); i++ {
		first := i
		for i < len(words) && words[i].foreign && !words[i].apart && family(words[i].Script) == family(words[first].Script) {
			i++
		}
		if i == first {
			continue
		}
		if found := h.strayLanguage(words, first, i); found != detect.Unknown && words[first].Start >= h.doubt.start {
			h.chargeStray(spanOf(words[first:i]), found, words[i:])
			return h.fault.Kind != ""
		}
		i--
	}
	return false
}

// chargeStray records a stray word, given the words that were heard after it. One in another
// script that stands by itself may be cited, so its fault waits for a gloss.
func (h *hearing) chargeStray(stray prose.Span, found detect.Language, after []word) {
	fault := Fault{Kind: StrayWord, Found: found, Offset: stray.Start}
	if !h.begun {
		fault.Kind, fault.Offset = WrongStart, 0
	}
	switch {
	case stray.Script == detect.Latin || h.wanted.scripts.has(stray.Script) || h.isGlued(stray):
		h.fault = fault
	case slices.ContainsFunc(after, func(w word) bool { return w.apart && w.Start <= stray.End+glossReach }):
		h.mentioned.add(stray.Script)
	case !h.reprieve.pending():
		h.reprieve = reprieve{fault, stray}
	}
}

func spanOf(run []word) prose.Span {
	return prose.Span{Script: run[0].Script, Start: run[0].Start, End: run[len(run)-1].End}
}

// strayLanguage returns the language of words[from:to] if they are a slip, and not a name,
// a term or a mention.
func (h *hearing) strayLanguage(words []word, from, to int) detect.Language {
	run := words[from:to]
	span := spanOf(run)
	switch {
	case len(run) == len(words) || h.line.citation:
		return detect.Unknown
	case h.isIntroduced(run[0]) || h.isExplained(span):
		h.mentioned.add(span.Script)
		return detect.Unknown
	case span.Script == detect.Latin:
		return h.strayEnglish(words, from, to)
	case isCJK(span.Script) && h.wanted.scripts.has(detect.Han):
		return h.strayHan(words, span)
	case !h.looksLikeSlip(run, span) || h.isExpectedMention(span):
		return detect.Unknown
	}
	return detect.Detect(span.In(h.text)).Language
}

func (h *hearing) isIntroduced(w word) bool {
	before := strings.TrimRight(h.text[max(0, w.Start-8):w.Start], " *")
	r, _ := utf8.DecodeLastRuneInString(before)
	return isIntroducer(r, r == '/' || strings.HasSuffix(before, " -"))
}

// isExplained reports whether a gloss follows the span, or emphasis picks out just the span.
func (h *hearing) isExplained(span prose.Span) bool {
	after := h.text[span.End:max(span.End, min(h.line.end, span.End+8))]
	if strings.HasPrefix(after, "*") && strings.HasSuffix(h.text[:span.Start], "*") {
		return true
	}
	rest := strings.TrimLeft(after, " *")
	r, _ := utf8.DecodeRuneInString(rest)
	return opensBracket(r) || isIntroducer(r, r == '/' || len(rest) < len(after)) || strings.ContainsRune(`"“„«‘`, r)
}

// looksLikeSlip reports whether words in a foreign script stand where a word of the sentence should.
func (h *hearing) looksLikeSlip(run []word, span prose.Span) bool {
	text := span.In(h.text)
	before, _ := utf8.DecodeLastRuneInString(h.text[:span.Start])
	glued := h.isGlued(span)
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case span.Script == detect.Greek || span.Script == detect.Other:
		return false // symbols and etymologies
	case size == len(text) && span.Script == detect.Han && h.wanted.set.has(detect.Korean):
		return isSimplifiedOnly(first) || detect.ScriptOf(before) == detect.Hangul // headlines use single hanja
	case size == len(text):
		return glued && span.Script == detect.Han
	case isCJK(span.Script) && !glued && !h.wanted.set.has(detect.Korean):
		// What slips in is Simplified Chinese. Japanese and Traditional words are cited.
		return !strings.ContainsFunc(text, func(r rune) bool {
			return isCJK(detect.ScriptOf(r)) && !detect.WritesHan(detect.ChineseSimplified, r)
		})
	}
	return !run[0].isName(h.text)
}

func isSimplifiedOnly(r rune) bool {
	return detect.WritesHan(detect.ChineseSimplified, r) && !detect.WritesHan(detect.ChineseTraditional, r) && !detect.WritesHan(detect.Japanese, r)
}

// isExpectedMention reports whether the request or the answer gives a reason to cite words in this script.
func (h *hearing) isExpectedMention(span prose.Span) bool {
	r := h.reading
	switch {
	case h.mentioned.has(span.Script):
		return true
	case slices.ContainsFunc(r.Discussed, func(l detect.Language) bool { return l.Writes(span.Script) }):
		return true
	case r.Task != reading.Translate && (h.request.holds(span.In(h.text), sourceRoles) || h.citesScript(span.Script)):
		return true
	}
	return h.panel.namesAny(h.textBefore(span.Start), func(l detect.Language) bool {
		return l == detect.Unknown || l != r.Expected && (l.Writes(span.Script) || l == detect.Korean && span.Script == detect.Han)
	})
}

// strayHan finds a word of Simplified Chinese in Japanese, or of Japanese in Chinese.
func (h *hearing) strayHan(words []word, span prose.Span) detect.Language {
	if !h.wanted.scripts.has(detect.Kana) {
		var count hanCount
		count.add(&h.wanted, span.In(h.text), span.Script)
		if count.hiragana < 2 || h.isExpectedMention(span) {
			return detect.Unknown
		}
		return detect.Japanese
	}
	odd := 0
	for _, w := range words {
		for _, r := range w.In(h.text) {
			if w.foreign && !w.apart && isSimplifiedOnly(r) {
				odd++
			}
		}
	}
	if odd == 0 || h.isExpectedMention(span) {
		return detect.Unknown
	}
	return detect.ChineseSimplified
}

// citesScript reports whether a short question cites words in a script that is foreign to it.
func (h *hearing) citesScript(script detect.Script) bool {
	if h.wanted.scripts.has(script) || h.reading.Context.Writes(script) || h.reading.Instruction.Writes(script) {
		return false
	}
	return bytes.ContainsFunc(h.request.question(), func(r rune) bool {
		cited := detect.ScriptOf(r)
		return family(cited) == family(script) && !h.wanted.scripts.has(cited)
	})
}
