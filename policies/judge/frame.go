package judge

import (
	"slices"
	"strings"

	"glossa/internal/detect"
)

// A frame is a foreign sentence that is held, and excused if the right thing follows it.
// That is the commissioned text after an opening remark, the end of the answer after
// a closing one, and right prose after an example.
type frame struct {
	pending  bool
	language detect.Language
	example  bool
	// holdsText is set if a remark has the commissioned text inside it.
	holdsText bool
}

func (f *frame) isClosing(afterGoodProse bool) bool { return f.pending && !f.example && afterGoodProse }

// mayFrame reports whether wrong words may yet prove to be a frame, and notes that they are pending.
func (h *hearing) mayFrame(words []word, found detect.Language, at ending) bool {
	next := frame{pending: true, language: found}
	switch {
	case at == unfinished:
		return false
	case at != answerEnd && slices.Contains(h.reading.Discussed, found):
		h.frame = frame{pending: true, language: found, example: true}
		return true // its words stay, so that an answer with nothing else can be condemned
	case h.isCited() && !h.isCopy(words, found):
		next.example = true
	case h.mayBeRemark(found) && !h.isCopy(words, found):
		next.holdsText = slices.ContainsFunc(words, func(w word) bool { return h.isShownOff(w) && h.leansWanted(w, found) })
		h.line.hadBreak = false
	default:
		return false
	}
	h.frame = next
	h.doubt.forget()
	return true
}

// isCited reports whether the sentence opens a line that right prose has announced with a colon.
func (h *hearing) isCited() bool {
	return h.good && h.line.announced && !h.frame.pending && h.doubt.start <= h.line.start
}

// mayBeRemark reports whether a sentence stands where a remark to the user on a commissioned
// text could: on the first line, or at the start of a later one.
func (h *hearing) mayBeRemark(found detect.Language) bool {
	switch {
	case !h.reading.Commissioned || found != h.reading.Instruction:
		return false
	case h.good:
		return !h.frame.pending && h.doubt.start <= h.line.start && !h.doubt.released
	}
	return !h.frame.pending || !h.line.hadBreak
}

// isShownOff reports whether a word is quoted, in bold, or the first after a colon.
func (h *hearing) isShownOff(w word) bool {
	return w.apart || strings.HasSuffix(h.text[:w.Start], "*") || h.isIntroduced(w)
}

// leansWanted reports whether a word is more like the wanted language than the other.
func (h *hearing) leansWanted(w word, other detect.Language) bool {
	return h.wanted.scripts.has(w.Script) && h.leadIn(w, other) <= 0
}

// framesNothing reports whether an opening remark is still waiting for any word of its text.
func (h *hearing) framesNothing() bool {
	f, d := &h.frame, h.doubt
	if !f.pending || f.example || f.holdsText {
		return false
	}
	return h.good || !slices.ContainsFunc(d.words[:d.count], func(w word) bool { return h.leansWanted(w, f.language) })
}
