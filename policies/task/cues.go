package task

import (
	"bytes"
	"math/bits"
	"slices"

	"glossa/internal/phrase"
	"glossa/policies/pack"
)

const (
	// taskCues name a task.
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
	asksOfLabels := cues.Has(cueSentiment) && (cues.Has(pack.CueOnly) || endsWith(line, "?？:："))
	if !asksOfLabels && !cues.Has(taskCues|extraCues|pack.CueBare|pack.CueOne) {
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
			return before.Start < matches[i].Start && (!bytes.ContainsRune(between, ',') || inList && !unionOf(matches[:k]).Has(cueCondition))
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
