package judge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
)

// A listing follows the lists of an answer. Titles, commands and search terms come in lists of
// their own, whereas a line that has drifted stands among right ones.
type listing struct {
	// hasRightItem is set once an item of the current list has looked right.
	hasRightItem bool
	// language is that of what passed for titles. It is the answer's, if no right prose ever comes.
	language detect.Language
}

// noteRight records that the current sentence looks right.
func (h *hearing) noteRight() {
	h.listing.hasRightItem = h.line.item
	h.isJSON = h.isJSON || h.line.inValue
}

// passesAsTitle reports whether foreign words are laid out as a title is, and are few enough to be one.
func (h *hearing) passesAsTitle(words []word, found detect.Language, at ending) bool {
	const longestUnspaced = 48 // bytes
	first, last := words[0], words[len(words)-1]
	if at == unfinished || len(words) > longTitle || isCJK(first.Script) && last.End-first.Start > longestUnspaced {
		return false
	}
	next, _ := utf8.DecodeRuneInString(h.text[last.End:max(last.End, h.line.end)])
	listed := h.line.item && !h.listing.hasRightItem && !strings.ContainsRune(".。:：", next)
	if !listed && !h.isBold(words) {
		return false
	}
	h.listing.language = found
	return true
}

// isBold reports whether one stretch of bold holds all the words, but for names after it.
func (h *hearing) isBold(words []word) bool {
	for len(words) > 1 && words[len(words)-1].isName(h.text) {
		words = words[:len(words)-1]
	}
	start, end := words[0].Start, words[len(words)-1].End
	return strings.HasSuffix(h.text[:start], "**") && !strings.ContainsAny(h.text[start:end], "*\n")
}

// spellsAcronym reports whether the words are what an acronym in the request stands for.
func (h *hearing) spellsAcronym(words []word) bool {
	const fewest = 3
	if first := words[0].In(h.text); len(first) >= fewest && first == strings.ToUpper(first) {
		words = words[1:] // the acronym itself
	}
	if len(words) < fewest || len(words) > longTitle || slices.ContainsFunc(words, func(w word) bool { return w.Script != detect.Latin }) {
		return false
	}
	var initials []rune
	for _, w := range words {
		initial, _ := utf8.DecodeRuneInString(w.In(h.text))
		initials = append(initials, unicode.ToUpper(initial))
	}
	return h.request.holds(string(initials), userRole)
}
