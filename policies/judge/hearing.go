package judge

import (
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// A hearing judges the answer proper, token by token. Its offsets count from the answer's start.
//
// Each sentence is weighed until it looks right, and then flows unscored until a suspicious word
// opens a new doubt. A doubt that does not come to look right is ruled on when its sentence ends.
type hearing struct {
	panel   *Panel
	reading *reading.Reading
	wanted  wanted
	request request

	text    string
	final   bool
	scanner prose.Scanner
	waiting int // the start of the first token that has not been heard

	element       string // the name of the open element whose content is not prose
	line          line
	mode          mode
	sentenceStart int
	doubt         *doubt // borrowed from the panel until the answer ends
	last          word   // the latest word that flowed

	begun bool // whether any of the answer is cleared
	good  bool // whether a sentence has looked right
	// isJSON is set if the first right prose was in JSON. Otherwise JSON is an example, like code.
	isJSON bool
	// mentioned holds the scripts that the answer has quoted or glossed.
	mentioned scriptSet
	// illustrated is a language that the answer has given an example in.
	illustrated detect.Language
	lookalike   lookalikeWatch
	absence     absence
	frame       frame
	reprieve    reprieve
	listing     listing
	fault       Fault
}

type mode uint8

const (
	between  mode = iota // sentences
	weighing             // the start of a sentence
	flowing              // a sentence that is safe
	straying             // suspicious words inside a safe sentence
)

func (h *hearing) open(p *Panel, r *reading.Reading) {
	h.panel, h.reading, h.wanted = p, r, wantedBy(r)
	h.request.conversation = r.Conversation
	h.doubt, h.lookalike.giveaways = p.doubts.Get().(*doubt), p.lookalikes[r.Expected]
	h.doubt.held, h.doubt.start, h.doubt.tally, h.doubt.evidence = true, 0, tally{}, evidence{}
	h.absence.over = h.wanted.scripts.has(detect.Latin)
}

// close gives back the doubt, which is most of a judge's memory. Nothing may be heard after it.
func (h *hearing) close() {
	h.good = h.looksGood()
	h.panel.doubts.Put(h.doubt)
	h.doubt = nil
}

func (h *hearing) looksGood() bool { return h.good || h.doubt != nil && h.doubt.released }

// hear takes the answer so far.
func (h *hearing) hear(text string, final bool) {
	h.text, h.final = text, final
	h.scanner.Feed(text, final)
	for h.fault.Kind == "" {
		if h.mode == flowing {
			h.flow()
		}
		token, ok := h.scanner.Next()
		if !ok {
			break
		}
		if token.Kind == prose.Word && prose.Unspaced(token.Script) {
			h.takeLetters(token)
		} else {
			h.take(token)
		}
	}
	h.waiting, _ = h.scanner.Waiting()
	if final && h.fault.Kind == "" {
		h.endAnswer()
	}
	if final || h.fault.Kind != "" {
		h.endReprieve()
	}
}

// flow is a short cut through the rest of a safe sentence. It passes over the words that no test
// would stop at, and leaves the first other token to take.
func (h *hearing) flow() {
	l := &h.line
	if l.ending || l.stars > 0 || l.inValue || l.setsApart() || h.reprieve.pending() || h.element != "" {
		return
	}
	var stops func(string) bool
	if h.wanted.watchesEnglish || h.lookalike.giveaways != nil {
		stops = h.panel.alarms.mayStartWord
	}
	if script := h.reading.Expected.Script(); !prose.Unspaced(script) {
		if last, ok := h.scanner.SkipWords(script, stops); ok {
			h.last = word{Span: last}
			l.goesOn(last)
		}
	}
}

// cleared returns how much of the answer may go out.
func (h *hearing) cleared() int {
	switch {
	case h.fault.Kind != "":
		return h.fault.Offset
	case h.final:
		return len(h.text)
	case h.reprieve.pending():
		return h.reprieve.fault.Offset
	case h.doubt.held:
		return h.doubt.start
	}
	start, tail := h.scanner.Waiting()
	if (h.mode == flowing || h.doubt.released) && !h.line.ending {
		return start + h.harmless(tail)
	}
	return start
}

// harmless returns the length of the start of an unfinished word that cannot become a fault,
// however the word goes on.
func (h *hearing) harmless(tail string) int {
	r, _ := utf8.DecodeRuneInString(tail)
	script := detect.ScriptOf(r)
	if !h.wanted.scripts.has(script) {
		return 0
	}
	end := detect.RunEnd(tail, 0, script)
	if (h.wanted.watchesEnglish || h.lookalike.giveaways != nil) && h.panel.alarms.mayStartWord(tail[:end]) {
		return 0
	}
	return end
}

// takeLetters hears a script without spaces letter by letter, since its runs are cut by chance.
func (h *hearing) takeLetters(run prose.Span) {
	for run.Start < run.End && h.fault.Kind == "" {
		letter := run
		_, size := utf8.DecodeRuneInString(run.In(h.text))
		letter.End = run.Start + size
		if h.take(letter); h.mode == flowing && h.wanted.scripts.has(run.Script) {
			letter.End += h.wanted.ordinary(h.text[letter.End:run.End], run.Script)
			h.last.End, h.line.end = letter.End, letter.End
		}
		run.Start = letter.End
	}
}

func (h *hearing) take(token prose.Span) {
	if h.reprieve.pending() {
		if h.followReprieve(token); h.fault.Kind != "" {
			return
		}
	}
	if h.mode == flowing && token.Kind == prose.Word && h.line.goesOn(token) {
		h.takeWord(token)
		return
	}
	if (h.element != "" || token.Kind == prose.Markup) && h.skipsElement(token) {
		return
	}
	if h.line.endsSentence(h.text, token, h.doubt.held) {
		h.endSentence(token.Kind == prose.Break)
		if h.fault.Kind != "" {
			return
		}
	}
	if h.mode == between && token.Kind != prose.Break {
		h.mode, h.sentenceStart = weighing, token.Start
		h.doubt.hold(token.Start)
	}
	if token.Kind == prose.Code {
		h.takeCode()
	}
	if !h.absence.over && !h.scanner.InCode() {
		h.absence.follow(h.text, token, &h.line, &h.wanted)
	}
	h.line.follow(h.text, token)
	switch token.Kind {
	case prose.Word:
		h.takeWord(token)
	case prose.Break:
		return
	case prose.Code, prose.Maths:
		h.doubt.formula = h.doubt.formula || token.Kind == prose.Maths && h.mode != flowing
		return // its pieces are cut by chance, so they must not count towards the limit
	case prose.Address, prose.Identifier:
		if h.mode != flowing {
			h.doubt.technical++
		}
	case prose.Mark:
		h.doubt.formula = h.doubt.formula || h.text[token.Start] == '=' && h.mode != flowing
		h.doubt.introduced = h.doubt.introduced || h.line.introduces && h.mode == weighing
	}
	if h.doubt.held && h.fault.Kind == "" && h.overdue(token.End) {
		h.endDoubt()
	}
}

// takeCode lets code flow unless words before it are in doubt. Inline code does not start an answer.
func (h *hearing) takeCode() {
	if h.doubt.held && h.scanner.InBlock() && !h.scanner.InJSON() {
		if h.doubt.count > 0 {
			h.endDoubt()
		}
		if h.fault.Kind == "" {
			h.release()
			h.doubt.forget()
		}
	}
}

// release clears all that has been heard.
func (h *hearing) release() {
	h.doubt.held, h.begun, h.frame.pending = false, true, false
}

// condemn records a fault at the start of what is held.
func (h *hearing) condemn(found detect.Language) {
	h.fault = Fault{Kind: Drift, Found: found, Offset: h.doubt.start}
	if !h.good || !h.begun {
		h.fault.Kind = WrongStart
	}
}
