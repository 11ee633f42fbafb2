package judge

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// maxLine is the longest line that may be code or a citation. It bounds the cost of asking.
const maxLine = 400

// citationMark matches what references have and prose seldom does.
var citationMark = regexp.MustCompile(`et al\b|[(（](19|20)\d\d[a-z]?[)）]|\b(doi|DOI|ISBN|arXiv)\b|\p{Lu}\pL+, \p{Lu}\.|^\p{Lu}\pL+ \p{Lu}\.`)

// isExcused reports whether foreign prose belongs in a right answer.
func (h *hearing) isExcused(words []word, found detect.Language) bool {
	r := h.reading
	if h.line.end-h.line.start <= maxLine && h.line.hasText && !h.line.inValue {
		text := h.text[h.line.start:h.line.end]
		if prose.IsCode(text) || h.good && h.line.citation || citationMark.MatchString(text) || h.continuesCode() {
			return true
		}
	}
	if h.good && (slices.Contains(r.Discussed, found) || found == h.illustrated || h.illustrates(words, found)) {
		h.illustrated = found
		return true
	}
	if h.good && found != r.Instruction && h.panel.namesAny(h.textBefore(words[0].Start), func(l detect.Language) bool { return l == found }) {
		return true
	}
	return r.Task != reading.Translate && h.isCopy(words, found) || h.spellsAcronym(words) || h.isNoSlip(found)
}

// isNoSlip reports Latin or, after good prose, any language that has no pack and that nothing in
// the request could lead a model into.
// In a script that is not wanted, it may be the wanted language romanised.
func (h *hearing) isNoSlip(found detect.Language) bool {
	return found != detect.Unknown && found.Script() == detect.Latin && h.wanted.scripts.has(detect.Latin) &&
		(h.good || found == detect.LatinLanguage) && !slices.Contains(h.panel.common, found) && !h.isLikelySlip(found)
}

// textBefore returns the sentence or two that could announce what starts at the offset.
func (h *hearing) textBefore(offset int) string {
	const reach = 160
	return h.text[max(0, offset-reach):offset]
}

// illustrates reports whether a foreign sentence is an example of a function word that a short
// question brought up, as in "how do I use 'used to'?".
func (h *hearing) illustrates(words []word, found detect.Language) bool {
	if found == h.reading.Instruction || found == h.reading.Context {
		return false
	}
	question := h.request.question()
	for i, w := range words {
		if speakers := h.panel.speakersOf(w.In(h.text)); !speakers.has(found) || speakers.meets(h.wanted.set) {
			continue
		}
		term := w.In(h.text)
		if len(term) < shortestAlarm || prose.IsKeyword(term) { // too common to count without its neighbour
			term = h.text[words[max(i-1, 0)].Start:w.End]
		}
		if len(term) > shortestAlarm && bytes.Contains(question, phrase.Fold(nil, term)) {
			return true
		}
	}
	return false
}

// continuesCode reports whether the line follows bare code and is no sentence, as a comment does.
func (h *hearing) continuesCode() bool {
	above := h.line.previous
	return !h.line.ending && above.End-above.Start <= maxLine && above.End > 0 && h.text[above.Start] != '`' && prose.IsCode(above.In(h.text))
}

// isCopy reports whether the words are text from the request, give or take a changed capital,
// or a word or two at one end.
func (h *hearing) isCopy(words []word, found detect.Language) bool {
	const slack, enough = 2, 8
	holds := func(words []word) bool {
		text := h.text[words[0].Start:words[len(words)-1].End]
		_, capital := utf8.DecodeRuneInString(text)
		return h.request.holds(text[capital:], sourceRoles)
	}
	// A near copy of the instruction is the model restating it, as in "Here is a recipe for ...".
	n, restates := len(words), found == h.reading.Instruction && found != h.reading.Context
	return holds(words) || n >= enough && !restates && (holds(words[slack:]) || holds(words[:n-slack]))
}
