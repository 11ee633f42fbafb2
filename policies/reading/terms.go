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
	if _, arrow := s.cutArrow(text); arrow || locateCode(text).end > 0 {
		return true
	}
	stem := false
	for piece := range s.termSieve.Suspects(text) {
		for _, t := range s.termsIn(piece) {
			if s.lexiconOf[t.Value.speaker] != nil {
				return true
			}
			stem = true
		}
	}
	return stem && (s.lacksPack(headOf(text, sampleBytes)) || len(text) > sampleBytes && s.lacksPack(tailOf(text, sampleBytes)))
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
