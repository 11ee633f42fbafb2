package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/scan"
	"glossa/policies/pack"
)

// A zone says whose words a line holds, going by the layout alone.
type zone uint8

const (
	open      zone = iota // nothing marks it
	asked                 // under a question label or tag
	labelled              // under a material label, whose end we can only guess
	chatUser              // a user's turn in an embedded chat
	chatOther             // an assistant's turn in one
)

// A field is a run of lines under one label or tag.
type field struct {
	zone    zone
	number  int             // counts up through the turn
	speaker detect.Language // of the label
	tagged  bool
}

// A line is one line of a turn that is neither code nor inside a material tag.
type line struct {
	field
	text     string
	message  int
	hasTerm  bool // it holds a language's name or the word "language"
	resuming bool // it is the first after material
}

// A layout is the structure of one turn.
type layout struct {
	lines    []line
	material string // the longest text that is marked as material
	fields   int
	// crowded is set if lines with names in them had to be left unread.
	crowded bool
	// technical is set if there is code, or a line that reads as a program's output.
	technical bool

	message    int
	resuming   bool
	failedTags int
}

// A turn keeps its first and last lines, and those in between that name a language or ask.
const (
	edgeLines    = 16
	notableLines = 64
	mostLines    = 2 * (2*edgeLines + notableLines)
)

// longestCodeLine is in bytes. A longer line is taken for a paragraph, and its ends get a closer look.
const longestCodeLine = 2 * window

// layOut adds one text of a message to the layout.
func (s *session) layOut(text string, outer field) {
	for {
		before, tag, inside, after := s.cutTagged(text, outer)
		s.layOutLines(before, outer)
		switch tag.kind {
		case 0:
			return
		case pack.MaterialLabel, pack.AssistantLabel:
			s.layout.addMaterial(inside)
		default:
			s.layOut(inside, s.layout.newField(asked, tag.speaker, true))
		}
		text = after
	}
}

func (l *layout) newField(z zone, speaker detect.Language, tagged bool) field {
	l.fields++
	return field{z, l.fields, speaker, tagged}
}

func (l *layout) addMaterial(text string) {
	if len(text) > len(l.material) {
		l.material = text
	}
	l.resuming = true
}

// layOutLines follows fences, labels and paragraphs.
func (s *session) layOutLines(text string, outer field) {
	current, filled, inCode := outer, false, false
	whole, lastParagraph := text, 0 // its length, once that is needed
	for text != "" {
		var raw string
		raw, text, _ = strings.Cut(text, "\n")
		content := strings.TrimSpace(raw)
		switch {
		case content == "" || isDivider(content):
			if current.zone == chatOther && lastParagraph == 0 {
				lastParagraph = len(whole) - strings.LastIndex(strings.TrimRight(whole, " \r\n"), "\n\n")
			}
			// An assistant's turn may have many paragraphs, but the template may go on after the last.
			if filled && current.zone != chatOther || current.zone == chatOther && len(text) <= lastParagraph {
				current = outer
			}
			continue
		case isFence(content):
			text = s.skipFenced(content, text)
			continue
		case inCode && raw[0] <= ' ' || len(content) < longestCodeLine && prose.IsCode(content) && !s.isSetting(content):
			inCode, s.layout.resuming, s.layout.technical = true, true, true
			continue
		case s.addSettingElement(content, current):
			continue
		case isStamp(content) && !s.hasTerm(content):
			continue
		case s.isToolReport(content):
			s.layout.addMaterial(text)
			return
		}
		current, content = s.fieldOf(raw, content, current, outer)
		filled, inCode = content != "", false
		s.addLine(content, current)
	}
}

// fieldOf returns the field that a line belongs to, and the line without its label.
func (s *session) fieldOf(raw, content string, current, outer field) (field, string) {
	next, rest, isLabelled := s.cutLabel(content)
	switch {
	case isLabelled && !outer.tagged:
		current, content = next, rest
	case !outer.tagged && (raw[0] == '#' || current.zone == asked && hasLabel(content) && s.layout.hasLinesIn(current)):
		current = outer
	case isProgramOutput(content):
		s.layout.technical = true
	}
	if current.zone == asked {
		content = unquoted(content)
	}
	return current, content
}

func (l *layout) hasLinesIn(f field) bool {
	return len(l.lines) > 0 && l.lines[len(l.lines)-1].field == f
}

// unquoted removes the marks that a template puts around the user's words.
func unquoted(content string) string {
	const marks = "\"'`“”「」«»"
	if inner := strings.Trim(content, marks); len(inner) <= len(content)-2 && !strings.ContainsAny(inner, "\"`“”「」«»") {
		return inner
	}
	return content
}

// isProgramOutput recognises "docker: no such image" and "[12:00:01] started".
func isProgramOutput(content string) bool {
	first, _, _ := strings.Cut(content[:min(len(content), longestLabel)], " ")
	return content[0] == '[' || content[0]-'0' < 10 && strings.ContainsAny(first, ":-") ||
		strings.HasSuffix(first, ":") && (content[0]-'a' < 26 || first == strings.ToUpper(first))
}

// isDanglingLabel recognises the "Answer:" with which a template ends.
func isDanglingLabel(content string) bool {
	at, width := prose.IndexColon(content)
	return len(content) < longestLabel && at+width == len(content)
}

// hasLabel recognises a line of a template that starts with a word or two and a colon.
func hasLabel(content string) bool {
	at, _ := prose.IndexColon(headOf(content, longestLabel))
	return at > 0 && strings.Count(content[:at], " ") <= 1 || isDanglingLabel(content)
}

// isStamp recognises a line that an app adds, such as "[Date: 2025-03-01]".
func isStamp(content string) bool {
	return content[0] == '[' && content[len(content)-1] == ']' && len(content) < window && strings.Contains(content, ": ")
}

var ruleMarks, underlineMarks = scan.Bytes(`-*#"'`), scan.Bytes("=_")

func isDivider(content string) bool {
	return len(content) >= 3 && ruleMarks.TrimRight(content) == "" || underlineMarks.TrimRight(content) == ""
}

func isFence(content string) bool {
	return (strings.HasPrefix(content, "```") || strings.HasPrefix(content, "~~~")) && !strings.Contains(content[3:], content[:3])
}

// skipFenced returns what follows a fenced block. One that names no programming language may hold a document.
func (s *session) skipFenced(fence, text string) string {
	inside, after, _ := strings.Cut(text, fence[:3])
	if first, _, _ := strings.Cut(strings.TrimSpace(inside), "\n"); (fence[3:] == "" || fence[3:] == "text") && !prose.IsCode(first) {
		s.layout.addMaterial(inside)
	}
	s.layout.resuming = true
	return strings.TrimLeft(after, fence[:1])
}

func (s *session) addLine(text string, f field) {
	if text == "" {
		return
	}
	l := &s.layout
	if len(l.lines) == mostLines {
		l.thin()
	}
	l.lines = append(l.lines, line{f, text, l.message, f.zone != chatOther && s.hasTerm(text), l.resuming && f.zone != labelled})
	if l.resuming = false; f.zone == labelled {
		l.addMaterial(text)
	}
}

// thin drops lines from the middle, so that a turn of any length takes bounded memory.
func (l *layout) thin() {
	kept, tail := l.lines[:edgeLines], len(l.lines)-edgeLines
	for _, candidate := range l.lines[edgeLines:tail] {
		if !candidate.hasTerm && candidate.zone != asked {
			continue
		}
		if len(kept) < edgeLines+notableLines {
			kept = append(kept, candidate)
		} else if candidate.hasTerm {
			l.crowded = true
		}
	}
	l.lines = append(kept, l.lines[tail:]...)
}
