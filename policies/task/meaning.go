package task

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// English returns the English counterpart, in lower case, of a common label in any pack's language.
func (r *Recogniser) English(label string) (string, bool) {
	english := r.lookUp(label).english
	return english, english != ""
}

// Sentiment returns the positive and the negative one of two labels that are opposite sentiments,
// and nothing for any other labels.
func (v *vocabulary) Sentiment(labels []string) [2]string {
	var sides [2]string
	for _, label := range labels {
		for _, pair := range pack.SentimentPairs() {
			if side := slices.Index(pair[:], v.lookUp(label).english); side >= 0 {
				sides[side] = label
			}
		}
	}
	if len(labels) != 2 || sides[0] == "" || sides[1] == "" {
		return [2]string{}
	}
	return sides
}

// LabelLanguage returns the language of a set of labels. It is detect.Unknown for numbers and
// letters, and for words that several languages share, as Spanish and Italian do "positivo".
// The languages of the instruction and of the content settle such a doubt, where they are known.
func (v *vocabulary) LabelLanguage(labels []string, instruction, content detect.Language) detect.Language {
	isWord := func(label string) bool { return utf8.RuneCountInString(label) > 1 || isUnspaced(label) }
	if !slices.ContainsFunc(labels, isWord) {
		return detect.Unknown
	}
	if !v.allCommon(labels) {
		// A few words tell the detector little: "urgent" and "routine" look French. Apps mostly write
		// labels in the instruction's language or in English.
		return v.languageOf(strings.Join(labels, " ")+" ", 2*plausible, instruction, detect.English)
	}
	languages := slices.DeleteFunc(slices.Clone(v.languages), func(l detect.Language) bool {
		return slices.ContainsFunc(labels, func(s string) bool { return !slices.Contains(v.lookUp(s).languages, l) })
	})
	if len(languages) == 1 {
		return languages[0]
	}
	for _, language := range [...]detect.Language{instruction, content, detect.English} {
		if slices.Contains(languages, language) {
			return language
		}
	}
	return detect.Unknown
}

// longestDisclaimer is in bytes, and holds a sentence or two of any script. A longer answer says more than that.
const longestDisclaimer = 400

// SaysNotStated reports whether an answer is a plain "the passage does not say", in any pack's language.
func (r *Recogniser) SaysNotStated(answer string) bool {
	return len(answer) <= longestDisclaimer && len(r.notStated.Find(nil, phrase.Fold(nil, answer))) > 0
}
