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
