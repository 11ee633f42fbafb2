package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/scan"
)

const (
	// probeBytes is enough to see that a line goes on in a language already known.
	probeBytes = 40
	// probeLead is how far, in nats, a probe may trail. A scrap of a few words often leans to a neighbour.
	probeLead = -2
)

// readAsPlain is the short way through the commonest long turn: a few paragraphs in one language
// that name none and introduce nothing. Only its first and last sentences need a close look.
// It reports false, having changed nothing, for any other turn.
func (s *session) readAsPlain() bool {
	lines := s.layout.lines
	if len(lines) < 2 || len(lines) > 2*endLines || len(s.sentences) > 0 || s.layout.material != "" {
		return false
	}
	size := 0
	for i := range lines {
		l := &lines[i]
		if size += len(l.text); l.hasTerm || l.resuming || l.zone != open || l.field != lines[0].field || introduces(l.text) {
			return false
		}
	}
	if size < 3*window {
		return false
	}
	before := s.layout.technical
	first, last := &lines[0], &lines[len(lines)-1]
	s.readSentences(first, headOf(first.text, window), true, false)
	s.readSentences(last, tailOf(last.text, window), false, true)
	if !s.isOneVoice() {
		s.sentences, s.mentions, s.folded, s.layout.technical = s.sentences[:0], s.mentions[:0], s.folded[:0], before
		return false
	}
	for i := range s.sentences {
		s.sentences[i].size = size / len(s.sentences)
	}
	return true
}

// mayIntroduce holds the marks that do, and the first bytes of all others.
var mayIntroduce = scan.Bytes(":\"`([{_=\xC2\xE2\xE3\xEF")

// introduces reports a colon, a bracket or a quotation mark, after which another voice may speak.
func introduces(text string) bool {
	for i := mayIntroduce.Skip(text, 0); i < len(text); i = mayIntroduce.Skip(text, i+1) {
		if end := prose.KanaEnd(text, i); end > i {
			i = end - 1
		} else if !prose.StartsWithStop(text[i:]) && !strings.HasPrefix(text[i:], "’") {
			return true
		}
	}
	return false
}

// isOneVoice reports whether the sentences read so far, and both ends of every line, are in one language.
func (s *session) isOneVoice() bool {
	if len(s.sentences) < 2 || !s.sentences[0].guess.sure() {
		return false
	}
	language := s.sentences[0].guess.language
	for i := range s.sentences {
		if s.sentences[i].guess.language != language {
			return false
		}
	}
	for i, l := range s.layout.lines {
		if i > 0 && !s.goesOn(headOf(l.text, probeBytes), language) || i < len(s.layout.lines)-1 && !s.goesOn(tailOf(l.text, probeBytes), language) {
			return false
		}
	}
	return true
}

func (s *session) goesOn(probe string, language detect.Language) bool {
	s.scorer.Reset()
	s.scorer.Add(probe)
	own := s.scorer.LettersIn(language.Script())
	if language == detect.Japanese {
		own += s.scorer.LettersIn(detect.Han)
	}
	return own == s.scorer.Letters() && s.scorer.Margin(language) > probeLead
}
