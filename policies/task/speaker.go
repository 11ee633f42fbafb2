package task

import (
	"math/bits"
	"slices"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// findSpeaker sets the language of a turn's instruction, from its sentence that says the most about a task.
func (s *session) findSpeaker(t *turn) {
	var telling *sentence
	for i := range s.sentences {
		x := &s.sentences[i]
		cues := unionOf(s.matchesOf(x))
		weight := 3*bits.OnesCount32(uint32(cues&(taskCues|cueTranslate))) + 2*bits.OnesCount32(uint32(cues&(formCues|pack.CueSimpler|cueSentiment)))
		if x.turn == t && weight > 0 {
			weight += 2 // Any sentence with a cue tells more than a head.
		}
		if x.turn.owner() == t && weight > t.weight {
			telling, t.weight = x, weight
		}
	}
	if telling == nil {
		t.speaker = s.reading.Instruction
		return
	}
	s.speakers = s.speakers[:0]
	for _, m := range s.matchesOf(telling) {
		if !slices.Contains(s.speakers, m.Value.speaker) {
			s.speakers = append(s.speakers, m.Value.speaker)
		}
	}
	t.speaker = s.speakerOf(telling)
}

// speakerOf goes by the cues where one language has the most of them and the detector finds that
// plausible, since the words that an instruction quotes are often of another language.
func (s *session) speakerOf(x *sentence) detect.Language {
	if speaker, ok := s.soleSpeaker(x); ok {
		return speaker
	}
	const natsPerCue = 4
	var scorer detect.Scorer
	text := x.text()
	from := 0
	for start, end := range quotations(text) {
		scorer.Add(text[from:start])
		from = end
	}
	scorer.Add(text[from:min(len(text), from+sampleBytes)])
	best := scorer.Best().Language
	found, lead := best, 0.0
	for _, speaker := range s.speakers {
		score := natsPerCue * float64(s.signalsOf(x, speaker))
		if speaker.Script() == detect.Latin || speaker.Writes(best.Script()) {
			score -= scorer.Versus(best, speaker)
		}
		if score > lead {
			found, lead = speaker, score
		}
	}
	return found
}

// soleSpeaker spares the detector where one language has three kinds of cue, and two more than any other.
func (s *session) soleSpeaker(x *sentence) (speaker detect.Language, ok bool) {
	most, next := 0, 0
	for _, candidate := range s.speakers {
		if n := s.signalsOf(x, candidate); n > most {
			speaker, most, next = candidate, n, most
		} else {
			next = max(next, n)
		}
	}
	return speaker, most >= 3 && most >= next+2
}

// signalsOf counts the kinds of cue that a sentence holds in one language, labels aside.
func (s *session) signalsOf(x *sentence, speaker detect.Language) int {
	var union pack.TaskCue
	for _, m := range s.matchesOf(x) {
		if m.Value.speaker == speaker {
			union |= m.Value.signals
		}
	}
	return bits.OnesCount32(uint32(union &^ (cueSentiment | cueBreak | cueCondition)))
}

// counts reports whether a match is a word of the instruction's language, rather than one that
// is spelt the same: "resume" is Spanish for "summarise", and "Tag" German for "day".
func counts(m match, speaker detect.Language) bool {
	switch other := m.Value.speaker; {
	case other == speaker, m.Value.signals == cueSentiment:
		return true
	case other == detect.English:
		return m.Value.signals.Has(extraCues) || speaker.Script() != detect.Latin
	default:
		return other.Script() != detect.Latin && (other.Script() == speaker.Script() || !speaker.Writes(other.Script()))
	}
}
