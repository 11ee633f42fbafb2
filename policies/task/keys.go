package task

import (
	"slices"

	"glossa/policies/pack"
)

// isKey reports whether a word names a part of a JSON answer, as "label" and "confidence" do.
func (s *session) isKey(word string) bool {
	const shortest = 3 // bytes: the head "A" is also an option
	return len(word) >= shortest && s.wantsJSON() && !s.isCommon(word) &&
		(s.kindOf(word) == pack.AnswerField || s.glance(word).Has(pack.CueMore))
}

func (s *session) wantsJSON() bool {
	return s.reading.Conversation.JSON || s.asksForJSON
}

// areKeys reports whether a list is of the keys of a JSON answer, and not of labels.
func (s *session) areKeys(list []string) bool { return slices.ContainsFunc(list, s.isKey) }
