package judge

import (
	"slices"
	"strings"

	"glossa/internal/prose"
)

// The names that say who reads a field. They are the words of programs, whatever the answer's language.
var (
	machineFields = strings.Fields("html code pre script style svg diff command function invoke " +
		"query queries sql path thought thoughts thinking reasoning action observation")
	userFields  = strings.Fields("answer response reply text message question summary result")
	titleFields = strings.Fields("title caption subject heading headline topic tags keywords")
	// agentLabels start the lines of an agent's scratch pad, as in "Thought: I need to search".
	agentLabels = strings.Fields("Thought Action Observation")
)

// fields follows the named parts of a structured answer: the keys of JSON, elements, and an agent's labels.
type fields struct {
	seen     bool   // whether the answer has any
	name     string // of the current one
	hasTitle bool
	// isForMachine is set while the text is not for the user, and is not judged.
	isForMachine bool

	element string // the open element whose content is for a machine
	label   bool   // whether the current field is an agent's label
}

// follow takes a token before the line does. It reports whether the line so far was a label.
func (f *fields) follow(text string, t token, l *line) (wasLabel bool) {
	switch {
	case t.Kind == prose.ValueStart:
		f.seen = true
	case t.Kind == prose.Markup && t.text[0] == '"':
		f.enter(strings.Trim(t.text, `"`))
		f.isForMachine = f.element != "" || hasWordOf(f.name, machineFields)
	case t.Kind == prose.Markup && t.text[0] == '<':
		f.followTag(t.text, !l.hasText)
	case t.Kind == prose.Break && f.element == "" && !f.label:
		f.isForMachine = f.isForMachine && l.hasText && strings.ContainsAny(text[l.end-1:l.end], `[,"`)
	case t.text == ":" && l.hasText && !l.inValue && f.element == "":
		return f.followLabel(text[l.start:t.Start])
	}
	return false
}

func (f *fields) enter(name string) {
	f.seen, f.name = true, name
	f.hasTitle = f.hasTitle || hasWordOf(name, titleFields)
}

// followTag takes an element's tag. A tool is named like read_file, and all within it is for a machine
// but for elements that are named for the user.
func (f *fields) followTag(tag string, startsLine bool) {
	rest, closes := strings.CutPrefix(tag[1:], "/")
	name := rest[:max(0, strings.IndexAny(rest, " =>"))]
	switch {
	case closes:
		if name == f.element {
			f.element = ""
		}
		f.isForMachine, f.name = f.element != "", ""
	case strings.HasSuffix(tag, "/>") || strings.HasPrefix(name, "|"):
	case f.element != "":
		f.isForMachine = !strings.Contains(f.element, "_") || !slices.Contains(userFields, name)
	case startsLine:
		f.enter(name)
		f.isForMachine = hasWordOf(name, machineFields) || strings.Contains(name, "_") && !hasWordOf(name, userFields)
		if f.isForMachine {
			f.element = name
		}
	}
}

// followLabel takes the text before a colon at the start of a line. An agent's field lasts until the next label.
func (f *fields) followLabel(label string) bool {
	const longest = len("Helpful Answer")
	if len(label) > longest {
		return false
	}
	first, _, _ := strings.Cut(label, " ")
	wasAgent := f.label
	f.label = slices.Contains(agentLabels, first)
	if f.label || wasAgent {
		f.isForMachine = f.label
	}
	return f.label || wasAgent
}

// hasWordOf reports whether a name such as search_query or chatTitle ends in one of the words.
func hasWordOf(name string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return len(name) >= len(word) && strings.EqualFold(name[len(name)-len(word):], word)
	})
}
