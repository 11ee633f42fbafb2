package reading

import (
	"strings"

	"glossa/internal/detect"
)

// A speech is the language of a user's words, with all that it could as well be.
type speech struct {
	guess
	also []detect.Language
	// romanised is set for a language that is typed in Latin letters instead of its own.
	romanised bool
	// unsupported is set for a language that the detector lacks. The guess is then empty.
	unsupported bool
}

// poorFit is the detector's fit below which text is in none of its languages.
const poorFit = 0.5

// speechOf identifies a user's words, and checks what the detector cannot: romanised text, and lookalikes.
func (s *session) speechOf(text string) speech {
	found := speech{guess: s.identify(text)}
	if found.language == detect.Unknown {
		return found
	}
	words := s.fold(headOf(text, longestSample/2))
	lexicon := s.lexiconOf[found.language]
	if language := s.romanisedIn(words, found.guess); language != detect.Unknown {
		// People who type so mix in English, and take answers in it.
		return speech{guess: guess{language, fullLead}, also: []detect.Language{detect.English}, romanised: true}
	}
	found.language = s.lookalikeIn(words, found.language)
	fitsPoorly := s.scorer.Fit() < poorFit && !found.language.Writes(detect.Han) && lexicon.lacksGrammar(words)
	if found.language == detect.Unknown || fitsPoorly || found.lead < fullLead && spellsWithDigits(words) {
		return speech{unsupported: true}
	}
	found.also = s.alternatives(found.language)
	mayMix := found.language != detect.English && found.language.Script() == detect.Latin
	if mayMix && s.isMixedWithEnglish(words, lexicon) {
		found.also = with(found.also, detect.English)
	}
	return found
}

// lacksGrammar reports whether folded words are more than a few, and have next to no function word of the language.
func (l *lexicon) lacksGrammar(words []byte) bool {
	length := countWords(words)
	return length > fewWords && l.functionWords(words) <= length/longestRequest
}

// romanisedIn returns the language that folded words spell in Latin letters, if they do.
func (s *session) romanisedIn(words []byte, detected guess) (language detect.Language) {
	if detected.language.Script() != detect.Latin {
		return detect.Unknown
	}
	var counts [256]uint8
	lexicon := s.lexiconOf[detected.language]
	for word := range wordsOf(words) {
		spelt, ok := s.romanised[string(word)]
		if !ok || lexicon.hasWord(word) {
			continue
		}
		counts[spelt]++
		if counts[spelt] > counts[language] {
			language = spelt
		}
	}
	if language == detect.Unknown {
		return language
	}
	count, native := int(counts[language]), lexicon.functionWords(words)
	if count > 1 && count >= native || count > native && detected.lead < fullLead && countWords(words) > 1 {
		return language
	}
	return detect.Unknown
}

// spellsWithDigits recognises romanised text that has digits for the letters that Latin lacks, as in "a7san ta2ree2a".
func spellsWithDigits(words []byte) bool {
	count := 0
	for i := 1; i < len(words)-1; i++ {
		if words[i] >= '2' && words[i] <= '9' && words[i-1] >= 'a' && words[i+1] >= 'a' {
			count++
		}
	}
	return count > 1
}

// lookalikeIn returns the language that a pack's lookalikes show folded words to be in.
func (s *session) lookalikeIn(words []byte, detected detect.Language) detect.Language {
	lexicon := s.lexiconOf[detected]
	if lexicon == nil || len(lexicon.lookalikes) == 0 {
		return detected
	}
	for word := range wordsOf(words) {
		lookalike, ok := lexicon.lookalikes[string(word)]
		if ok && (lookalike == detect.Unknown || s.scorer.Versus(detected, lookalike) < contender) {
			return lookalike
		}
	}
	return detected
}

// isMixedWithEnglish recognises "Necesito help with my cuenta".
func (s *session) isMixedWithEnglish(words []byte, own *lexicon) bool {
	english := s.lexiconOf[detect.English]
	count := 0
	for word := range wordsOf(words) {
		if len(word) > 2 && english.hasWord(word) && !own.hasWord(word) {
			count++
		}
	}
	return count > 1
}

// alternatives lists the languages that the text in s.scorer could as well be in.
func (s *session) alternatives(language detect.Language) (also []detect.Language) {
	const closeNeighbour, closeStranger = 6, 2 // nats
	if language.HasTwoScripts() && s.scorer.Versus(language, language.OtherScript()) < closeNeighbour {
		also = append(also, language.OtherScript())
	}
	if s.scorer.Margin(language) >= contender {
		return also
	}
	// No words vouch for a language without a pack, so one that has a pack stays in the running for longer.
	unvouched := s.lexiconOf[language] == nil
	for _, other := range detect.Languages() {
		if sameSpeech(other, language) || !sharesScript(language, other) {
			continue
		}
		ahead := s.scorer.Versus(language, other)
		isClose := ahead < closeNeighbour || unvouched && ahead < contender && s.lexiconOf[other] != nil
		if isClose && detect.Neighbours(language, other) || ahead < closeStranger {
			also = append(also, other)
		}
	}
	return also
}

// isChineseOrJapanese reports text that could be either: it has no kana, and only characters that Japanese uses.
func isChineseOrJapanese(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		script := detect.ScriptOf(r)
		return script == detect.Kana || script == detect.Han && !detect.WritesHan(detect.Jpan, r)
	})
}
