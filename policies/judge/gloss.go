package judge

import (
	"slices"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// glossReach is how many bytes after a cited word its gloss may start: a few words, as in
// "is written X, which means ...".
const glossReach = 64

// A reprieve is a stray word's fault, put off while its sentence may yet explain the word.
type reprieve struct {
	fault Fault
	word  prose.Span
}

func (r *reprieve) pending() bool { return r.fault.Kind != "" }

// followReprieve takes a token after the word. Quoting or bracketing anything withdraws the fault.
func (h *hearing) followReprieve(token prose.Span) {
	switch r := &h.reprieve; {
	case token.Start > r.word.End+glossReach:
		h.endReprieve()
	case token.Kind == prose.Word && h.line.setsApart():
		h.mentioned.add(r.word.Script)
		*r = reprieve{}
	}
}

// endReprieve records the fault that was put off, if any. It comes before any other.
func (h *hearing) endReprieve() {
	if h.reprieve.pending() {
		h.fault, h.reprieve = h.reprieve.fault, reprieve{}
	}
}

// isGlued reports whether a span touches a letter of a wanted script.
func (h *hearing) isGlued(span prose.Span) bool {
	before, _ := utf8.DecodeLastRuneInString(h.text[:span.Start])
	after, _ := utf8.DecodeRuneInString(h.text[span.End:max(span.End, h.line.end)])
	return h.wanted.scripts.has(detect.ScriptOf(before)) || h.wanted.scripts.has(detect.ScriptOf(after))
}

// appendOwn appends the writer's own words: those that are not set apart and, in a sentence
// that uses a wanted script, are no foreign term with its gloss.
func (h *hearing) appendOwn(own, words []word) []word {
	const longestTerm = 24 // bytes
	mixed := slices.ContainsFunc(words, func(w word) bool { return !w.apart && h.wanted.scripts.has(w.Script) })
	for i, w := range words {
		if !w.apart {
			own = append(own, w)
			continue
		}
		if !mixed || i == 0 || words[i-1].apart || !h.wanted.scripts.has(w.Script) {
			continue
		}
		for n, end := len(own)-1, words[i-1].End; n >= 0; n-- {
			if term := own[n]; term.End != end || h.wanted.scripts.has(term.Script) || words[i-1].End-term.Start > longestTerm {
				break
			}
			own, end = own[:n], own[n].Start
		}
	}
	return own
}

// isGloss reports whether words that follow a foreign sentence put it in the wanted language.
func (h *hearing) isGloss(words []word) bool {
	var s detect.Scorer
	for _, w := range words {
		if !w.apart {
			return false
		}
		s.AddWord(w.In(h.text))
	}
	best := h.wanted.best(&s)
	return s.LettersIn(best.Script())*2 >= s.Letters() && h.lead(&s) >= 0
}
