package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// strayEnglish finds an English function word that has slipped into a sentence. Other words in
// Latin letters cannot be told from the terms and loanwords that right answers are full of.
func (h *hearing) strayEnglish(words []word, from, to int) detect.Language {
	const longestSlip = 4 // a longer run is an idiom or a message, unless it is drift
	run := words[from:to]
	if h.changesScript(run[0]) {
		return detect.English
	}
	slip, found := h.slipIn(run)
	switch {
	case !found || len(run) > longestSlip:
	case slices.ContainsFunc(run, func(w word) bool { return w.isName(h.text) }):
	case hasCapital(run[0].In(h.text)) && !strings.HasPrefix(h.text[run[0].End:], ","):
	case h.wanted.watchesEnglish && !h.standsAlone(words, from, to, slip):
	case !h.isAskedAbout(slip.In(h.text)):
		return detect.English
	}
	return detect.Unknown
}

// changesScript reports whether a Cyrillic word goes on in Latin letters.
func (h *hearing) changesScript(w word) bool {
	before, _ := utf8.DecodeLastRuneInString(h.text[:w.Start])
	return detect.ScriptOf(before) == detect.Cyrillic && w.End-w.Start >= shortestAlarm && !hasCapital(w.In(h.text))
}

// slipIn returns the word that gives a run away: a function word that is no keyword, with only
// other function words before it. A short one counts only alone, and only in another script.
func (h *hearing) slipIn(run []word) (word, bool) {
	const long = 5
	for _, w := range run {
		text := w.In(h.text)
		if !h.isEnglishOnly(h.panel.speakersOf(text)) {
			break
		}
		alone := len(run) == 1 && len(text) >= shortestAlarm && !h.wanted.watchesEnglish
		if (len(text) >= long || alone) && !prose.IsKeyword(strings.ToLower(text)) {
			return w, true
		}
	}
	return word{}, false
}

// standsAlone reports whether a slip in the wanted language's own script is clearly English,
// and is not part of an English phrase.
func (h *hearing) standsAlone(words []word, from, to int, slip word) bool {
	return h.leadIn(slip, detect.English) >= releaseLead &&
		(from == 0 || !h.isEnglishNeighbour(words[from-1])) && (to == len(words) || !h.isEnglishNeighbour(words[to]))
}

func (h *hearing) isEnglishNeighbour(w word) bool {
	return w.Script == detect.Latin && !h.panel.speakersOf(w.In(h.text)).meets(h.wanted.set) && h.leadIn(w, detect.English) > 0
}

// isAskedAbout reports whether the request is about English, or brings up the word.
func (h *hearing) isAskedAbout(text string) bool {
	r := h.reading
	inEnglish := r.Instruction == detect.English || r.Context == detect.English
	return slices.Contains(r.Discussed, detect.English) || !inEnglish && h.request.holds(text[1:], userRole)
}

// looksEnglish reports whether a word could well be English rather than the wanted language.
func (h *hearing) looksEnglish(w word) bool {
	const clearlyNot = 3
	if speakers := h.panel.speakersOf(w.In(h.text)); speakers.has(detect.English) || speakers.meets(h.wanted.set) {
		return speakers.has(detect.English)
	}
	return h.leadIn(w, detect.English) > -clearlyNot
}

// leadIn returns the nats by which a word favours a language over the wanted ones.
func (h *hearing) leadIn(w word, l detect.Language) float64 {
	var s detect.Scorer
	s.AddWord(w.In(h.text))
	return s.Versus(l, h.wanted.best(&s))
}
