package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

const (
	// switchLead is by how many nats a short turn must differ from the earlier ones to show a change of language.
	switchLead = 7
	// documentLength is the number of words from which text that asks nothing may have been pasted.
	documentLength = 20
)

// read applies the rules in their order of rank.
func (s *session) read() Reading {
	system := s.readSystem()
	last := s.previous(wire.User, len(s.messages))
	t := turn{first: 0, rule: AnyNoWords}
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
	r.Reworks = system.reworks || t.hasMaterial && (t.cues.Has(pack.Rework) || t.demand.translates())
	if t.demand.doubted != detect.Unknown && sameSpeech(t.demand.doubted, r.Instruction) {
		t.demand.open = ""
	}
	if system.doubted != detect.Unknown && sameSpeech(system.doubted, r.Instruction) && system.open != AnyTutoring || slices.Contains(system.options, r.Instruction) {
		system.open = ""
	}
	s.obey(&r, &t, &system)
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

// infer sets the language of the user's own words, from earlier turns if the last does not tell.
func (s *session) infer(r *Reading, t *turn) {
	r.Expected, r.Also, r.Rule, r.Evidence = t.language, t.also, t.rule, t.evidence
	if t.language == detect.Unknown {
		r.Also = nil
	}
	pasted := !t.addresses && t.length >= documentLength || t.isOutput
	chore := t.cues.Has(pack.Chore|pack.Mirror|pack.Keep) && t.rule == ByOwnWords && t.context == detect.Unknown && !t.question
	if t.rule == AnyUnsupported && !t.slight || t.rule == AnyMixed || t.lead >= fullLead && !t.slight && !pasted && !chore && len(t.also) == 0 && t.length > briefRequest {
		return
	}
	var scorer detect.Scorer
	if t.scorer != nil {
		scorer = *t.scorer
	}
	earlier, found := s.earlierTurn(t.first)
	switch {
	case !found:
		if !t.sure() || t.slight && !t.showsLanguageAlone() {
			r.leaveOpen(t.reasonForDoubt(), t.evidence)
		}
	case earlier.language == t.language && !t.slight:
		r.Also = slices.DeleteFunc(r.Also, func(l detect.Language) bool { return !slices.Contains(earlier.also, l) })
	case pasted && !t.isOutput && !earlier.cues.Has(pack.Announces|pack.Points) && (earlier.question || s.previous(wire.User, t.first) != earlier.first):
		t.context = t.language
		r.leaveOpen(AnyMixed, t.evidence)
	case pasted:
		t.context, t.hasMaterial, t.cues = t.language, true, earlier.cues
		r.follow(&earlier)
	case !t.addresses && !t.slight && t.sure() && earlier.cues.Has(pack.Translate|pack.Rework) && !sameSpeech(t.language, earlier.language):
		r.leaveOpen(AnyRework, t.evidence) // perhaps the next text to work on
	case t.slight || chore || !t.sure() || sharesScript(t.language, earlier.language) && scorer.Versus(t.language, earlier.language) < t.switchLead(earlier.language):
		r.follow(&earlier)
		if !t.filler && t.sure() && r.Expected != detect.Unknown && r.Expected != t.language {
			r.Also = with(r.Also, t.language)
		}
	}
}

func (t *turn) switchLead(earlier detect.Language) float64 {
	switch {
	case isChinese(earlier) && isChinese(t.language):
		return sureLead
	case t.length < orderReach:
		return fullLead
	case t.length > briefRequest && !detect.Neighbours(earlier, t.language):
		return sureLead
	}
	return switchLead
}

// showsLanguageAlone accepts a slight turn that opens a conversation if it is a word of one language, such as a greeting.
func (t *turn) showsLanguageAlone() bool {
	return t.filler && t.language != detect.English || t.addresses && t.length > 1 && !t.language.Writes(detect.Han)
}

func (t *turn) reasonForDoubt() Rule {
	if t.rule == ByOwnWords || t.rule == ByEmbeddedChat {
		return AnyNoWords
	}
	return t.rule
}

func (r *Reading) follow(earlier *turn) {
	r.Expected, r.Also, r.Rule, r.Evidence = earlier.language, earlier.also, ByEarlierTurn, earlier.evidence
	if earlier.language == detect.Unknown {
		r.leaveOpen(earlier.rule, earlier.evidence)
	}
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
	} else if !user.asks() && user.open == "" {
		user, rule = s.standingDemand(r, t), ByStandingRequest
	}
	switch speaks := user.asks() || user.open != ""; {
	case system.asks() && user.asks() && !system.overridable && !system.accepts(user.Language) && !user.accepts(system.Language),
		system.asks() && !speaks && user.refused != detect.Unknown && system.accepts(user.refused):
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
	default:
		r.followGivenText(t)
	}
}

// standingDemand returns what earlier turns ask of this one.
func (s *session) standingDemand(r *Reading, t *turn) demand {
	none := demand{refused: t.demand.refused, evidence: t.demand.evidence}
	if t.cues.Has(pack.Mirror) {
		return none
	}
	latest, standing := s.findPrecedent(t.first)
	continues := r.Rule == ByEarlierTurn || t.length <= briefRequest && !t.hasMaterial || t.cues.Has(pack.Rework) && !t.hasMaterial
	switch {
	case latest.latest && latest.open != "" && continues:
		return demand{open: latest.open, evidence: latest.evidence}
	case latest.asks() && latest.last != standing.last && continues && !latest.cues.Has(pack.Once) && !latest.accepts(none.refused):
		if latest.commissions || r.Rule != ByEarlierTurn {
			return demand{open: AnyUnclearMention, evidence: latest.evidence}
		}
		return latest.demand
	case latest.latest && latest.asks() && latest.translates() && latest.last != standing.last && !t.addresses:
		return demand{open: AnyUnclearMention, evidence: latest.evidence} // perhaps more to translate
	case standing.asks() || standing.open != "":
		return s.unlessWithdrawn(r, t, &standing, none)
	case latest.asks() && !latest.cues.Has(pack.Once) && !latest.accepts(none.refused) && !latest.accepts(r.Expected):
		if latest.commissions {
			r.Discussed = with(r.Discussed, latest.Language)
		} else if answered := s.lastLanguageOf(wire.Assistant, latest.last, t.first); answered != r.Expected {
			return demand{open: AnyUnclearMention, evidence: latest.evidence}
		}
	}
	return none
}

func (s *session) unlessWithdrawn(r *Reading, t *turn, standing *precedent, none demand) demand {
	if none.refused != detect.Unknown && (standing.accepts(none.refused) || !standing.asks()) {
		return none
	}
	withdraws := t.withdraws
	if withdraws == 0 {
		withdraws = s.withdrawal(standing.last, t.first)
	}
	switch {
	case withdraws.Has(pack.Translate | pack.LanguageWord | pack.Reply):
		return none
	case withdraws != 0, t.length <= 2*briefRequest && standing.asks() && slices.ContainsFunc(t.discussed, func(l detect.Language) bool { return sameSpeech(l, r.Instruction) }):
		return demand{open: AnyUnclearMention, evidence: standing.evidence}
	}
	return standing.demand
}

// followGivenText handles work on a foreign text, whose result may be in that text's language.
func (r *Reading) followGivenText(t *turn) {
	if t.context == detect.Unknown || t.context == r.Instruction || r.Rule == ByEmbeddedChat {
		return
	}
	switch {
	case t.cues.Has(pack.Keep|pack.Chore) || t.cues.Has(pack.Rework) && t.cues.Has(pack.ResultOnly|pack.Mirror):
		r.Expected, r.Also, r.Rule, r.Commissioned = t.context, nil, ByGivenText, true
	case t.cues.Has(pack.Rework | pack.Mirror):
		r.leaveOpen(AnyRework, t.evidence)
	case t.cues.Has(pack.Write) && r.Expected != detect.Unknown:
		r.Also = with(r.Also, t.context)
	}
}
