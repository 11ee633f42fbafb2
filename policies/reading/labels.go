package reading

import (
	"encoding/json"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/internal/wire"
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

// cutLabel reads "Label: rest", "[label] rest", or a heading that is a label.
func (s *session) cutLabel(content string) (f field, rest string, ok bool) {
	name, rest := splitLabel(content)
	name, _, _ = strings.Cut(name, "(")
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

func splitLabel(content string) (name, rest string) {
	head, closer := content[:min(len(content), longestLabel)], "]"
	if strings.HasPrefix(head, "【") {
		closer = "】"
	}
	if (head[0] == '[' || closer != "]") && strings.Contains(head, closer) {
		name, rest, _ = strings.Cut(content, closer)
		return name, strings.TrimLeft(rest, ":： ")
	}
	if at, width := prose.IndexColon(head); at >= 0 {
		return content[:at], strings.TrimLeft(content[at+width:], "* \t")
	}
	if head == content && (content[0] == '#' || content[0] == '=' || strings.HasPrefix(content, "**") || strings.HasPrefix(content, "--")) {
		return content, ""
	}
	return "", ""
}

// labelOf returns what a name labels, if it consists of labels and figures alone. Of several
// labels the last counts, as in "user question", unless one is for material. A question's label
// may have a few function words too, and an owner, as in "the guest's question is".
func (s *session) labelOf(name string) label {
	if name == "" {
		return label{}
	}
	s.scratch = phrase.Fold(s.scratch[:0], name)
	var buffer [8]phrase.Match[label]
	var found label
	covered, others := 0, 0
	for _, match := range s.labelFinder.Find(buffer[:0], s.scratch) {
		others += lengthOf(s.scratch[min(covered, match.Start):match.Start])
		if match.End > covered && found.kind != pack.MaterialLabel || match.End == covered && match.Value.speaker == detect.English {
			found = match.Value
		}
		covered = max(covered, match.End)
	}
	if len(s.scratch)-covered > len(" a ") { // as in "Document B"
		others += lengthOf(s.scratch[covered:])
	}
	if others > 0 && (found.kind != pack.QuestionLabel || others > min(orderReach, s.lexiconOf[found.speaker].functionWords(s.scratch))+points(strings.ContainsAny(name, "'’"), 1)) {
		return label{}
	}
	return found
}

// layOutJSON reads a message that is one JSON object. In a user's, the string under a question's
// key is their own and the others are material; it reports false if there is no such key.
// In the system's, any string may be a rule.
func (s *session) layOutJSON(text string, role wire.Role) bool {
	const blanks = " \t\r\n"
	if trimmed := strings.TrimSpace(text); !strings.HasPrefix(trimmed, "{") || !strings.HasSuffix(trimmed, "}") {
		return false
	}
	found := false
	for span := range prose.Spans(text) {
		if span.Kind != prose.Value {
			continue
		}
		key := strings.TrimRight(text[max(0, span.Start-longestLabel):span.Start], `":`+blanks)
		key = key[strings.LastIndexByte(key, '"')+1:]
		switch name := s.labelOf(key); {
		case role == wire.System && s.isLanguageKey(key):
			s.addLine(key+": "+span.In(text), field{})
		case name.kind == pack.QuestionLabel:
			s.layOutLines(unescape(span.In(text)), s.layout.newField(asked, name.speaker, true))
			found = true
		case role == wire.System && name.kind != pack.MaterialLabel:
			s.layOutLines(unescape(span.In(text)), field{})
			found = true
		default:
			s.layout.addMaterial(span.In(text))
		}
	}
	return found
}

// unescape leaves a malformed string as it is.
func unescape(value string) string {
	if strings.Contains(value, `\`) {
		_ = json.Unmarshal([]byte(`"`+value+`"`), &value)
	}
	return value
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

// addSettingElement reads a line such as "<output_language>de</output_language>", and reports whether it is one.
func (s *session) addSettingElement(content string, f field) bool {
	if content[0] != '<' || len(content) > window {
		return false
	}
	name := tagName(content[1:])
	value, closed := strings.CutSuffix(strings.TrimPrefix(content, "<"+name+">"), "</"+name+">")
	if !closed || !s.isName(value) || !s.isLanguageKey(name) {
		return false
	}
	s.addLine(name+": "+value, f)
	return true
}
