package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

const (
	// longestLabel is in bytes, and holds three words of any script.
	longestLabel = 56
	// mostFailedTags bounds the searches for a closing tag that is not there, each of which reads to the end.
	mostFailedTags = 6
)

// cutTagged cuts text around its first element whose name is a label. Other elements, such as
// <rules>, are seen through. Inside a question's element, only material counts.
func (s *session) cutTagged(text string, outer field) (before string, tag label, inside, after string) {
	for at := 0; s.layout.failedTags < mostFailedTags; {
		next := strings.IndexByte(text[at:], '<')
		if next < 0 {
			break
		}
		at += next + 1
		name := tagName(text[at:])
		if tag = s.labelOf(name); tag.kind == 0 || outer.tagged && tag.kind != pack.MaterialLabel {
			continue
		}
		length := strings.Index(text[at:], "</"+name+">")
		if length < 0 {
			s.layout.failedTags++
			continue
		}
		end := at + length
		// A template may speak of its tag before it uses it.
		if again := strings.LastIndex(text[at:end], "<"+name+">"); again >= 0 {
			at += again + 1
		}
		_, inside, _ = strings.Cut(text[at:end], ">")
		return text[:at-1], tag, inside, text[end+len(name)+len("</>"):]
	}
	return text, label{}, "", ""
}

func tagName(text string) string {
	end := strings.IndexAny(text[:min(len(text), longestLabel)], "> \n</")
	if end < 0 || text[end] == '<' || text[end] == '/' {
		return ""
	}
	return text[:end]
}

// cutLabel reads "Label: rest", or a heading or bracket that is a label.
func (s *session) cutLabel(content string) (f field, rest string, ok bool) {
	name := content
	if at, width := indexColon(content[:min(len(content), longestLabel)]); at >= 0 {
		name, rest = content[:at], strings.TrimLeft(content[at+width:], "* \t")
	} else if len(content) > longestLabel || !strings.ContainsAny(content[:1], "#[*=-") && !strings.HasPrefix(content, "【") || strings.HasPrefix(content, "- ") {
		return field{}, "", false
	}
	found := s.labelOf(name)
	switch found.kind {
	case pack.QuestionLabel:
		f.zone = asked
	case pack.MaterialLabel:
		f.zone = labelled
	case pack.UserLabel:
		f.zone = chatUser
	case pack.AssistantLabel:
		f.zone = chatOther
	default:
		return field{}, "", false
	}
	return s.layout.newField(f.zone, found.speaker, false), rest, true
}

func indexColon(text string) (at, width int) {
	at, wide := strings.IndexByte(text, ':'), strings.Index(text, "：")
	if wide >= 0 && (at < 0 || wide < at) {
		return wide, len("：")
	}
	return at, 1
}

// labelOf returns what a name labels, if it consists of labels and figures alone. Of several
// labels the last counts, as in "user question", unless one is for material.
func (s *session) labelOf(name string) label {
	if name == "" {
		return label{}
	}
	s.scratch = phrase.Fold(s.scratch[:0], name)
	var buffer [8]phrase.Match[label]
	var found label
	covered := 0
	for _, match := range s.labelFinder.Find(buffer[:0], s.scratch) {
		if lengthOf(s.scratch[min(covered, match.Start):match.Start]) > 0 {
			return label{}
		}
		if match.End > covered && found.kind != pack.MaterialLabel || match.End == covered && match.Value.speaker == detect.English {
			found = match.Value
		}
		covered = max(covered, match.End)
	}
	if lengthOf(s.scratch[covered:]) > 0 {
		return label{}
	}
	return found
}

// isToolReport recognises a line such as "[read_file for 'a.py'] Result:", with which agents
// hand a tool's output back in a user turn.
func (s *session) isToolReport(content string) bool {
	if content[0] != '[' || content[len(content)-1] != ':' {
		return false
	}
	name := content[strings.LastIndexByte(content, ']')+1:]
	return len(name) < min(len(content), longestLabel) && s.labelOf(name).kind == pack.MaterialLabel
}
