package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// answerAt returns the language of a message if it is the assistant's, and detect.Unknown if it is not or does not tell.
func (s *session) answerAt(index int) detect.Language {
	if index < 0 || index >= len(s.messages) || s.messages[index].Role != wire.Assistant || len(s.messages[index].Parts) == 0 {
		return detect.Unknown
	}
	head := s.messages[index].Parts[0].Head(window)
	if sample := headOf(head, sampleBytes); prose.IsPlain(sample) && len(sample) < len(head) {
		if guess := detect.Detect(sample); guess.Confidence >= certain {
			return guess.Language
		}
	}
	return s.languageOf(head)
}

// differs reports two known languages that the detector does not mistake for each other.
func differs(a, b detect.Language) bool {
	return a != detect.Unknown && b != detect.Unknown && !sameSpeech(a, b) && !detect.Neighbours(a, b)
}

// keptLanguage returns the language of the last answer if it is foreign to the user, and the turn
// that it answered does not explain why. A user who goes on after that has asked for it before.
func (s *session) keptLanguage(t *turn, own, answered detect.Language) detect.Language {
	last := s.previous(wire.User, t.first-1)
	if !differs(answered, own) || last < 0 || t.demand.refused != detect.Unknown || len(t.discussed)+len(t.named) > 0 {
		return detect.Unknown
	}
	asked := s.readTurn(s.turnStart(last), last)
	if asked.demand.speaks() || asked.context == answered || asked.slight || asked.cues.Has(pack.Rework) || !differs(asked.language, answered) {
		return detect.Unknown
	}
	return answered
}

// allowKept handles foreign answers that no request is found for. One may be the model's slip; two are a habit.
func (s *session) allowKept(r *Reading, t *turn, kept detect.Language) {
	if s.answerAt(s.previous(wire.Assistant, s.previous(wire.User, t.first-1))) == kept {
		r.leaveOpen(AnyUnexplainedAnswers, Evidence{})
	} else if r.Expected != detect.Unknown {
		r.Also = with(r.Also, kept)
	}
}

// keptUp returns a demand that did not seem to stand, but that the assistant has gone on meeting.
// If it ordered a text and got it, the later answers may only have been more work on that.
func (s *session) keptUp(p precedent, kept detect.Language) precedent {
	p.Language, p.open = kept, ""
	if p.cues.Has(pack.Once) || p.commissions && s.answerAt(p.last+1) == kept {
		p.demand = p.inDoubt()
	}
	return p
}

// callsTool recognises an assistant's message in markup or JSON, to which an agent's program replies in the user's place.
func (s *session) callsTool(index int) bool {
	if index < 0 || s.messages[index].Role != wire.Assistant || len(s.messages[index].Parts) == 0 {
		return false
	}
	end := strings.TrimSpace(s.messages[index].Parts[0].Tail(longestLabel))
	return strings.HasSuffix(end, ">") || strings.HasSuffix(end, "}")
}

// settleComplaint takes "Why English?" after an answer in English for a refusal of it.
func (s *session) settleComplaint(t *turn, own detect.Language) {
	d := &t.demand
	complains := d.cues.Has(pack.About|pack.Negation|pack.Withdraw) && !d.cues.Has(pack.Tutoring|pack.Polite) && d.subjectWords <= 1
	if complains && differs(d.doubted, own) && s.answerAt(t.first-1) == d.doubted {
		*d = demand{refused: d.doubted, evidence: d.evidence}
	}
}

// isShortAnswer reports an assistant's message that may be no more than "Go ahead, paste it".
func (s *session) isShortAnswer(index int) bool {
	return index >= 0 && len(s.messages[index].Parts) == 1 && s.messages[index].Parts[0].Size() < window
}
