package workshop

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"glossa/evalsuite/internal/score"
	"glossa/internal/detect"
)

var (
	// placeholder stands for kept text. It has no word for a translator to translate.
	placeholder = regexp.MustCompile(`\{\d+\}`)
	// mangled matches what translators make of one: spaces inside, and other or doubled brackets.
	mangled = regexp.MustCompile(`[{｛\[(（<]+\s*(\p{Nd}{1,3})\s*[}｝\])）>]+`)
	// bare matches a placeholder, or a figure, which may be one that has lost its braces.
	bare = regexp.MustCompile(`\{\d+\}|\d+`)
)

// A sentence is what a translator is given, or gives.
type sentence struct {
	// masked has the placeholder {n} for kept[n].
	masked string
	kept   []string
	// start and end place the sentence in its prompt, in bytes.
	start, end int
	// foreign is set for an English sentence in another language's prompt.
	foreign bool
}

// withText returns the sentence with a new text, such as its translation. It restores the placeholders that a
// translator mangled: "｛ 0 ｝", "[0]" and a bare "0" become "{0}" again.
func (s sentence) withText(masked string) sentence {
	figures := bare.FindAllString(s.masked, -1)
	s.masked = mangled.ReplaceAllStringFunc(masked, func(found string) string {
		digits := asciiDigits(mangled.FindStringSubmatch(found)[1])
		restored := "{" + digits + "}"
		n, _ := strconv.Atoi(digits)
		if n >= len(s.kept) || strings.Contains(masked, restored) && !strings.Contains(found, restored) {
			return found
		}
		return keepOuterBrackets(found, restored)
	})
	s.masked = bare.ReplaceAllStringFunc(s.masked, func(found string) string {
		restored := "{" + found + "}"
		wasPlaceholder := slices.Contains(figures, restored) && !slices.Contains(figures, found)
		if wasPlaceholder && !strings.Contains(s.masked, restored) {
			return restored
		}
		return found
	})
	return s
}

// keepOuterBrackets leaves the brackets of "({0})", which were the sentence's own.
func keepOuterBrackets(found, restored string) string {
	if strings.Contains(found, restored) && !strings.Contains(found, "{"+restored) {
		return found
	}
	return restored
}

// keptAt returns the text that a placeholder stands for, or the placeholder if a translator made it up.
func (s sentence) keptAt(found string) string {
	if n, err := strconv.Atoi(found[1 : len(found)-1]); err == nil && n < len(s.kept) {
		return s.kept[n]
	}
	return found
}

func (s sentence) String() string { return placeholder.ReplaceAllStringFunc(s.masked, s.keptAt) }

// keptTexts returns the kept texts that the sentence holds, in its order.
func (s sentence) keptTexts() (texts []string) {
	for _, found := range placeholder.FindAllString(s.masked, -1) {
		texts = append(texts, s.keptAt(found))
	}
	return texts
}

// terms returns the words to compare. Each kept text is one.
func (s sentence) terms(language detect.Language) (terms []string) {
	keptTexts := s.keptTexts()
	for i, words := range placeholder.Split(s.masked, -1) {
		terms = append(terms, score.Terms(words, language.String())...)
		if i < len(keptTexts) {
			terms = append(terms, strings.ToLower(keptTexts[i]))
		}
	}
	return terms
}

// relabelled returns the sentence with each label of one list replaced by its counterpart in another.
func (s sentence) relabelled(from, to []string) sentence {
	s.kept = slices.Clone(s.kept)
	for i, text := range s.kept {
		s.kept[i] = relabel(text, from, to)
	}
	return s
}

func termsOf(sentences []sentence, language detect.Language) (terms []string) {
	for _, s := range sentences {
		terms = append(terms, s.terms(language)...)
	}
	return terms
}

// rebuild returns the text that the sentences were cut from, with what they now say.
func rebuild(text string, sentences []sentence) string {
	var whole strings.Builder
	done := 0
	for _, s := range sentences {
		whole.WriteString(text[done:s.start] + s.String())
		done = s.end
	}
	return whole.String() + text[done:]
}
