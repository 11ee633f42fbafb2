package judge

import (
	"slices"

	"glossa/internal/detect"
)

// Limits on a doubt, in bytes. They are about a long sentence, or two where the request
// gives reason to expect a foreign start.
const (
	maxHold        = 160
	maxPendingHold = 280
)

// A frame is a foreign sentence that is excused if the right thing follows it: the commissioned
// text after an opening remark, the end of the answer after a closing one, or an explanation
// after an example.
type frame struct {
	pending  bool
	language detect.Language
	example  bool
	// inJSON is set once a JSON value has been found right, so that the answer is the JSON itself.
	inJSON bool
}

func (h *hearing) overdue(end int) bool {
	limit := maxHold
	if h.frame.pending || h.reading.Commissioned && !h.good && !h.line.hadBreak {
		limit = maxPendingHold
	}
	return end-h.doubt.start > limit || h.doubt.count == maxWords
}

// endDoubt rules on what is held before its sentence has ended, and releases it if it may.
func (h *hearing) endDoubt() {
	if h.mode == straying {
		h.ruleOnStray()
		return
	}
	if h.ruleOnSentence(unfinished); h.fault.Kind != "" {
		return
	}
	if h.frame.pending && !h.frame.example && !h.scanner.InBlock() {
		h.condemn(h.frame.language)
		return
	}
	h.release()
	h.doubt.forget()
}

// An ending says how far the text had got when it was ruled on.
type ending uint8

const (
	unfinished ending = iota
	sentenceEnd
	lineEnd
	answerEnd
)

func (h *hearing) endSentence(atBreak bool) {
	if atBreak {
		h.finish(lineEnd)
	} else {
		h.finish(sentenceEnd)
	}
}

func (h *hearing) endAnswer() {
	d := &h.doubt
	if h.finish(answerEnd); h.fault.Kind != "" || h.good {
		return
	}
	if h.frame.pending && !h.frame.example {
		h.condemn(h.frame.language)
	} else if found := h.wrongAsWhole(d.words[:d.count]); d.held && found != detect.Unknown {
		h.condemn(found)
	}
}

// finish ends a sentence. One that is too short to tell stays held, and is heard again with
// the next, if it starts the answer or looks foreign.
func (h *hearing) finish(at ending) {
	d := &h.doubt
	keep := false
	switch {
	case h.mode == straying:
		h.ruleOnStray()
	case d.held && d.released && d.lead >= 0:
		h.findStray(d.words[d.sentence:d.count])
		h.good = true
	case d.held && h.isShortAndRight(at):
		h.good = !h.findStray(d.words[d.sentence:d.count]) || h.good
		h.frame.pending = h.frame.pending && h.fault.Kind != ""
	case d.held:
		keep = h.ruleOnSentence(at) && at == sentenceEnd || !h.good && !h.begun || h.frame.pending
	default:
		h.good = h.good || d.released
	}
	if h.fault.Kind != "" {
		return
	}
	h.mode, h.line.ending = between, false
	if !keep {
		h.doubt.held, h.begun = false, true
		d.forget()
		return
	}
	d.sentence, d.released = d.count, false
	h.startClause()
}

// isShortAndRight reports whether a sentence that ended before it could be released looks
// right all the same: a heading, or the whole of a short answer.
func (h *hearing) isShortAndRight(at ending) bool {
	d := &h.doubt
	switch {
	case d.home == 0 || d.foreign > d.home || d.count == d.sentence || h.frame.pending && h.good:
		return false
	case d.han.han+d.han.kana > 0:
		return at == answerEnd && d.han.odd == 0 && (d.han.kana > 0) == h.wanted.scripts.has(detect.Kana)
	case at == answerEnd:
		return d.home >= releaseSize/2 && h.lead(&d.scorer) >= 1
	}
	return d.home >= releaseSize && !d.quoted && d.lead >= 2*releaseLead
}

// ruleOnSentence records a fault if the held words are clearly wrong and have no excuse.
// It reports whether they are suspicious but too few to tell.
func (h *hearing) ruleOnSentence(at ending) (suspicious bool) {
	d := &h.doubt
	words := d.words[:d.count]
	finding := h.examine(words, at)
	if !finding.wrong && d.sentence > 0 {
		if last := h.examine(words[d.sentence:], at); last.wrong {
			finding, words = last, words[d.sentence:]
		}
	}
	switch {
	case !finding.wrong:
		if d.home > d.foreign && (d.han.han+d.han.kana > 0 || h.lead(&d.scorer) >= 0) {
			h.findStray(words[d.sentence:])
		}
		h.ruleOnAbsence(words[d.sentence:])
		h.line.citation = h.line.citation || finding.title && at == sentenceEnd
		return finding.suspicious
	case h.isExcused(words, finding.language):
		d.forget()
	case !h.mayFrame(words, finding.language, at):
		h.condemn(finding.language)
	}
	return false
}

// mayFrame reports whether wrong words may yet prove to be a frame, and notes that they are pending.
func (h *hearing) mayFrame(words []word, found detect.Language, at ending) bool {
	r := h.reading
	example := slices.Contains(r.Discussed, found) && at != unfinished && at != answerEnd
	remark := r.Commissioned && found == r.Instruction && at != unfinished && !h.isCopy(words, found)
	switch {
	case example:
		h.frame.pending, h.frame.language, h.frame.example = true, found, true
		return true
	case !remark || h.frame.pending && (h.good || h.line.hadBreak):
		return false
	case h.good && (h.doubt.start > h.line.start || h.doubt.released):
		return false
	}
	h.frame.pending, h.frame.language = true, found
	h.line.hadBreak = false
	h.doubt.forget()
	return true
}
