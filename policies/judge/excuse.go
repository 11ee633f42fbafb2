package judge

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// maxLine is the longest line that may be code or a citation. It bounds the cost of asking.
const maxLine = 400

// citationMark matches what references have and prose seldom does.
var citationMark = regexp.MustCompile(`et al\b|[(（](19|20)\d\d[a-z]?[)）]|\b(doi|DOI|ISBN|arXiv)\b|\p{Lu}\pL+, \p{Lu}\.`)

// isExcused reports whether foreign prose belongs in a right answer.
func (h *hearing) isExcused(words []word, found detect.Language) bool {
	r := h.reading
	if h.line.end-h.line.start <= maxLine && h.line.hasText && !h.line.inValue {
		text := h.text[h.line.start:h.line.end]
		if prose.IsCode(text) || h.good && (h.line.citation || citationMark.MatchString(text)) || h.continuesCode() {
			return true
		}
	}
	if h.good && slices.Contains(r.Discussed, found) {
		return true
	}
	return r.Task != reading.Translate && h.isCopy(words)
}

// continuesCode reports whether the line follows bare code and is no sentence, as a comment does.
func (h *hearing) continuesCode() bool {
	above := h.line.previous
	return !h.line.ending && above.End-above.Start <= maxLine && above.End > 0 && h.text[above.Start] != '`' && prose.IsCode(above.In(h.text))
}

// isCopy reports whether most of the words are text from the request. They are looked up in
// thirds, so that a changed capital or a label in front does not hide a quotation.
func (h *hearing) isCopy(words []word) bool {
	const shortest = 36 // below this, thirds would match by chance
	text := h.text[words[0].Start:words[len(words)-1].End]
	if _, size := utf8.DecodeRuneInString(text); h.request.holds(text[size:], sourceRoles) {
		return true
	}
	if len(text) < shortest {
		return false
	}
	third := len(text) / 3
	return h.request.holds(text[third:], sourceRoles) || h.request.holds(text[1:len(text)-third/2], sourceRoles)
}
