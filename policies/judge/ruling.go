package judge

import "glossa/internal/detect"

// Limits on a doubt, in bytes. They are about a long sentence, or two where the request
// gives reason to expect a foreign start.
const (
	maxHold        = 160
	maxPendingHold = 280
)

func (h *hearing) isTooLong(end int) bool {
	limit := maxHold
	if h.frame.pending || h.reading.Commissioned && !h.good && !h.line.hadBreak {
		limit = maxPendingHold
	}
	return end-h.doubt.start > limit
}

// overdue reports whether a doubt must be ruled on in mid-sentence. Half a title can look like
// prose, so a sentence that has only just begun is given time to end.
func (h *hearing) overdue(end int) bool {
	return h.doubt.count == maxWords || h.isTooLong(end) && end-h.sentenceStart > maxHold/2
}

// endDoubt rules on what is held before its sentence has ended, and releases it if it may.
func (h *hearing) endDoubt() {
	if h.mode == straying {
		h.ruleOnStray()
	} else if h.ruleOnSentence(unfinished); h.fault.Kind == "" {
		h.expire()
	}
}

// expire stops waiting. What was not found wrong is released, but a remark that frames nothing is wrong.
func (h *hearing) expire() {
	if h.framesNothing() && !h.scanner.InBlock() {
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
	d := h.doubt
	if h.finish(answerEnd); h.fault.Kind != "" || h.good {
		return
	}
	if h.framesNothing() {
		h.condemn(h.frame.language)
	} else if h.listing.language != detect.Unknown {
		d.hold(len(h.text))
		h.condemn(h.listing.language)
	} else if found := h.wrongAsWhole(d.words[:d.count]); d.held && found != detect.Unknown {
		h.condemn(found)
	}
}

// finish ends a sentence. One that is too short to tell stays held, and is heard again with
// the next, if it starts the answer or looks foreign.
func (h *hearing) finish(at ending) {
	d := h.doubt
	keep := false
	switch {
	case h.mode == straying:
		h.ruleOnStray()
	case !d.held:
		h.good = h.good || d.released
	case h.endsRight():
		keep = h.passShort()
	default:
		keep = h.ruleOnSentence(at) && at == sentenceEnd || !h.begun || h.frame.pending
	}
	if h.endReprieve(); h.fault.Kind != "" {
		return
	}
	h.mode, h.line.ending = between, false
	switch {
	case !keep:
		h.release()
		d.forget()
	case at != answerEnd && (h.isTooLong(h.line.end) || d.count > maxWords*3/4):
		h.expire()
	default:
		d.sentence, d.released = d.count, false
		h.startClause()
	}
}

// endsRight reports whether a sentence that ended while it was held looks right all the same,
// as a heading, a greeting or a short answer may.
func (h *hearing) endsRight() bool {
	const shortSize, shortLead = 6, 2
	d := h.doubt
	switch {
	case d.released:
		return d.lead >= 0
	case d.home < shortSize || d.foreign > d.home || d.quoted || h.frame.isClosing(h.good):
		return false
	case d.han.han+d.han.kana > 0:
		return d.han.odd == 0 && (d.han.kana > 0) == h.wanted.scripts.has(detect.Kana) && (d.han.kana > 0 || d.han.own > 0 || h.line.ending)
	}
	return d.english == 0 && h.lead(&d.scorer) >= shortLead
}

// passShort accepts a sentence that ends right. It reports whether that stays held, since
// a word or two is too little to start an answer with.
func (h *hearing) passShort() (keep bool) {
	d := h.doubt
	if h.findStray(d.words[d.sentence:d.count]) {
		return true
	}
	keep = !h.begun && (d.home < 2*releaseSize || d.han.han+d.han.kana > 0)
	h.approve()
	d.forget()
	return keep
}

// approve notes that a sentence has looked right.
func (h *hearing) approve() {
	h.good, h.frame.pending = true, false
	h.noteRight()
}

// ruleOnSentence records a fault if the held words are clearly wrong and have no excuse.
// It reports whether they are suspicious but too few to tell.
func (h *hearing) ruleOnSentence(at ending) (suspicious bool) {
	d := h.doubt
	words := d.words[:d.count]
	// Values are heard one by one, since a row of enumerations would add up to a sentence.
	finding := h.examine(words[d.sentence:], at)
	switch {
	case finding.title:
		d.titles = d.count
	case finding.wrong || d.data:
		words = words[d.sentence:]
	case d.titles < d.sentence && (!h.good || d.words[d.titles].Start >= h.line.start):
		// Lines of names in a third language, as in a travel guide, add up to nothing.
		if together := h.examine(words[d.titles:], at); at != lineEnd || h.line.ending || h.isLikelySlip(together.language) {
			words, finding = words[d.titles:], together
		}
	}
	switch {
	case !finding.wrong:
		if h.mayHoldStray(at) {
			h.findStray(d.words[d.sentence:d.count])
		}
		h.ruleOnAbsence(d.words[d.sentence:d.count])
		h.line.citation = h.line.citation || finding.title && at == sentenceEnd
		return finding.suspicious
	case h.isExcused(words, finding.language):
		d.forget()
	case h.passesAsTitle(words, finding.language, at):
		d.forget()
	case !h.mayFrame(words, finding.language, at):
		h.condemn(finding.language)
	}
	return false
}

// mayHoldStray reports whether a sentence that is neither right nor wrong as a whole is to be
// searched for stray words: it is mostly right, or it has gone on mixing scripts for as long as is waited.
func (h *hearing) mayHoldStray(at ending) bool {
	const mixedWords = 12
	d := h.doubt
	if d.home > d.foreign && (d.han.han+d.han.kana > 0 || h.lead(&d.scorer) >= 0) {
		return true
	}
	words := d.words[d.sentence:d.count]
	long := at == unfinished || len(words) >= mixedWords
	return long && len(words) > 0 && d.home > 0 && 2*d.foreign > d.home && !h.line.table && !h.isList(words) && !h.isExcused(words, detect.Unknown)
}
