package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// standingDemand returns what earlier turns ask of this one.
func (s *session) standingDemand(r *Reading, t *turn) demand {
	none := demand{refused: t.demand.refused, evidence: t.demand.evidence}
	if t.cues.Has(pack.Mirror) {
		return none
	}
	answered := s.answerAt(t.first - 1)
	kept := s.keptLanguage(t, r.Expected, answered)
	wentBack := answered != detect.Unknown && answered == r.Expected
	passing, standing := s.findPrecedent(t.first, kept, wentBack)
	if passing.cues.Has(pack.Once) || passing.asks() && passing.accepts(none.refused) {
		passing = precedent{}
	}
	continues := r.Rule == ByEarlierTurn || !t.hasMaterial && (t.length <= briefRequest && !t.question || t.cues.Has(pack.Rework))
	switch {
	case passing.speaks() && continues, passing.asks() && passing.latest && passing.translates() && (!t.addresses || t.hasMaterial && !t.question):
		if passing.asks() && (passing.commissions || r.Rule != ByEarlierTurn) {
			return passing.inDoubt()
		}
		return passing.demand
	case standing.speaks():
		if wentBack && standing.asks() && !standing.latest && differs(standing.Language, answered) {
			if standing.contested || s.withdrawal(standing.last, t.first) != 0 {
				return none
			}
			return standing.inDoubt() // withdrawn in words that no pack lists, or forgotten
		}
		return s.unlessWithdrawn(r, t, &standing, none)
	case kept != detect.Unknown:
		s.allowKept(r, t, kept)
	case !passing.asks() || passing.accepts(r.Expected):
	case passing.commissions:
		r.Discussed = with(r.Discussed, passing.Language)
	case s.lastLanguageOf(wire.Assistant, passing.last, t.first) != r.Expected:
		return passing.inDoubt() // nothing shows yet whether it was meant to stand
	}
	return none
}

func (p *precedent) inDoubt() demand { return demand{open: AnyUnclearMention, evidence: p.evidence} }

// unlessWithdrawn returns a standing demand if nothing since has touched on it.
func (s *session) unlessWithdrawn(r *Reading, t *turn, standing *precedent, none demand) demand {
	if none.refused != detect.Unknown && (standing.accepts(none.refused) || !standing.asks()) {
		return none
	}
	withdraws := t.withdraws
	if withdraws == 0 {
		withdraws = s.withdrawal(standing.last, t.first)
	}
	names := func(language detect.Language) bool {
		return standing.asks() && slices.ContainsFunc(t.named, func(l detect.Language) bool { return sameSpeech(l, language) })
	}
	switch {
	case withdraws.Has(pack.Translate | pack.LanguageWord | pack.Reply), withdraws != 0 && names(r.Instruction):
		return none
	case standing.asks() && !standing.translates() && sameSpeech(t.demand.doubted, r.Instruction) && t.demand.subjectWords <= orderReach:
		return none // "actually, I prefer English"
	case withdraws != 0, names(r.Instruction), names(standing.Language):
		return standing.inDoubt()
	}
	return standing.demand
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
		if x.voice < 0 || !x.cues.Has(pack.Withdraw) {
			continue
		}
		if x.cues.Has(pack.Translate|pack.LanguageWord) || x.isBrief() || x.cues.Has(pack.Reply) && x.length < 2*briefRequest {
			return x.cues
		}
	}
	return 0
}
