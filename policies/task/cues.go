package task

import (
	"bytes"
	"math/bits"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

const (
	// taskCues name a task. Without one, or a field, a request is not read any further.
	taskCues = pack.CueSynonym | pack.CueExtract | pack.CueClassify | pack.CueChoose | pack.CueSummarize
	// formCues restrict the answer's form.
	formCues = pack.CueOnly | pack.CueOne | pack.CueBare
	// extraCues ask for more than one bare answer, unless they are negated.
	extraCues = pack.CueMore | pack.CueSeveral | pack.CueJSON

	// negationReach is in bytes, and holds a short list: "no punctuation, quotation marks or explanation".
	negationReach = 72
)

type match = phrase.Match[cue]

// glance returns the cues of every language in a text.
func (s *session) glance(text string) pack.TaskCue {
	s.scratch = phrase.Fold(s.scratch[:0], text)
	s.glanced = s.cues.Find(s.glanced[:0], s.scratch)
	return unionOf(s.glanced)
}

func unionOf(matches []match) (union pack.TaskCue) {
	for _, m := range matches {
		union |= m.Value.signals
	}
	return union
}

// addresses reports whether a line after some content speaks to the model again. The longer it
// is, the more kinds of cue that takes, since any prose has a few.
func (s *session) addresses(line string) bool {
	const bytesPerCue = 120
	cues := s.glance(line)
	if !cues.Has(taskCues|extraCues|pack.CueBare|pack.CueOne) && !(cues.Has(cueSentiment) && (cues.Has(pack.CueOnly) || endsWith(line, "?？:："))) {
		return false
	}
	return bits.OnesCount32(uint32(cues&(taskCues|formCues|extraCues|pack.CueSimpler|cueSentiment))) > len(line)/bytesPerCue
}

func (s *session) addSentence(text span, line int, r role) {
	x := sentence{span: text, line: line, role: r}
	x.folded[0], x.matches[0] = len(s.folded), len(s.matches)
	s.folded = phrase.Fold(s.folded, text.text())
	s.matches = s.cues.Find(s.matches, s.folded[x.folded[0]:])
	x.folded[1], x.matches[1] = len(s.folded), len(s.matches)
	s.sentences = append(s.sentences, x)
}

func (s *session) matchesOf(x *sentence) []match { return s.matches[x.matches[0]:x.matches[1]] }

func (s *session) foldedOf(x *sentence) []byte { return s.folded[x.folded[0]:x.folded[1]] }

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

// settleCues works out what a sentence signals. Refusing an extra asks for a bare answer.
func (s *session) settleCues(x *sentence) {
	speaker, hiddenTo := x.turn.owner().speaker, 0
	all := s.matchesOf(x)
	kept := all[:0]
	for i, m := range all {
		for _, other := range all[i:min(len(all), i+8)] {
			if other.Start == m.Start && other.Value.signals == pack.CueException && counts(other, speaker) {
				hiddenTo = max(hiddenTo, other.End)
			}
		}
		if m.End > hiddenTo && counts(m, speaker) {
			kept = append(kept, m)
		}
	}
	x.matches[1] = x.matches[0] + len(kept)
	if isQuestion(x.text()) {
		x.cues = cueQuestion
	}
	for i, m := range kept {
		switch signals := m.Value.signals; {
		case signals.Has(extraCues) && s.isNegated(x, i):
			x.cues |= pack.CueBare
		case signals.Has(pack.CueExtract|pack.CueSummarize|cueTranslate) && s.isNegated(x, i):
		default:
			x.cues |= signals
		}
	}
}

// isNegated reports whether a sentence forbids what its i-th cue names. Only extras come in
// lists, so only their negation reaches over commas.
func (s *session) isNegated(x *sentence, i int) bool {
	inList := s.matchesOf(x)[i].Value.signals.Has(extraCues)
	return s.followsNegation(x, i, inList) || s.precedesNegation(x, i, inList)
}

func (s *session) followsNegation(x *sentence, i int, inList bool) bool {
	matches := s.matchesOf(x)
	for k, before := range slices.Backward(matches[:i]) {
		between := s.foldedOf(x)[min(before.End, matches[i].Start):matches[i].Start]
		if len(between) > negationReach || before.Value.signals.Has(cueBreak|pack.CueOnly) {
			return false
		}
		if before.Value.signals == pack.CueWithout && !s.isVerbFinal(before) {
			return !bytes.ContainsRune(between, ',') || inList && !unionOf(matches[:k]).Has(cueCondition)
		}
	}
	return false
}

// precedesNegation serves languages whose verbs come last. There, a comma right after the cue
// parts a list, and a later one a clause.
func (s *session) precedesNegation(x *sentence, i int, inList bool) bool {
	const particles = 6 // bytes
	matches := s.matchesOf(x)
	for _, after := range matches[i+1:] {
		between := s.foldedOf(x)[matches[i].End:max(matches[i].End, after.Start)]
		if len(between) > negationReach || bytes.IndexByte(between, ',') > 1 || after.Value.signals == pack.CueOnly {
			return false
		}
		if after.Value.signals == pack.CueWithout && s.isVerbFinal(after) {
			return inList || len(between) <= particles
		}
	}
	return false
}

func (s *session) isVerbFinal(m match) bool { return s.library.Get(m.Value.speaker).VerbFinal }
