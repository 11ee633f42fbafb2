package task

import (
	"slices"
	"strings"

	"glossa/internal/wire"
)

// gather finds the last user turn and the setup: the system's turns and, where the last turn
// is a form that earlier turns have filled in too, the first of those.
func (s *session) gather(messages []wire.Message) bool {
	if n := len(messages); n > 0 && messages[n-1].Role == wire.Assistant {
		messages, s.unusual = messages[:n-1], true
	}
	if len(messages) == 0 || messages[len(messages)-1].Role == wire.Tool {
		return false
	}
	last, earlier := &messages[len(messages)-1], messages[:len(messages)-1]
	s.unusual = s.unusual || last.Media
	s.earlierAnswers = slices.ContainsFunc(earlier, func(m wire.Message) bool { return m.Role == wire.Assistant })
	s.last.text, s.setup.setup = textOf(last, ""), true
	const mostSystemTurns = 4
	for i := 0; i < min(len(earlier), mostSystemTurns) && earlier[i].Role == wire.System; i++ {
		s.setup.text = textOf(&earlier[i], s.setup.text)
	}
	if s.setup.text == "" && s.earlierAnswers && earlier[0].Role == wire.User && s.startsWithHead(&s.last) {
		s.setup.text = textOf(&earlier[0], "")
	}
	return true
}

func (s *session) startsWithHead(t *turn) bool {
	line, _, _ := strings.Cut(t.text[:min(len(t.text), longestHead)], "\n")
	before, _, ok := s.cutHead(span{t, 0, len(line)}, true)
	return ok && before.end == 0
}

// textOf appends a message's parts to text, each on a line of its own.
func textOf(m *wire.Message, text string) string {
	if len(m.Parts) == 1 && text == "" {
		return m.Parts[0].String()
	}
	parts := []string{text}
	for i := range m.Parts {
		parts = append(parts, m.Parts[i].String())
	}
	return strings.Join(parts, "\n")
}
