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

// infer sets the language of the user's own words, from earlier turns if the last does not tell.
func (s *session) infer(r *Reading, t *turn) {
	r.Expected, r.Also, r.Rule, r.Evidence = t.language, t.also, t.rule, t.evidence
	if t.language == detect.Unknown {
		r.Also = nil
	}
	if t.speaksForItself() && (t.sentences == 1 || !s.isShortAnswer(t.first-1)) {
		return
	}
	var scorer detect.Scorer
	if t.scorer != nil {
		scorer = *t.scorer
	}
	if earlier, found := s.earlierTurn(t.first); found {
		s.inferAfter(r, t, &earlier, &scorer)
	} else if !t.sure() || t.slight && !t.showsLanguageAlone() {
		r.leaveOpen(t.reasonForDoubt(), t.evidence)
	}
}

// inferAfter tells a change of language from a turn that only looks like one.
func (s *session) inferAfter(r *Reading, t, earlier *turn, scorer *detect.Scorer) {
	isLatest := s.previous(wire.User, t.first) == earlier.first
	invited := isLatest && s.isShortAnswer(t.first-1)
	awaited := earlier.cues.Has(pack.Announces|pack.Points) || !earlier.question && isLatest
	changes := t.sure() && !t.slight &&
		(!sharesScript(t.language, earlier.language) || scorer.Versus(t.language, earlier.language) >= t.switchLead(earlier.language))
	switch {
	case earlier.language == t.language && !t.slight:
		r.Also = slices.DeleteFunc(r.Also, func(l detect.Language) bool { return !slices.Contains(earlier.also, l) })
	case t.isChore():
		t.cues = 0
		r.follow(earlier)
	case t.isOutput, changes && t.impersonal && s.callsTool(t.first-1):
		t.context, t.hasMaterial, t.cues = t.language, true, 0
		r.follow(earlier)
	case t.isPasted() && awaited, changes && invited && earlier.promisesText() && (t.sentences > 1 || !t.addresses && !t.cues.Has(pack.Personal)):
		t.context, t.hasMaterial, t.cues = t.language, true, earlier.cues
		r.follow(earlier)
	case t.isPasted():
		t.context = t.language
		r.leaveOpen(AnyMixed, t.evidence)
	case changes && (t.impersonal || invited && !earlier.question && t.sentences > 2):
		r.leaveOpen(AnyMixed, t.evidence) // as likely pasted as typed
	case changes && !t.addresses && earlier.cues.Has(pack.Translate|pack.Rework):
		r.leaveOpen(AnyRework, t.evidence) // perhaps the next text to work on
	case !changes:
		r.follow(earlier)
		if !t.filler && t.sure() && r.Expected != detect.Unknown && r.Expected != t.language {
			r.Also = with(r.Also, t.language)
		}
	}
}

// speaksForItself reports a turn that no earlier one could change the reading of.
func (t *turn) speaksForItself() bool {
	if t.rule == AnyUnsupported || t.rule == AnyMixed {
		return t.rule == AnyMixed || !t.slight
	}
	return t.addresses && t.lead >= fullLead && len(t.also) == 0 && t.length > briefRequest && !t.slight && !t.isOutput && !t.impersonal && !t.isPasted() && !t.isChore()
}

// promisesText reports a turn that speaks of a text which it does not hold.
func (t *turn) promisesText() bool {
	return t.cues.Has(pack.Announces|pack.Points) && t.context == detect.Unknown
}

func (t *turn) isPasted() bool {
	return !t.addresses && (t.length >= documentLength || t.sentences > 1 && t.length >= documentLength/2)
}

// isChore recognises an app that asks for a title for the turns before.
func (t *turn) isChore() bool {
	return t.cues.Has(pack.Chore|pack.Mirror|pack.Keep) && t.rule == ByOwnWords && t.context == detect.Unknown && (!t.question || t.cues.Has(pack.Chore))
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
