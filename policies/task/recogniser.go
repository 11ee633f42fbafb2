package task

import (
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// A Recogniser recognises tasks. It is safe for concurrent use.
type Recogniser struct {
	*vocabulary
}

// NewRecogniser returns a recogniser that knows the library's languages.
func NewRecogniser(library *pack.Library) *Recogniser {
	return &Recogniser{vocabulary: newVocabulary(library)}
}

// Recognise returns the task of the conversation that was read.
func (r *Recogniser) Recognise(read *reading.Reading, given reading.Task) Request {
	if given == "" {
		given = read.Task
	}
	return Request{Task: given, Instruction: read.Instruction, Language: read.Context}
}
