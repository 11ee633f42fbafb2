package task

import (
	"strings"
	"unicode/utf8"

	"glossa/policies/pack"
)

// A field is a labelled part of a turn, or one line of it that has no label.
type field struct {
	kind pack.TaskField
	head string
	span
}

// isList reports whether further items belong to the field.
func (f *field) isList() bool {
	return f.kind == pack.LabelsField || f.kind == pack.AnswerField && isItem(f.text())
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

// edgeBytes is how much of each end of a turn is laid out. What lies between belongs to the field
// that is open there, so a document of any length costs the same.
const edgeBytes = 3 << 10

// layOut adds the fields of a turn.
func (s *session) layOut(t *turn) {
	s.unclosed = 0
	tail := 0
	if len(t.text) > 2*edgeBytes {
		tail = len(t.text) - edgeBytes
		tail += strings.IndexByte(t.text[tail:], '\n') + 1
	}
	for at := 0; at < len(t.text); at++ {
		if at > edgeBytes && at < tail {
			s.addText(span{t, at, tail}.trimmed())
			at = tail
		}
		line, _, _ := strings.Cut(t.text[at:], "\n")
		at = s.addLine(span{t, at, at + len(line)})
	}
}

// addLine returns where the line ends, or the enclosure that it opens.
func (s *session) addLine(whole span) int {
	line := whole.trimmed()
	text := line.text()
	if end, ok := s.addEnclosure(line); ok {
		return end
	}
	if strings.Trim(text, "-=_*#") == "" {
		return whole.end
	}
	if head, kind := s.heading(text); kind != pack.NoField {
		s.fields = append(s.fields, field{kind, head, span{line.turn, line.end, line.end}})
		return whole.end
	}
	for first := true; ; first = false {
		before, next, ok := s.cutHead(line, first)
		s.addText(before.trimmed())
		if !ok {
			return whole.end
		}
		line, next.end = next.span, next.start
		s.fields = append(s.fields, next)
	}
}

// addText gives text to the open field if that takes more, and else makes it a line of its own.
func (s *session) addText(text span) {
	if text.start == text.end {
		return
	}
	if open := s.openField(text.turn); open != nil && open.start == open.end {
		open.span = text
	} else if open != nil && !s.sealed && (open.kind == pack.TextField || open.isList() && isItem(text.text())) {
		open.end = text.end
	} else {
		s.fields = append(s.fields, field{span: text})
	}
	s.sealed = false
}

func (s *session) openField(t *turn) *field {
	if last := len(s.fields) - 1; last >= 0 && s.fields[last].turn == t {
		return &s.fields[last]
	}
	return nil
}

// mostUnclosed bounds the searches for a closing mark that is not there, each of which reads to the end.
const mostUnclosed = 3

// addEnclosure takes a fenced block or an element that starts the line as one field.
func (s *session) addEnclosure(line span) (end int, ok bool) {
	opener, closer, kind := s.enclosure(line.text())
	if kind == pack.NoField || s.unclosed == mostUnclosed {
		return 0, false
	}
	start := line.start + len(opener)
	length := strings.Index(line.turn.text[start:], closer)
	if length < 0 {
		s.unclosed++
		return 0, false
	}
	inside := span{line.turn, start, start + length}.trimmed()
	if open := s.openField(line.turn); open != nil && open.start == open.end {
		open.span = inside
	} else {
		s.fields = append(s.fields, field{kind: kind, span: inside})
	}
	s.sealed = true
	return start + length + len(closer) - 1, true
}

func (s *session) enclosure(line string) (opener, closer string, kind pack.TaskField) {
	switch {
	case strings.HasPrefix(line, "```") && wordsIn(line) == 1 && !strings.Contains(line[3:], "```"):
		return line, "```", pack.TextField
	case strings.HasPrefix(line, "```"), strings.HasPrefix(line, `"""`), strings.HasPrefix(line, "'''"):
		return line[:3], line[:3], pack.TextField
	case strings.HasPrefix(line, "<<<"):
		return "<<<", ">>>", pack.TextField
	case strings.HasPrefix(line, "<"):
		if tag, _, ok := strings.Cut(line[1:min(len(line), longestHead)], ">"); ok && !strings.HasPrefix(tag, "/") {
			name, _, _ := strings.Cut(tag, " ")
			return line[:len(tag)+2], "</" + name + ">", s.kindOf(name)
		}
	}
	return "", "", pack.NoField
}

// isItem reports whether a line starts with a bullet or a number.
func isItem(line string) bool { return len(withoutBullet(line)) < len(line) }

func withoutBullet(line string) string {
	for _, bullet := range [...]string{"- ", "* ", "•", "・", "– "} {
		if rest, ok := strings.CutPrefix(line, bullet); ok {
			return strings.TrimSpace(rest)
		}
	}
	if rest := strings.TrimLeft(line, "0123456789"); len(rest) < len(line) && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
		return strings.TrimSpace(rest[1:])
	}
	return line
}
