package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/wire"
)

// names reports whether the user or the app names a language in a way that could be a request for it.
// A model seldom slips into a language that happens to be named, so no wording need be understood.
func (r *Reading) names(language detect.Language) bool {
	if r.reader == nil || slices.Contains(r.dismissed, language) {
		return false
	}
	s := r.reader.open(r)
	defer s.close()
	for index := range s.messages {
		role := s.messages[index].Role
		if role != wire.User && role != wire.System || !s.hasName(index, language, r.Instruction) {
			continue
		}
		if language != detect.English || s.mayAskForEnglish(index, r.Instruction) {
			return true
		}
	}
	return false
}

// hasName searches a whole message. A dictionary's name counts only in the user's own language.
func (s *session) hasName(index int, language, own detect.Language) bool {
	s.terms = s.termFinder.Find(s.terms[:0], s.fold(s.messages[index].Text()))
	return slices.ContainsFunc(s.terms, func(t phrase.Match[term]) bool {
		isFamiliar := !t.Value.unlisted || alike(t.Value.speaker, own)
		return t.Value.cue == 0 && sameSpeech(t.Value.Language, language) && isFamiliar
	})
}

// mayAskForEnglish leaves out the documents that name English in passing, since English is the usual slip.
func (s *session) mayAskForEnglish(index int, own detect.Language) bool {
	if s.lexiconOf[own] == nil {
		return true
	}
	var o orders
	s.readOrders(&o, index)
	return s.mentionsRead > mostMentions || slices.ContainsFunc(o.mentions, func(m mention) bool {
		return m.Language == detect.English &&
			(m.use > part || m.use != refused && m.use != source && m.otherWords <= longestRequest)
	})
}
