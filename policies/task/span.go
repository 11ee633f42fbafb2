package task

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
)

// A turn is a text that is laid out.
type turn struct {
	text string
	// setup is set for what comes before the last user turn.
	setup bool
	// of is the turn that this is a head in, if it is only that.
	of *turn
	// speaker is the language of its instruction, and weight how much its most telling sentence says.
	speaker detect.Language
	weight  int
	// read counts the bytes that were read for cues, and skimmed is set if some were passed over.
	read    int
	skimmed bool
}

func (t *turn) owner() *turn {
	if t.of != nil {
		return t.of
	}
	return t
}

// A span is a stretch of one turn's text.
type span struct {
	turn       *turn
	start, end int
}

func (s span) text() string { return s.turn.text[s.start:s.end] }

func (s span) size() int { return s.end - s.start }

func (s span) first(bytes int) span { return span{s.turn, s.start, s.start + bytes} }

func (s span) last(bytes int) span { return span{s.turn, s.end - bytes, s.end} }

// trimmed returns the span without the white space at its ends.
func (s span) trimmed() span {
	text := s.text()
	inner := strings.TrimSpace(text)
	if len(inner) < len(text) {
		s.start += strings.Index(text, inner[:min(len(inner), utf8.UTFMax)])
	}
	s.end = s.start + len(inner)
	return s
}
