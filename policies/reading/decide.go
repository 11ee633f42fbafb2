package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// read applies the rules in their order of rank.
func (s *session) read() Reading {
	system := s.readSystem()
	t, last := turn{rule: AnyNoWords}, s.previous(wire.User, len(s.messages))
	if last >= 0 {
		t = s.readTurn(s.turnStart(last), last)
	}
	r := Reading{Task: Chat, Discussed: t.discussed}
	s.infer(&r, &t)
	if system.chat != detect.Unknown && system.chat != r.Expected && !t.question && t.length <= 2*briefRequest {
		r.Expected, r.Also, r.Rule, r.Evidence = system.chat, with(nil, r.Expected), ByEmbeddedChat, system.chatEvidence
	}
	r.Instruction = r.Expected
	r.Context = firstForeign(r.Instruction, t.context, s.lastLanguageOf(wire.Tool, last, len(s.messages)), system.context)
	r.Reworks = system.reworks || t.hasMaterial && (t.cues.Has(pack.Rework|pack.Keep) || t.demand.translates())
	t.demand.settle(r.Instruction)
	s.settleComplaint(&t, r.Instruction)
	system.settle(r.Instruction)
	s.obey(&r, &t, &system)
	if r.Reworks && r.Context == detect.Unknown {
		r.Context = r.Instruction
	}
	r.Discussed = slices.DeleteFunc(r.Discussed, func(l detect.Language) bool { return l == r.Expected })
	return r
}

// firstForeign returns the first language that differs from the user's, or else the user's if it is among them.
func firstForeign(own detect.Language, languages ...detect.Language) (found detect.Language) {
	for _, language := range languages {
		if language != detect.Unknown && language != own {
			return language
		}
		found = max(found, language)
	}
	return found
}

func (r *Reading) leaveOpen(rule Rule, evidence Evidence) {
	r.Expected, r.Also, r.Rule, r.Evidence, r.Explicit, r.Commissioned = detect.Unknown, nil, rule, evidence, false, false
}

// meet sets the language that a demand asks for, or leaves it open as the demand does.
func (r *Reading) meet(d *demand, rule Rule) {
	if d.translates() {
		r.Task = Translate
	}
	if !d.asks() {
		r.leaveOpen(d.open, d.evidence)
		return
	}
	if rule == ByRequest && d.translates() {
		rule = ByTranslation
	}
	r.Expected, r.Also, r.Rule, r.Evidence, r.Explicit = d.Language, nil, rule, d.evidence, true
	r.Commissioned = d.commissions && d.Language != r.Instruction
	if d.EitherScript {
		if isChinese(r.Instruction) {
			r.Expected = r.Instruction
		}
		r.Also = []detect.Language{otherChinese(r.Expected)}
	}
}

// obey lets requests override the inferred language.
func (s *session) obey(r *Reading, t *turn, system *brief) {
	user, rule := t.demand, ByRequest
	if system.reworks && system.asks() && !user.translates() {
		user = demand{} // the turn is text to translate
	} else if !user.speaks() {
		user, rule = s.standingDemand(r, t), ByStandingRequest
	}
	switch speaks := user.speaks(); {
	case system.conflictsWith(&user):
		r.meet(&user, rule)
		r.leaveOpen(AnyConflict, user.evidence)
	case system.asks() && (!speaks || user.EitherScript && isChinese(system.Language)):
		r.meet(&system.demand, BySystemRule)
	case speaks && (system.open != AnyTutoring || !user.asks() || user.translates()):
		r.meet(&user, rule)
		r.Reworks = r.Reworks || rule == ByStandingRequest && user.translates()
	case system.open != "":
		r.meet(&system.demand, BySystemRule)
	case user.refused != detect.Unknown && user.refused == r.Expected:
		r.leaveOpen(AnyUnclearMention, user.evidence)
	case system.refused != detect.Unknown && system.refused == r.Expected:
		r.leaveOpen(AnyUnclearMention, system.evidence)
	case t.length <= orderReach && len(t.discussed) > 0 && s.previous(wire.User, t.first) >= 0:
		r.leaveOpen(AnyUnclearMention, t.evidence) // "And Japanese?"
	default:
		r.followGivenText(t)
		r.allowNamed(t)
	}
}

// allowNamed allows for "write to my German landlord", which may well be answered in German.
func (r *Reading) allowNamed(t *turn) {
	for _, language := range t.discussed {
		if t.cues.Has(pack.Write) && r.Expected != detect.Unknown && language != r.Expected {
			r.Also = with(r.Also, language)
		}
	}
}

// asksAboutText reports a summary or a question. Any other order may be for a new version of the text.
func (t *turn) asksAboutText() bool {
	return t.cues.Has(pack.Reply|pack.About) || (t.question || t.cues.Has(pack.Asks)) && !t.cues.Has(pack.Polite|pack.Write)
}

// followGivenText handles work on a foreign text, whose result may be in that text's language.
func (r *Reading) followGivenText(t *turn) {
	if t.context == detect.Unknown || t.context == r.Instruction || r.Rule == ByEmbeddedChat {
		return
	}
	switch {
	case t.cues.Has(pack.Keep|pack.Chore) || t.cues.Has(pack.Rework) && t.cues.Has(pack.ResultOnly|pack.Mirror):
		r.Expected, r.Also, r.Rule, r.Commissioned = t.context, nil, ByGivenText, true
	case t.cues.Has(pack.Rework | pack.Mirror), t.handsOver && (!t.asksAboutText() || t.cues.Has(pack.Tutoring)):
		r.leaveOpen(AnyRework, t.evidence)
	case t.cues.Has(pack.Write) && r.Expected != detect.Unknown:
		r.Also = with(r.Also, t.context)
	}
}
