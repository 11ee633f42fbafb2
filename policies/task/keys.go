package task

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/policies/pack"
)

// isKey reports whether a word names a part of a JSON answer, as "label" and "confidence" do.
func (s *session) isKey(word string) bool {
	const shortest = 3 // bytes: the head "A" is also an option
	return len(word) >= shortest && s.wantsJSON() && !s.isCommon(word) &&
		(s.kindOf(word) == pack.AnswerField || s.glance(word).Has(pack.CueMore))
}

func (s *session) wantsJSON() bool {
	return s.reading.Conversation.JSON || s.asksForJSON
}

// areKeys reports whether a list is of the keys of a JSON answer, and not of labels.
func (s *session) areKeys(list []string) bool { return slices.ContainsFunc(list, s.isKey) }

// withoutLetters strips the letters of labels such as "A) positive", and reports whether there were any.
func withoutLetters(labels []string) (stripped []string, lettered bool) {
	for _, label := range labels {
		rest := withoutLetter(label)
		stripped, lettered = append(stripped, rest), lettered || rest != label
	}
	return stripped, lettered
}

func withoutLetter(label string) string {
	text := strings.TrimLeft(label, "([（")
	letter, size := utf8.DecodeRuneInString(text)
	mark, width := utf8.DecodeRuneInString(text[size:])
	rest := text[size+width:]
	if !unicode.IsLetter(letter) || !strings.ContainsRune(")]）．", mark) && (mark != '.' || !strings.HasPrefix(rest, " ")) || strings.TrimSpace(rest) == "" {
		return label
	}
	return strings.TrimSpace(rest)
}

// isCode reports whether a word is spelt as only a label is: in capitals, or with an underscore.
func isCode(word string) bool {
	return strings.Contains(word, "_") || word == strings.ToUpper(word) && word != strings.ToLower(word)
}

func allCodes(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool { return !isCode(label) })
}
