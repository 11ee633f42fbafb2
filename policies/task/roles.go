package task

import (
	"glossa/policies/pack"
)

// assignRoles marks the sentences that instruct. In the setup, and beside a labelled text, all do.
func (s *session) assignRoles() {
	setupHasTask := false
	for i := range s.sentences {
		x := &s.sentences[i]
		s.settleCues(x)
		setupHasTask = setupHasTask || x.turn.setup && x.cues.Has(taskCues|pack.CueBare)
		if x.role == undecided && (x.turn.setup || s.hasText || seemsToInstruct(x, setupHasTask)) {
			x.role = instructs
		}
	}
	s.asksForJSON = s.instructionCues().Has(pack.CueJSON)
}

// seemsToInstruct asks for more where the setup has set a task, since the user's turn is then likely all content.
func seemsToInstruct(x *sentence, setupHasTask bool) bool {
	text := x.text()
	asksOfLabels := x.cues.Has(cueSentiment) && x.matches[1]-x.matches[0] > 1 && endsWith(text, "?？:：")
	if setupHasTask {
		return x.cues.Has(taskCues) && (x.cues.Has(formCues|pack.CueSimpler) || leadsIn(text)) || asksOfLabels
	}
	return x.cues.Has(taskCues|extraCues|pack.CueBare|cueTranslate) || asksOfLabels ||
		x.cues.Has(pack.CueOnly) && x.cues.Has(pack.CueOne|cueSentiment) || x.cues.Has(pack.CueOne|pack.CueSimpler) && leadsIn(text) ||
		x.cues.Has(formCues) && wordsIn(text) <= 2*longestPhrase && (x.cues.Has(pack.CueOne) || wordsIn(text) <= longestPhrase)
}

// instructionCues returns all that the instruction signals.
func (s *session) instructionCues() (cues pack.TaskCue) {
	for i := range s.sentences {
		if s.sentences[i].role == instructs {
			cues |= s.sentences[i].cues
		}
	}
	return cues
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

// hasBlank reports whether the last turn ends in a field that is left for the answer.
func (s *session) hasBlank() bool {
	f := s.openField(&s.last)
	return f != nil && f.head != "" && s.isBlank(f)
}

// hasExamples reports whether the prompt holds solved items.
func (s *session) hasExamples() bool {
	solved := s.lastField(pack.AnswerField, nil) != nil && s.count(pack.TextField) > 1
	return solved || s.count(pack.ExampleField) > 0 || s.count(pack.WordField) > 1 && s.count(pack.TextField) > 1 || s.hasLooseExamples()
}

func (s *session) count(kind pack.TaskField) (n int) {
	for i := range s.fields {
		if s.fields[i].kind == kind && (kind == pack.ExampleField || s.fields[i].start < s.fields[i].end) {
			n++
		}
	}
	return n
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
