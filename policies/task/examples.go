package task

import "glossa/policies/pack"

// hasExamples reports whether the prompt holds solved items.
func (s *session) hasExamples() bool {
	solved := s.lastField(pack.AnswerField, nil) != nil && s.count(pack.TextField) > 1
	return solved || s.count(pack.ExampleField) > 0 || s.count(pack.WordField) > 1 && s.count(pack.TextField) > 1 || s.hasLooseExamples()
}

// hasLooseExamples finds examples that "for example:" brings in, or that are written as "item -> answer".
func (s *session) hasLooseExamples() bool {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.role == instructs && x.cues.Has(pack.CueExample) && leadsIn(x.text()) {
			return true
		}
	}
	return s.shows("->", "→", "=>")
}
