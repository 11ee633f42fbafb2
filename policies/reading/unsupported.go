package reading

import (
	"glossa/internal/detect"
	"glossa/policies/pack"
)

const (
	// poorFit is the detector's fit below which text is in none of its languages.
	poorFit = 0.5
	// fairFit is the fit that a language needs when none of its words backs it.
	fairFit = 0.6
)

// isUnsupported recognises a language typed in Latin letters instead of its own, one that the
// detector lacks, and one that is mixed with English word by word.
func (s *session) isUnsupported(own *voice) bool {
	x := own.anchor
	if own.language.Script() != detect.Latin {
		return x.scorer.Letters() > sampleBytes/2 && x.scorer.Fit() < poorFit/3 && s.lexiconOf[own.language].functionWords(x.words) == 0
	}
	if x = s.longestIfBrief(x); x.guess.language.Script() != detect.Latin {
		return false
	}
	words := x.words[:min(len(x.words), window)]
	lexicon := s.lexiconOf[own.language]
	native, romanised, english, length := s.countWords(words, lexicon)
	switch {
	case romanised >= 2 && romanised >= native, romanised == 1 && native == 0 && own.lead < fullLead && length > 1:
		return true
	case romanised == 1 && native <= 1 && own.language == detect.English && length > briefRequest:
		return true
	case english >= 2 && english >= native && own.language != detect.English && (english > native || own.lead < fullLead):
		return true
	case length < orderReach:
		return false
	case lexicon == nil:
		return x.scorer.Fit() < fairFit || own.lead < 2*sureLead || s.mistakenFor[own.language] == nil && x.scorer.Margin(own.language) < 2*sureLead
	case length >= briefRequest && (native == 0 && own.lead < 2*sureLead && x.scorer.Fit() < fairFit || native <= 1 && own.lead < fullLead && x.scorer.Fit() < 2*poorFit/3):
		return true // a borrowed "help" or "please" proves nothing
	case x.scorer.Fit() < poorFit/3 && own.lead < fullLead:
		return !x.commands
	}
	return native <= length/(2*briefRequest) && !x.commands && !x.cues.Has(pack.Asks) && x.scorer.Fit() < poorFit
}

// longestIfBrief returns the sentence to judge a turn by: not its greeting, if a longer one shows no language clearly.
func (s *session) longestIfBrief(x *sentence) *sentence {
	if x.length >= orderReach {
		return x
	}
	for i := range s.sentences {
		if other := &s.sentences[i]; other.field == x.field && other.guess.lead < fullLead && len(other.words) > len(x.words) && !isTitleCase(other.text) {
			x = other
		}
	}
	return x
}

// countWords counts a lexicon's function words; of the rest, the most that one other script's
// language romanises, and those that are English; and all words.
func (s *session) countWords(words []byte, lexicon *lexicon) (native, romanised, english, length int) {
	var counts [256]uint8
	for word := range wordsOf(words) {
		length++
		if lexicon != nil && lexicon.words[string(word)] {
			native++
		} else if language, ok := s.romanised[string(word)]; ok {
			counts[language]++
			romanised = max(romanised, int(counts[language]))
		} else if e := s.lexiconOf[detect.English]; e != nil && e != lexicon && len(word) > 2 && e.words[string(word)] {
			english++
		}
	}
	return native, romanised, english, length
}
