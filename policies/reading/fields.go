package reading

import (
	"glossa/internal/detect"
	"glossa/policies/pack"
)

// innerField returns the field that holds the user's words, if the rest of the turn is an app's template.
func (s *session) innerField(t *turn, own, other *voice) (field, bool) {
	question, chat := s.lastFields()
	switch {
	case chat != nil && (question == nil || question.number < chat.number):
		return chat.field, own == nil || s.isAboutChat(t, own, chat)
	case question == nil || question.isBoilerplate():
		return field{}, false
	case other == nil:
		return question.field, question.voice != 0 || s.layout.material != "" || s.hasBoilerplate(0)
	case question.speaker != question.guess.language:
		return question.field, true
	}
	// A label in the field's own language may have been pasted with it, or head the template itself.
	if question.tagged {
		return question.field, question.question || question.last || !own.best.question
	}
	return question.field, own.best.isBoilerplate() || other.best.isBoilerplate()
}

// lastFields returns the first sentence of the last question's field, and the last telling one of an embedded user.
func (s *session) lastFields() (question, chat *sentence) {
	for i := range s.sentences {
		switch x := &s.sentences[i]; {
		case x.zone == asked && (question == nil || x.field != question.field && (x.tagged || !question.tagged)):
			question = x
		case x.zone == chatUser && (chat == nil || s.isSpeech(x)):
			chat = x
		}
	}
	return question, chat
}

// isAboutChat tells an app's chore, such as a title for a chat, from a person who pasted a chat and asks about it.
func (s *session) isAboutChat(t *turn, own *voice, chat *sentence) bool {
	switch {
	case own.cues.Has(pack.Mirror|pack.Keep|pack.Chore) || chat.last && !s.hasZone(chatOther) && s.hasBoilerplate(own.best.voice):
		return true
	case own.language != chat.guess.language && chat.guess.sure():
		t.context, t.hasMaterial = chat.guess.language, true
		if awaitsAnswer := s.layout.lines[len(s.layout.lines)-1].zone == chatUser; !own.best.question && (own.language == detect.English || awaitsAnswer) {
			t.guess, t.rule = guess{}, AnyMixed
		}
	}
	return false
}

func (s *session) hasZone(z zone) bool {
	for i := range s.layout.lines {
		if s.layout.lines[i].zone == z {
			return true
		}
	}
	return false
}

func (s *session) adoptField(t *turn, chosen field) {
	around, template := t.language, t.cues
	if around == detect.Unknown || t.context != detect.Unknown && s.lexiconOf[around] == nil {
		around = t.context
	}
	s.gatherVoices(func(x *sentence) bool { return x.field == chosen })
	own, other, decided := s.ownVoice()
	if own == nil {
		t.guess, t.rule = guess{}, AnyNoWords
		return
	}
	s.adopt(t, own)
	if chosen.zone == chatUser {
		t.cues = template & pack.Chore
		if t.rule == ByOwnWords {
			t.rule = ByEmbeddedChat
		}
	}
	if !decided {
		t.guess, t.rule = guess{}, AnyMixed
	}
	if other != nil {
		t.context = other.language
	} else if around != own.language {
		t.context = around
	}
}

func (s *session) hasBoilerplate(voice int) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.voice == voice && x.isBoilerplate() {
			return true
		}
	}
	return false
}
