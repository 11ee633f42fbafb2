package task

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/policies/pack"
)

const (
	// tellingCues make a request worth reading by themselves.
	tellingCues = taskCues&^pack.CueSynonym | pack.CueBare | pack.CueOne | cueTranslate
	// gateCues are all that the gate looks for. The small words that most text is full of are not among them.
	gateCues = tellingCues | pack.CueSynonym | pack.CueSimpler | pack.CueOnly | cueSentiment
)

// mayHoldTask spares plain chat the rest of the work: it has no field, and no cue for a task at
// either end of a turn. If it may, both turns are laid out, the setup first.
func (s *session) mayHoldTask() bool {
	plain := isUnmarked(s.last.text)
	if !plain {
		s.layOut(&s.last)
		s.guessHeads()
	}
	hasField := slices.ContainsFunc(s.fields, func(f field) bool { return f.kind != pack.NoField })
	if s.given == "" && s.presumed == "" && !hasField && !s.hasCueAtAnEnd(&s.setup) && !s.hasCueAtAnEnd(&s.last) {
		return false
	}
	if plain {
		s.layOut(&s.last)
	}
	own := len(s.fields)
	s.layOut(&s.setup)
	// Three reversals move the setup's fields to the front.
	slices.Reverse(s.fields[:own])
	slices.Reverse(s.fields[own:])
	slices.Reverse(s.fields)
	s.demoteOrders()
	s.demoteAnswers()
	s.headTurns = slices.Grow(s.headTurns, len(s.fields)) // Sentences point into it.
	return true
}

// isUnmarked reports quickly that what would be laid out of a text has none of the marks that a field starts with.
func isUnmarked(text string) bool {
	if len(text) > 2*edgeBytes {
		return isUnmarked(text[:edgeBytes]) && isUnmarked(text[len(text)-edgeBytes:])
	}
	if colon, _ := prose.IndexColon(text); colon >= 0 || strings.Contains(text, "=") {
		return false
	}
	for line := range strings.Lines(text) {
		switch first, _ := utf8.DecodeRuneInString(strings.TrimSpace(line)); first {
		case '#', '*', '-', '[', ']', '<', '`', '"', '\'', '【', '】', '■':
			return false
		}
	}
	return true
}

func (s *session) hasCueAtAnEnd(t *turn) bool {
	const opening, closing = 160, 96 // bytes: a sentence or two
	if len(t.text) <= opening+closing {
		return t.text != "" && s.tells(t, t.text)
	}
	return s.tells(t, t.text[:opening]) || s.tells(t, t.text[len(t.text)-closing:])
}

// tells reports whether a piece of a turn has cues that could make a task. Beside lines that may be
// options, it is enough for the setup to limit the answer.
func (s *session) tells(t *turn, text string) bool {
	mayListOptions := t.setup && strings.Count(s.last.text, "\n") > 1
	if !mayListOptions && !s.gateSieve.Passes(text) {
		return false
	}
	s.scratch = phrase.Fold(s.scratch[:0], text)
	s.glanced = s.gate.Find(s.glanced[:0], s.scratch)
	switch cues := unionOf(s.glanced); {
	case cues.Has(tellingCues), cues.Has(pack.CueSynonym) && cues.Has(pack.CueSimpler|pack.CueOnly):
		return true
	case cues.Has(pack.CueOnly) && mayListOptions:
		return true
	default:
		return hasTwoSentiments(s.glanced) && (cues.Has(pack.CueOnly) || strings.ContainsAny(text, "?？"))
	}
}

func hasTwoSentiments(matches []match) bool {
	first := slices.IndexFunc(matches, func(m match) bool { return m.Value.signals == cueSentiment })
	return first >= 0 && slices.ContainsFunc(matches[first:], func(m match) bool {
		return m.Value.signals == cueSentiment && m.Start > matches[first].Start
	})
}
