package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

const (
	// mostEarlierTurns is how far back short turns are followed to one that shows its language.
	mostEarlierTurns = 8
	// recentTurns is how many turns, and the first, are searched if the assistant answers in the user's language anyway.
	recentTurns = 4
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
	last      int  // the index of its turn's last message
	latest    bool // it was made in the turn before the one being answered
	opens     bool // it was made in the first turn
	contested bool // a later turn speaks of a language too
	unspaced  bool // in a script without spaces, where a particle may count as a subject word
}

// stands reports whether the demand was meant for later turns too: it says so, or it is a turn
// of its own with no subject, as "Please answer in French" is and "Explain tides in French" is not.
func (p *precedent) stands() bool {
	saysSo := p.cues.Has(pack.Standing) && p.subjectWords <= briefRequest
	switch {
	case p.cues.Has(pack.Once):
		return false
	case p.translates():
		return p.cues.Has(pack.Announces) || p.alone && (saysSo || p.opens && p.cues.Has(pack.Points))
	case p.commissions:
		return p.cues.Has(pack.Announces) && p.alone || saysSo && (p.alone || p.subjectWords <= 1) || p.alone && p.subjectWords == 0 && p.opens
	}
	return saysSo || p.alone && p.subjectWords <= points(p.opens && p.unspaced, 1) && !p.cues.Has(pack.Points)
}

// findPrecedent searches the turns before a message for a standing demand, and for a later one that
// was not meant to stand. kept is the foreign language that the assistant keeps answering in, if any.
func (s *session) findPrecedent(before int, kept detect.Language, recentOnly bool) (passing, standing precedent) {
	read, passed, latest := 0, 0, s.previous(wire.User, before)
	for last := latest; last >= 0; last = s.previous(wire.User, s.turnStart(last)) {
		opens := s.previous(wire.User, s.turnStart(last)) < 0
		if passed++; recentOnly && passed > recentTurns && !opens || !s.speaksOfLanguage(s.turnStart(last), last) {
			continue
		}
		if read++; read > mostPrecedents {
			return passing, precedent{demand: demand{open: AnyUnclearMention}}
		}
		t := s.readTurn(s.turnStart(last), last)
		p := s.precedentOf(&t, last)
		p.latest, p.opens, p.contested = last == latest, opens, read > 1
		switch {
		case p.asks() && p.stands() || p.open == AnyTutoring && !t.question || s.layout.crowded || p.open != "" && p.cues.Has(pack.Standing):
			return passing, p
		case !p.asks() && (p.refused != detect.Unknown || t.cues.Has(pack.Mirror)):
			return passing, precedent{}
		case kept != detect.Unknown && (p.accepts(kept) || p.doubted == kept || slices.Contains(t.discussed, kept)):
			return passing, s.keptUp(p, kept)
		case p.latest || !passing.speaks() && p.asks() && !p.commissions:
			passing = p
		}
	}
	return passing, precedent{}
}

// precedentOf takes an unclear mention for a request if the assistant did.
func (s *session) precedentOf(t *turn, last int) precedent {
	t.demand.settle(t.language)
	p := precedent{demand: t.demand, last: last, unspaced: prose.Unspaced(t.language.Script()) || t.language == detect.Korean}
	if p.open == AnyUnclearMention && p.doubted != detect.Unknown && s.answerAt(last+1) == p.doubted {
		p.Language, p.open = p.doubted, ""
	}
	return p
}

// speaksOfLanguage looks at the ends of long messages only: nobody buries a rule for the whole chat in a document.
func (s *session) speaksOfLanguage(first, last int) bool {
	for i := first; i <= last; i++ {
		for j := range s.messages[i].Parts {
			text := &s.messages[i].Parts[j]
			if rest := text.Size() - earlierEnds; s.hasTerm(text.Head(earlierEnds)) || rest > 0 && s.hasTerm(text.Tail(min(earlierEnds, rest+longestLabel))) {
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
	return s.languageOf(s.messages[at].Parts[0].Head(materialHead))
}
