package task

import (
	"strings"

	"glossa/policies/pack"
)

// findWord returns the word to simplify: the labelled one, or one that the instruction marks.
// If that marks a longer phrase with the word in it too, the phrase is the sentence.
func (s *session) findWord() (word, sentence string) {
	if f := s.lastField(pack.WordField, &s.last); f != nil && wordsIn(withoutRemark(f.text())) <= longestPhrase {
		return tidy(withoutRemark(f.text())), ""
	}
	var marked []string
	for i := range s.sentences {
		if x := &s.sentences[i]; x.turn.owner() == &s.last && x.role == instructs {
			marked = appendMarked(marked, x.text())
		}
	}
	for _, phrase := range marked {
		switch {
		case word == "":
			word = phrase
		case len(phrase) < len(word) && strings.Contains(word, phrase):
			return phrase, word
		case len(phrase) > len(word) && strings.Contains(phrase, word):
			return word, phrase
		}
	}
	return word, ""
}

// appendMarked appends the short phrases of a text that are in bold, in brackets or quoted.
func appendMarked(marked []string, text string) []string {
	text = text[:min(len(text), openingBytes)]
	for _, marks := range [...][2]string{{"**", "**"}, {"<b>", "</b>"}, {"[", "]"}, {"【", "】"}, {"<", ">"}, {"*", "*"}, {"__", "__"}} {
		if _, rest, ok := strings.Cut(text, marks[0]); ok {
			if word, _, closed := strings.Cut(rest, marks[1]); closed && isPhrase(tidy(word)) {
				marked = append(marked, tidy(word))
				break
			}
		}
	}
	for start, end := range quotations(text) {
		if word := tidy(text[start:end]); isPhrase(word) {
			marked = append(marked, word)
		}
	}
	return marked
}
