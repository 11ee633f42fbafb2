package reading

import (
	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

const (
	// mostEarlierTurns is how far back short turns are followed to one that shows its language.
	mostEarlierTurns = 8
	// mostPrecedents is how many earlier turns that speak of languages are searched for a standing request.
	mostPrecedents = 64
)

// previous returns the last message of a role before the given index, or -1.
func (s *session) previous(role wire.Role, before int) int {
	for before--; before >= 0 && s.messages[before].Role != role; {
		before--
	}
	return before
}

// earlierTurn returns the latest turn before a message whose own words show a language.
func (s *session) earlierTurn(before int) (turn, bool) {
	var fallback turn
	for range mostEarlierTurns {
		last := s.previous(wire.User, before)
		if last < 0 {
			break
		}
		t := s.readTurn(s.turnStart(last), last)
		if t.rule == AnyUnsupported || t.sure() && !t.slight && (t.addresses || t.length < documentLength) {
			return t, true
		}
		if fallback.language == detect.Unknown && t.sure() && !t.slight {
			fallback = t
		}
		before = t.first
	}
	return fallback, fallback.language != detect.Unknown
}

// A precedent is the latest demand of an earlier turn.
type precedent struct {
	demand
	last     int  // the index of its turn's last message
	latest   bool // it was made in the turn before the one being answered
	opens    bool // it was made in the first turn
	unspaced bool // in a script without spaces, where a particle may count as a subject word
}

// stands reports whether the demand was meant for later turns too: it says so, or it is a turn
// of its own with no subject, as "Please answer in French" is and "Explain tides in French" is not.
func (p *precedent) stands() bool {
	saysSo := p.cues.Has(pack.Standing) && p.subjectWords <= briefRequest
	switch {
	case p.cues.Has(pack.Once):
		return false
	case p.translates():
		return p.cues.Has(pack.Announces) || saysSo && p.alone
	case p.commissions:
		return saysSo && (p.alone || p.subjectWords <= 1) || p.alone && p.subjectWords == 0 && p.opens
	}
	return saysSo || p.alone && p.subjectWords <= points(p.opens && p.unspaced, 1) && !p.cues.Has(pack.Points)
}

// findPrecedent searches the turns before a message for a standing demand, and for a later one that was not meant to stand.
func (s *session) findPrecedent(before int) (passing, standing precedent) {
	read, latest := 0, s.previous(wire.User, before)
	for last := latest; last >= 0; last = s.previous(wire.User, s.turnStart(last)) {
		if !s.speaksOfLanguage(s.turnStart(last), last) {
			continue
		}
		if read++; read > mostPrecedents {
			return passing, precedent{demand: demand{open: AnyUnclearMention}}
		}
		t := s.readTurn(s.turnStart(last), last)
		t.demand.settle(t.language)
		p := precedent{demand: t.demand, last: last, latest: last == latest, opens: s.previous(wire.User, t.first) < 0}
		p.unspaced = prose.Unspaced(t.language.Script()) || t.language == detect.Korean
		switch {
		case p.asks() && p.stands() || p.open == AnyTutoring && !t.question || s.layout.crowded || p.open != "" && p.cues.Has(pack.Standing):
			return passing, p
		case !p.asks() && (p.refused != detect.Unknown || t.cues.Has(pack.Mirror)):
			return passing, precedent{}
		case p.latest || !passing.speaks() && p.asks() && !p.commissions:
			passing = p
		}
	}
	return passing, precedent{}
}

// speaksOfLanguage looks at the ends of long messages only: nobody buries a rule for the whole chat in a document.
func (s *session) speaksOfLanguage(first, last int) bool {
	for i := first; i <= last; i++ {
		for j := range s.messages[i].Parts {
			text := s.messages[i].Parts[j].String()
			head := headOf(text, earlierEnds)
			if s.hasTerm(head) || len(head) < len(text) && s.hasTerm(tailOf(text, min(earlierEnds, len(text)-len(head)+longestLabel))) {
				return true
			}
		}
	}
	return false
}

// lastLanguageOf returns the language of the last message of a role that lies between two others.
func (s *session) lastLanguageOf(role wire.Role, after, before int) detect.Language {
	at := s.previous(role, before)
	if at <= after || len(s.messages[at].Parts) == 0 {
		return detect.Unknown
	}
	return s.languageOf(s.messages[at].Parts[0].String())
}
