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
	over  bool // whether the wanted script has been seen
	words int  // in Latin letters, in sentences that had no excuse
	gaps  int  // places where words seem to be missing
	// pause is set if the last token was punctuation that a word should follow.
	pause    bool
	lastWord prose.Span
}

// The bars are high enough for a bare list of names or a line of data to pass.
const (
	absentWords = 10
	absentGaps  = 4
	// absentPhrase is how many words that are neither names nor function words make a sentence count.
	absentPhrase = 3
)

func (a *absence) follow(text string, token prose.Span, l *line, w *wanted) {
	if !l.inValue && !l.table && a.isGap(text, token, l) {
		a.gaps++
	}
	c := text[token.Start]
	a.pause = token.Kind == prose.Mark && strings.IndexByte(",.!?:(", c) >= 0 || c == '*' && a.pause
	if token.Kind == prose.Word && token.Script == detect.Latin {
		a.lastWord = token
	}
	a.over = token.Kind == prose.Word && w.scripts.has(token.Script)
}

// isGap reports whether words seem to be missing before the token: it is a comma or a full stop
// that follows no word, ends an empty list item or paragraph, or is a term right after itself.
func (a *absence) isGap(text string, token prose.Span, l *line) bool {
	switch c := text[token.Start]; token.Kind {
	case prose.Mark:
		adrift := !l.hasText || a.pause && (token.Start > l.end || c == ',' && text[l.end-1] == '(')
		return adrift && (c == ',' || c == '.' && !l.ending)
	case prose.Break:
		return !l.hasText && (l.end > 0 && strings.IndexByte("*-.", text[l.end-1]) >= 0 || strings.HasSuffix(text[:token.Start], "\n\n\n"))
	}
	return token.Kind == prose.Word && token.Script == detect.Latin && token.End-token.Start > 1 &&
		a.lastWord.End == l.end && token.In(text) == a.lastWord.In(text) && hasCapital(token.In(text))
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
	if a.words >= absentWords || a.gaps >= absentGaps {
		h.condemn(detect.Unknown)
	}
}
