package task

import (
	"strings"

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

func (s *session) openField(t *turn) *field {
	if last := len(s.fields) - 1; last >= 0 && s.fields[last].turn == t {
		return &s.fields[last]
	}
	return nil
}

// lastField returns the last filled field of a kind in a turn, or in any turn if t is nil.
func (s *session) lastField(kind pack.TaskField, t *turn) *field {
	for i := len(s.fields) - 1; i >= 0; i-- {
		if f := &s.fields[i]; f.kind == kind && (t == nil || f.turn == t) && !s.isBlank(f) {
			return f
		}
	}
	return nil
}

func (s *session) count(kind pack.TaskField) (n int) {
	for i := range s.fields {
		if s.fields[i].kind == kind && (kind == pack.ExampleField || s.fields[i].start < s.fields[i].end) {
			n++
		}
	}
	return n
}

// hasBlank reports whether the last turn ends in a field that is left for the answer.
func (s *session) hasBlank() bool {
	f := s.openField(&s.last)
	return f != nil && f.head != "" && s.isBlank(f)
}

// isBlank reports whether a field is left for the answer, with at most a hint at its form.
func (s *session) isBlank(f *field) bool {
	return strings.Trim(f.text(), "_?.… ") == "" || f.kind == pack.AnswerField && (f.isList() || s.wholeList(f.text()) != nil)
}
