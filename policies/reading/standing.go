package reading

import (
	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

const (
	// recentTurns is how many earlier turns, and the first, are searched while the model answers in
	// the user's language.
	recentTurns = 2
	// mostPrecedents is how many are searched once it does not.
	mostPrecedents = 64
	// earlierEdge is how many bytes at each end of an earlier message decide whether it is read.
	earlierEdge = 512
)

// A precedent is what the latest earlier turn that speaks of languages says of them.
type precedent struct {
	orders
	// isLatest is set if no other turn of the user's has come since.
	isLatest bool
	// answered is the language of the model's last answer.
	answered detect.Language
}

// findPrecedent searches the turns before the given one.
func (s *session) findPrecedent(before int, own detect.Language) (p precedent) {
	latest := s.previous(wire.User, before)
	if latest < 0 {
		return p
	}
	p.answered = s.languageOf(s.previous(wire.Assistant, before))
	reach := recentTurns
	if p.answered != detect.Unknown && !alike(p.answered, own) {
		reach = mostPrecedents
	}
	index := latest
	for count := 0; count <= reach && index >= 0; count++ {
		if count == reach {
			index = min(index, s.firstTurnEnd())
		}
		if s.maySpeakOfLanguage(index) {
			p.orders = orders{}
			s.readOrders(&p.orders, index)
		}
		if p.matters(own) {
			p.isLatest = index == latest
			return p
		}
		index = s.previous(wire.User, index)
	}
	p.orders = orders{}
	return p
}

// matters is false for a turn that only talks about a language.
func (p *precedent) matters(own detect.Language) bool {
	return len(p.languages(refused, conditional, unclear, ordered)) > 0 || p.teaches(own) || p.several ||
		p.cues.Has(pack.Withdraw|pack.Mirror)
}

// maySpeakOfLanguage looks at the ends of a message only: nobody buries a rule for the whole chat in a document.
func (s *session) maySpeakOfLanguage(index int) bool {
	for i := range s.messages[index].Parts {
		text := &s.messages[index].Parts[i]
		if s.termSieve.Passes(text.Head(earlierEdge)) ||
			text.Size() > earlierEdge && s.termSieve.Passes(text.Tail(earlierEdge)) {
			return true
		}
	}
	return false
}

// followPrecedent lets an earlier request stand if it was meant to, or if the model still meets it.
// A user may have withdrawn it in any words, so it is a guess, and gives way to their own language unless both hold.
func (s *session) followPrecedent(r *Reading, p *precedent, last *turn, namesAny bool) {
	m, several := p.order()
	isKept := p.answered != detect.Unknown && !alike(p.answered, r.Expected)
	switch {
	case p.teaches(r.Expected):
		r.leaveOpen(AnyTutoring, p.mentions[0].evidence)
	case several && (p.isLatest || isKept):
		r.leaveOpen(AnySeveral, Evidence{})
	case m == nil || m.Language == detect.Unknown:
	case s.stillHolds(m, p, last):
		own := r.Expected
		r.obey(m, ByStandingRequest, m.evidence)
		r.Reworks = r.Reworks || translatesInto(*m)
		if !m.isForLaterTurns() || namesAny || translatesInto(*m) || s.cuesOf(last).Has(pack.Withdraw|pack.Negation) {
			r.Also = with(r.Also, own)
		}
	case m.isForLaterTurns(), p.isLatest && !m.accepts(r.Expected) && !m.cues.Has(pack.Write|pack.Translate):
		r.leaveOpen(AnyUnclearMention, m.evidence)
	}
}

// isForLaterTurns recognises "From now on, use Thai", and an order with no subject, such as "Use Thai, please".
func (m *mention) isForLaterTurns() bool {
	return m.cues.Has(pack.Standing) && m.otherWords <= briefRequest || m.otherWords == 0 && !translatesInto(*m)
}

// stillHolds reports whether an earlier order applies to the last turn.
func (s *session) stillHolds(m *mention, p *precedent, last *turn) bool {
	isMet := m.accepts(p.answered)
	if m.isForLaterTurns() {
		return isMet || p.isLatest || p.answered == detect.Unknown
	}
	continues := last.slight || s.cuesOf(last).Has(pack.Rework) || translatesInto(*m) && s.isPasted(last)
	return isMet && (continues || !p.isLatest)
}
