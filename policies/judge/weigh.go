package judge

import (
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// Leads are in nats, and sizes in bytes, which weigh a letter roughly by what it tells.
const (
	// A start is released with this lead over so many bytes. It is two or three words.
	releaseLead = 3
	releaseSize = 12
	// A long start is released if it is merely not behind, as between neighbours.
	longStart = 36
	// A quotation may be a foreign sentence's example, so it needs twice the size.
	quotedSize = 2 * releaseSize
	// Beyond this lead a sentence is no longer scored. After right prose less will do: on FLORES
	// sentences that misses one more drift in two thousand.
	safeLead, laterSafeLead = 10, 6
	// A released sentence is held again if it falls this far behind.
	relapseLead = -3
	// englishPenalty is what each English function word costs, beyond its letters.
	englishPenalty = 3
)

func (h *hearing) takeWord(token prose.Span) {
	w := word{Span: token, apart: h.line.setsApart()}
	if w.apart || h.line.inValue && h.good && !h.isJSON {
		w.apart = true
		h.mentioned.add(w.Script)
	}
	switch {
	case h.lookalike.giveaways != nil && !w.apart && !prose.Unspaced(w.Script) && h.isLookalike(w):
	case h.mode == weighing:
		h.weigh(w)
	case h.mode == straying:
		h.extendStray(w)
	case !w.apart && h.isSuspicious(w):
		h.mode, w.foreign = straying, true
		h.doubt.hold(w.Start)
		h.doubt.add(h.last)
		h.doubt.add(w)
	default:
		h.last = w
	}
}

// isSuspicious is the quick test that every word of a safe sentence gets.
func (h *hearing) isSuspicious(w word) bool {
	switch text := w.In(h.text); {
	case !h.wanted.scripts.has(w.Script):
		return true
	case w.Script == detect.Han:
		r, _ := utf8.DecodeRuneInString(text)
		return h.wanted.isOdd(detect.WritersOf(r))
	case w.Script == detect.Latin && h.wanted.watchesEnglish:
		return len(text) >= shortestAlarm && h.panel.alarms.mayStartWord(text) && h.isEnglishOnly(h.panel.speakers[text])
	}
	return false
}

func (h *hearing) isEnglishOnly(speakers languageSet) bool {
	return speakers.has(detect.English) && !speakers.meets(h.wanted.set)
}

// weigh takes a word of a sentence that is not yet safe.
func (h *hearing) weigh(w word) {
	d := h.doubt
	if h.frame.isClosing(h.good) && !w.apart {
		h.condemn(h.frame.language) // a closing remark is the last thing in an answer
		return
	}
	if d.introduced && !d.released {
		if d.count-d.clause > 1 && !h.frame.pending && h.endsRight() {
			h.approve()
		}
		h.startClause()
	}
	d.data = d.data || h.line.inValue
	w.opens, w.foreign = d.count == d.clause, h.isSuspicious(w)
	leads := d.count == d.sentence || d.quoted || w.opens && h.reading.Commissioned
	switch {
	case w.apart && h.good && d.count == 0:
		h.release()
		return
	case !w.apart && (w.foreign || !d.released):
		d.hold(w.Start)
	}
	d.add(w)
	if w.apart && !leads {
		return
	}
	if d.quoted != w.apart {
		d.clearEvidence()
	}
	h.score(w)
	switch {
	case !w.foreign && h.looksRight(w.Script):
		h.settle()
	case d.released && d.lead < relapseLead:
		d.hold(w.End)
	default:
		h.ruleEarly(w)
	}
}

func (h *hearing) score(w word) {
	d, text := h.doubt, w.In(h.text)
	d.quoted = w.apart
	name := hasCapital(text)
	switch {
	case !h.wanted.scripts.has(w.Script):
		if !name {
			d.foreign += len(text)
		}
		return
	case isCJK(w.Script):
		d.han.add(&h.wanted, text, w.Script)
	case w.Script > detect.Han:
		d.lead = safeLead // the script has one language
	default:
		if !d.lowerCase && d.lead < 0 {
			d.clearEvidence() // names that look foreign say nothing about the sentence
			d.quoted = w.apart
		}
		if w.foreign {
			d.english++
		}
		d.scorer.AddWord(text)
		// Short words seldom tip the balance of a sentence that is already flowing.
		if d.home+len(text) >= releaseSize && (d.held || len(text) > shortestAlarm) {
			d.lead = h.lead(&d.scorer) - float64(englishPenalty*d.english)
		}
	}
	d.home, d.lowerCase = d.home+len(text), d.lowerCase || !name
}

func (h *hearing) looksRight(script detect.Script) bool {
	d := h.doubt
	switch {
	case !d.lowerCase || d.home < releaseSize || d.quoted && d.home < quotedSize || d.foreign > 2*d.home:
		return false
	case isCJK(script):
		return d.han.looksRight(&h.wanted)
	}
	return d.lead >= releaseLead || d.lead >= 0 && d.home >= longStart
}

// settle releases a sentence that looks right, unless a stray word is among what was held.
func (h *hearing) settle() {
	d := h.doubt
	if d.held && h.findStray(d.words[d.sentence:d.count]) {
		return
	}
	if d.quoted && h.line.quote != 0 && !h.begun {
		h.line.wrapper, h.line.quote, d.quoted = h.line.quote, 0, false
	}
	h.release()
	d.released = true
	h.noteRight()
	if d.lead >= safeLead || h.good && d.lead >= laterSafeLead || d.han.han+d.han.kana > 0 || d.count == maxWords {
		h.mode, h.good, h.last = flowing, true, d.words[d.count-1]
		d.forget()
	}
}

// startClause gives what follows a colon or a dash a fresh start, since it may gloss what came before.
func (h *hearing) startClause() {
	h.doubt.clause, h.doubt.introduced = h.doubt.count, false
	h.doubt.clearEvidence()
}

// extendStray takes a word after a suspicious one, and rules once the sentence has found its way back.
func (h *hearing) extendStray(w word) {
	d := h.doubt
	first := d.words[1]
	switch {
	case isCJK(first.Script) && h.wanted.scripts.has(detect.Han):
		// One odd character proves little, so the rest of the sentence is heard too.
		w.foreign = h.isSuspicious(w)
		d.add(w)
		return
	case w.apart:
	case w.Script == detect.Latin && first.Script == detect.Latin && h.wanted.watchesEnglish:
		w.foreign = h.looksEnglish(w)
	default:
		w.foreign = !h.wanted.scripts.has(w.Script)
	}
	d.add(w)
	if !w.foreign {
		h.endDoubt()
		h.last = w
	}
}
