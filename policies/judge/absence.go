package judge

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// absence is the evidence against an answer that has yet to use the wanted script at all.
// A model that cannot write the script gives no foreign sentence to condemn: it writes the
// language in Latin letters, or leaves the words out and keeps the punctuation.
type absence struct {
	over    bool // whether the wanted script has been seen
	words   int  // in Latin letters, in sentences that had no excuse
	orphans int  // commas and full stops that follow no word, empty list items and empty paragraphs
	// pause is set if the last token was a comma, a full stop or the start of a line.
	pause bool
}

// The bars are high enough for a bare list of names or a line of data to pass.
const (
	absentWords   = 10
	absentOrphans = 4
	// absentPhrase is how many words that are neither names nor function words make a sentence count.
	absentPhrase = 3
)

func (a *absence) follow(text string, token prose.Span, l *line, w *wanted) {
	c := text[token.Start]
	stop := token.Kind == prose.Mark && (c == ',' || c == '.' || c == '!' || c == '?')
	if stop && !l.inValue && (!l.hasText || a.pause && token.Start > l.end) && (c == ',' || !l.ending || !l.hasText) {
		a.orphans++
	}
	if token.Kind == prose.Break && !l.hasText && (l.end > 0 && strings.ContainsRune("*-.", rune(text[l.end-1])) || strings.HasSuffix(text[:token.Start], "\n\n\n")) {
		a.orphans++
	}
	a.pause = stop || c == ':' || c == '*' && a.pause
	a.over = token.Kind == prose.Word && w.scripts.has(token.Script)
}

// ruleOnAbsence weighs a sentence that was not wrong by itself, and records a fault if the script
// has been missing for too long.
func (h *hearing) ruleOnAbsence(words []word) {
	a := &h.absence
	if a.over || h.line.inValue || h.line.table || len(h.reading.Discussed) > 0 {
		return
	}
	plain := 0
	for _, w := range words {
		if text := w.In(h.text); w.Script == detect.Latin && !hasCapital(text) && h.panel.speakersOf(text) == (languageSet{}) {
			plain++
		}
	}
	if plain >= absentPhrase && !h.isList(words) && !h.isExcused(words, detect.Unknown) {
		a.words += len(words)
	}
	if a.words >= absentWords || a.orphans >= absentOrphans {
		h.condemn(detect.Unknown)
	}
}
