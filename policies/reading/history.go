package reading

import (
	"glossa/internal/detect"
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
	// latest is set if it was made in the turn before the last.
	latest bool
	last   int // the index of that turn's last message
}

// stands reports whether the demand was meant for later turns too.
func (p *precedent) stands() bool {
	switch {
	case p.cues.Has(pack.Once):
		return false
	case p.translates():
		return p.cues.Has(pack.Announces) || p.cues.Has(pack.Standing) && p.pure
	case p.commissions:
		return p.pure && (p.cues.Has(pack.Standing) || !p.cues.Has(pack.Points) && len(p.evidence.Text) < longestLabel/2)
	}
	return p.pure || p.cues.Has(pack.Standing)
}

// findPrecedent returns the demand that bears on the turn starting at the given message:
// a standing one from any earlier turn, or any from the turn before.
func (s *session) findPrecedent(before int) (latest, standing precedent) {
	read := 0
	for last, isLatest := s.previous(wire.User, before), true; last >= 0; isLatest = false {
		first := s.turnStart(last)
		if s.speaksOfLanguage(first, last) {
			if read++; read > mostPrecedents {
				return latest, precedent{demand: demand{open: AnyUnclearMention}}
			}
			t := s.readTurn(first, last)
			p := precedent{t.demand, isLatest, last}
			if p.doubted != detect.Unknown && sameSpeech(p.doubted, t.language) {
				p.open = ""
			}
			if isLatest || !latest.asks() && latest.open == "" && p.asks() && !p.commissions {
				latest = p
			}
			if p.asks() && p.stands() || p.open == AnyTutoring || p.open != "" && p.cues.Has(pack.Standing) {
				return latest, p
			}
			if !p.asks() && (p.refused != detect.Unknown || t.cues.Has(pack.Mirror)) {
				break
			}
		}
		last = s.previous(wire.User, first)
	}
	return latest, precedent{}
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

// withdrawal returns the cues of the latest turn between two messages that may end a standing request.
func (s *session) withdrawal(after, before int) pack.Cue {
	for range mostEarlierTurns {
		last := s.previous(wire.User, before)
		if last <= after {
			break
		}
		t := s.readTurn(s.turnStart(last), last)
		if t.withdraws != 0 {
			return t.withdraws
		}
		before = t.first
	}
	return 0
}

// findWithdrawal returns the cues of a sentence such as "stop translating" or "back to normal".
func (s *session) findWithdrawal() pack.Cue {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.voice >= 0 && x.cues.Has(pack.Withdraw) && (x.cues.Has(pack.Translate|pack.LanguageWord) || lengthOf(x.words) <= briefRequest+2*points(x.cues.Has(pack.Reply), 2)) {
			return x.cues
		}
	}
	return 0
}

// lastLanguageOf returns the language of the last message of a role that lies between two others.
func (s *session) lastLanguageOf(role wire.Role, after, before int) detect.Language {
	at := s.previous(role, before)
	if at <= after || len(s.messages[at].Parts) == 0 {
		return detect.Unknown
	}
	return s.languageOf(s.messages[at].Parts[0].String())
}
