package task

import (
	"strings"

	"glossa/policies/pack"
)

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
