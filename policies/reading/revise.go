package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// reviseMentions settles what a sentence alone leaves open about a name, by the rest of the user's turn.
func (s *session) reviseMentions(t *turn, own *voice) {
	followsAnswer := s.previous(wire.Assistant, t.first) >= 0
	for i := range s.mentions {
		m := &s.mentions[i]
		x := &s.sentences[m.sentence]
		hasText := t.hasMaterial || followsAnswer || !x.last || m.cues.Has(pack.Standing|pack.Announces|pack.Points)
		switch {
		case x.voice >= 0 && &s.voices[x.voice] != own:
		case m.stance == background, m.stance == source && !m.describes && !t.hasMaterial && !m.cues.Has(pack.Translate|pack.Regardless|pack.Condition):
			m.stance = s.backgroundStance(m, own)
		case m.hasDoer && !x.leadsIn && slices.ContainsFunc(s.sentences[m.sentence:], func(x sentence) bool { return x.inquires() }):
			m.stance = unclear
		case m.stance == unclear && t.context != detect.Unknown && sameSpeech(m.Language, t.context) && !m.medium:
			m.stance = source
		case m.stance == unclear && m.medium && m.nearsClauseEnd && x.leadsIn && s.introducesOther(m):
			m.stance, m.commissions = wanted, true // "this in German: ...", whatever its verb
		case m.stance >= implied && m.stance != lesson && m.stance != refused && m.cues.Has(pack.Translate) && !hasText && x.inquires():
			m.stance = unclear // a question about translating, with nothing to translate
		}
	}
}

// backgroundStance takes "My son hates French. What can I do?" for a topic, but not
// "She reads only French. Write her a note."
func (s *session) backgroundStance(m *mention, own *voice) stance {
	asks := m.cues.Has(pack.Asks | pack.About)
	for i := m.sentence; i < len(s.sentences); i++ {
		x := &s.sentences[i]
		asks = asks || x.question || i > m.sentence && x.addresses()
		if x.commands && x.cues.Has(pack.Write) && !x.cues.Has(pack.About) {
			return unclear
		}
	}
	if !asks || own.best.commands && own.best.cues.Has(pack.Write) && !own.best.cues.Has(pack.About) {
		return unclear
	}
	return topic
}

// introducesOther reports whether the text after a mention's sentence is in another language than it names.
func (s *session) introducesOther(m *mention) bool {
	if m.sentence+1 == len(s.sentences) || m.cues.Has(pack.Negation|pack.About) {
		return false
	}
	next := s.sentences[m.sentence+1].guess
	return next.sure() && !sameSpeech(next.language, m.Language) && !detect.Neighbours(next.language, m.Language)
}

// inquires reports a question that is no polite order.
func (x *sentence) inquires() bool {
	return (x.question || x.cues.Has(pack.Asks)) && !x.cues.Has(pack.Polite)
}
