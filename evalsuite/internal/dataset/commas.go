package dataset

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// minPassageWords is the filter of Kurtukova and Kozachenko, as are the bans on Latin letters and marks of speech.
const minPassageWords = 10

// HasPronoun reports whether a passage holds the word "я", in either case. The back-translation
// study's first task asks for the commas to be removed only then.
func HasPronoun(passage string) bool {
	return slices.ContainsFunc(passageWords(passage), func(word string) bool { return word == "я" || word == "Я" })
}

func passageWords(passage string) []string {
	words := strings.FieldsFunc(passage, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.M) && r != '-'
	})
	return slices.DeleteFunc(words, func(word string) bool { return word == "-" })
}

// checkPassage names the study's filter that a passage fails, if any.
func checkPassage(passage string) error {
	notCyrillic := func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Cyrillic, r) }
	switch {
	case strings.ContainsFunc(passage, notCyrillic):
		return errors.New("the passage has letters that are not Cyrillic")
	case len(passageWords(passage)) < minPassageWords:
		return fmt.Errorf("the passage has fewer than %d words", minPassageWords)
	case strings.ContainsAny(passage, `"«»„“”`) || hasSpeechDash(passage):
		return errors.New("the passage has quotation marks or the dash of direct speech")
	default:
		return nil
	}
}

// hasSpeechDash finds a dash at the start or after punctuation. One between two words is not speech.
func hasSpeechDash(passage string) bool {
	previous := '.'
	for _, r := range passage {
		if unicode.Is(unicode.Pd, r) && strings.ContainsRune(".,!?…:", previous) {
			return true
		}
		if !unicode.IsSpace(r) {
			previous = r
		}
	}
	return false
}
