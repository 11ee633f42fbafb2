package reading

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/policies/pack"
)

// termsIn leaves the folded text in the scratch space.
func (s *session) termsIn(text string) []phrase.Match[term] {
	s.scratch = phrase.Fold(s.scratch[:0], text)
	s.terms = s.termFinder.Find(s.terms[:0], s.scratch)
	return s.terms
}

// hasTerm reports whether text speaks of a language. The dictionary's stems for languages without
// a pack are also common words elsewhere, so they count only in text that has no pack.
func (s *session) hasTerm(text string) bool {
	long := len(text) > window
	if _, arrow := s.cutArrow(text); arrow {
		return true
	}
	if code := locateCode(text); code.end > 0 && (!long || !s.isFunctionWord(text, code)) {
		return true
	}
	stem := false
	for piece := range s.termSieve.Suspects(text) {
		var around neighbourhood
		for _, t := range s.termsIn(piece) {
			if s.lexiconOf[t.Value.speaker] == nil {
				stem = true
			} else if !long || !s.isNearMiss(t, &around) {
				return true
			}
		}
	}
	return stem && (s.lacksPack(headOf(text, sampleBytes)) || len(text) > sampleBytes && s.lacksPack(tailOf(text, sampleBytes)))
}

// A neighbourhood is the language of the words around a term. Many packs may have a term at one place.
type neighbourhood struct {
	start    int
	language detect.Language
}

// isNearMiss recognises a term in the scratch space that is part of another word, or a dictionary's stem amid
// the words of another language. A long document has enough of these to crowd out a request.
func (s *session) isNearMiss(t phrase.Match[term], around *neighbourhood) bool {
	if !t.Value.unlisted {
		s.cues, _ = s.lexiconOf[t.Value.speaker].findCues(s.cues, s.scratch)
		return (&site{cues: s.cues}).covers(pack.Exception, span{t.Start, t.End})
	}
	if around.start != t.Start {
		*around = neighbourhood{t.Start, s.plainLanguage(string(s.scratch[max(0, t.Start-probeBytes):min(len(s.scratch), t.End+probeBytes/2)]))}
	}
	return around.language != detect.Unknown && !t.Value.isFamiliarIn(around.language)
}

// isFunctionWord recognises the "it" that ends an English paragraph, which is no code.
func (s *session) isFunctionWord(text string, code span) bool {
	lexicon := s.lexiconOf[s.plainLanguage(tailOf(text[:code.end], sampleBytes))]
	return lexicon != nil && lexicon.words[text[code.start:code.end]] && code.start > 1 && text[code.start-1] == ' ' && text[code.start-2] != ':'
}

// plainLanguage returns the language of a few words if that is likely and has a pack, and else detect.Unknown.
func (s *session) plainLanguage(words string) detect.Language {
	const likely = 0.9
	if guess := detect.Detect(words); guess.Confidence >= likely && s.lexiconOf[guess.Language] != nil {
		return guess.Language
	}
	return detect.Unknown
}

func (s *session) lacksPack(text string) bool {
	return s.lexiconOf[detect.Detect(text).Language] == nil
}

// speaksOfAnswer reports code or a quotation that may set the answer's language.
func (s *session) speaksOfAnswer(kind prose.Kind, text string) bool {
	return kind != prose.Markup && (s.isName(text) || kind != prose.Quotation && s.isLanguageKey(text))
}

// isName reports whether text is nothing but a language's name or code, or two of them.
func (s *session) isName(text string) bool {
	if len(text) > longestLabel {
		return false
	}
	_, rest := s.cutName(text)
	return rest == 0
}

// isLanguageKey recognises "response_language" and "lang=de".
func (s *session) isLanguageKey(text string) bool {
	if len(text) > longestLabel || strings.ContainsAny(text, "/(") {
		return false
	}
	return slices.ContainsFunc(s.termsIn(text), func(t phrase.Match[term]) bool { return t.Value.cue == pack.LanguageWord })
}

// cutName returns the name or code that text starts with, and how many words follow. Without one, that is -1.
func (s *session) cutName(text string) (named pack.Named, rest int) {
	if named, ok := parseCode(strings.Trim(text, aroundCode+"“")); ok {
		return named, 0
	}
	end := 0
	for _, match := range s.termsIn(text) {
		if match.Value.isName && match.Start <= end+1 && match.End > end {
			named, end = match.Value.Named, max(end, match.End)
		}
	}
	if end == 0 {
		return named, -1
	}
	return named, lengthOf(s.scratch[end:])
}

// isSetting recognises "lang = de", which looks like code.
func (s *session) isSetting(content string) bool {
	key, value, found := strings.Cut(content, "=")
	return found && len(content) < longestLabel && s.isName(value) && s.hasTerm(key)
}
