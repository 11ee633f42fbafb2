package reading

import (
	"cmp"
	"slices"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// A voice is the sentences of a turn that are in one language. A turn with a pasted foreign
// document has two: the user's and the document's.
type voice struct {
	guess
	anchor    *sentence // its most telling sentence, whose scorer speaks for the voice
	best      *sentence // the one that addresses the model most clearly
	address   int       // how clearly
	size      int
	sentences int
	cues      pack.Cue
}

// How far apart, in nats, a sentence must be from a voice to start another.
const (
	apartIfAddressing = 4
	apartOtherwise    = 10
)

// clearWin is by how many points of address the user's voice must win.
const clearWin = 2

// gatherVoices sorts the sentences that pass the filter into voices, the most telling first.
func (s *session) gatherVoices(passes func(*sentence) bool) {
	s.voices = s.voices[:0]
	var buffer [edgeLines]*sentence
	waiting := buffer[:0]
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.voice = -1; passes(x) && x.guess.language != detect.Unknown {
			waiting = append(waiting, x)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *sentence) int { return cmp.Compare(b.telling(), a.telling()) })
	for _, x := range waiting {
		if x.voice = s.voiceFor(x); x.voice >= 0 {
			s.join(&s.voices[x.voice], x)
		}
	}
}

// telling orders sentences by how well they show their language.
func (x *sentence) telling() float64 { return x.guess.lead * float64(min(len(x.words), window)) }

// voiceFor returns the voice that a sentence belongs to, a new one, or -1 for a scrap such as a product's name.
func (s *session) voiceFor(x *sentence) int {
	apart := float64(apartOtherwise)
	if x.addresses() && x.guess.sure() || s.isCaption(x) {
		apart = apartIfAddressing
	}
	nearest := -1
	for i := range s.voices {
		v := &s.voices[i]
		if v.language == x.guess.language {
			return i
		}
		distance := x.scorer.Versus(x.guess.language, v.language)
		if x.addresses() && !detect.Neighbours(x.guess.language, v.language) && !sameSpeech(x.guess.language, v.language) {
			distance = max(distance, x.guess.lead)
		}
		if distance < apart && sharesScript(v.language, x.guess.language) {
			nearest, apart = i, distance
		}
	}
	if nearest >= 0 || len(s.voices) > 0 && !s.isSpeech(x) && !s.isCaption(x) {
		return nearest
	}
	if len(s.voices) == 1 && !s.isSpeech(s.voices[0].anchor) && s.voices[0].sentences == 1 && s.voices[0].size < window {
		s.voices[0].anchor.voice, s.voices = -1, s.voices[:0]
	}
	s.voices = append(s.voices, voice{guess: x.guess, anchor: x, best: x})
	return len(s.voices) - 1
}

// isCaption recognises a few words, such as "key points", before or after a text that asks nothing.
func (s *session) isCaption(x *sentence) bool {
	if !x.standsApart() || !x.isBrief() || s.lexiconOf[x.guess.language] == nil || isTitleCase(x.text) && x.length > 1 || s.isFiller(x) {
		return false
	}
	for i := range s.sentences {
		if other := &s.sentences[i]; other != x && other.address() >= clearWin {
			return false
		}
	}
	return len(s.sentences) > 2 || x.question
}

// isSpeech reports whether someone is saying something, rather than greeting or listing names.
func (s *session) isSpeech(x *sentence) bool {
	const longList = 8 // words
	lexicon := s.lexiconOf[x.guess.language]
	switch {
	case s.isFiller(x), x.last && isDanglingLabel(x.written) && x.length <= 2: // a template's closing "Answer:"
		return false
	case x.guess.language.Script() != detect.Latin:
		return x.addresses() || x.scorer.Letters() > 1
	case x.commands || x.cues.Has(pack.Asks|pack.Points):
		return true
	}
	if x.question && x.length >= longList || x.last && x.length >= orderReach && x.guess.lead >= fullLead/2 && !isTitleCase(x.text) {
		return true
	}
	return x.guess.sure() && (lexicon.functionWords(x.words) > 0 || x.length >= longList || x.question && x.length >= orderReach)
}

// isFiller reports whether a sentence is only "ok", "thanks" and the like, in its language or in English.
func (s *session) isFiller(x *sentence) bool {
	return len(x.words) < longestLabel && (s.consistsOf(x.words, x.guess.language, pack.Filler) || s.consistsOf(x.words, detect.English, pack.Filler))
}

func (s *session) consistsOf(words []byte, language detect.Language, kind pack.Cue) bool {
	s.cues, _ = s.lexiconOf[language].findCues(s.cues, words)
	covered := 0
	for _, cue := range s.cues {
		if cue.Value == kind && lengthOf(words[min(covered, cue.Start):cue.Start]) == 0 {
			covered = max(covered, cue.End)
		}
	}
	return lengthOf(words[covered:]) == 0
}

func (s *session) join(v *voice, x *sentence) {
	inDoubt := v.lead < fullLead || isChinese(v.language) || detect.Neighbours(x.guess.language, v.language)
	if x != v.anchor && inDoubt {
		s.pool(v, x)
	}
	v.size, v.sentences, v.cues = v.size+x.size, v.sentences+1, v.cues|x.cues
	if address := x.address(); address > v.address {
		v.best, v.address = x, address
	}
}

// pool adds a sentence's evidence to that of a voice which is in doubt.
func (s *session) pool(v *voice, x *sentence) {
	if latin, other := scriptsOf(x.text); latin && other {
		return
	}
	v.anchor.scorer.Add(" ")
	v.anchor.scorer.Add(headOf(x.text, longestSample))
	s.scratch = append(append(s.scratch[:0], v.anchor.words[:min(len(v.anchor.words), window)]...), x.words...)
	v.guess = s.weigh(&v.anchor.scorer, v.anchor.scorer.Best(), s.scratch)
}

// address scores how clearly a sentence is the user speaking to the model.
func (x *sentence) address() int {
	if x.isOutput() {
		return 0
	}
	if x.isBoilerplate() {
		return points(x.leadsIn, 2)
	}
	address := points(x.question, 3) + points(x.commands, 2) + points(x.cues.Has(pack.Asks|pack.Polite), 1) +
		points(x.cues.Has(pack.Points), 2) + points(x.leadsIn, 1) + points(x.leadsIn && x.addresses(), 1) +
		points(x.commands && x.cues.Has(pack.Rework|pack.Translate|pack.Keep|pack.ResultOnly), 3)
	switch {
	case x.standsApart():
		return address + points(address > 0 && !x.question, 1)
	case !x.first && !x.last && !x.alone && !x.leadsIn && x.zone != asked:
		return (address + 1) / 2 // documents ask questions too, but people put theirs at an end
	}
	return address
}

// standsApart reports a line of its own at the start or end of the turn.
func (x *sentence) standsApart() bool { return x.alone && (x.first || x.last) }

// isOutput recognises a program's message, such as "error: no such file".
func (x *sentence) isOutput() bool {
	return x.cues.Has(pack.Output) && !x.addresses() && !x.cues.Has(pack.Personal)
}

// isBoilerplate recognises an app that speaks of the user, as in "Answer the question from the context".
func (x *sentence) isBoilerplate() bool {
	return !x.question && (x.cues.Has(pack.Mirror) || x.cues.Has(pack.QuestionLabel|pack.UserLabel) && x.cues.Has(pack.Reply))
}

func points(condition bool, worth int) int {
	if condition {
		return worth
	}
	return 0
}

// ownVoice returns the voice of the user's own words and the longest other one.
// It reports false if two voices have about the same claim.
func (s *session) ownVoice() (own, other *voice, decided bool) {
	best, second := -1<<10, -1<<10
	for i := range s.voices {
		if claim := s.claim(&s.voices[i]); claim > best {
			own, best, second = &s.voices[i], claim, best
		} else {
			second = max(second, claim)
		}
	}
	for i := range s.voices {
		if v := &s.voices[i]; v != own && (other == nil || v.size > other.size) {
			other = v
		}
	}
	return own, other, best-second >= clearWin || best > second && other.address == 0 && own.address > 0
}

// claim scores a voice. People write less than they paste, and paste after their own colon.
func (s *session) claim(v *voice) int {
	shortest, byFar, introduced, rivalAsks := true, v.sentences == 1 && (v.best.first || v.best.last), false, false
	for i := range s.voices {
		if rival := &s.voices[i]; rival != v {
			shortest = shortest && 2*v.length() < rival.length()
			rivalAsks = rivalAsks || rival.best.question || v.best.isOutput() || v.language == detect.English && v.address == 0
			byFar = byFar && rival.anchor.inLongText && 4*v.length() < rival.length()
			introduced = introduced || rival.best.leadsIn && rival.best.addresses() && !rival.best.isBoilerplate() && s.follows(v.best, rival.best)
		}
	}
	// Where material is marked as such, what is left is an app's template and the question that it ends with.
	closes := s.layout.material != "" && v.sentences == 1 && v.best.last && v.best.inquires()
	introduced = introduced && (!v.best.last || !v.best.alone || len(s.voices) <= 2)
	heads := shortest && v.sentences == 1 && v.best.first && v.best.alone && !rivalAsks
	return v.address + points(heads, 2) + points(closes, 4) + points(shortest, 2) + points(byFar, 2) + points(v.best.zone == asked, 1) - points(introduced, 2)
}

// length is about the number of words that a voice stands for.
func (v *voice) length() int {
	return v.size * max(1, v.anchor.length) / len(v.anchor.words)
}

func (s *session) follows(later, earlier *sentence) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; x == earlier || x == later {
			return x == earlier
		}
	}
	return false
}
