package task

import (
	"slices"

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
	if len(labels) != 2 {
		return [2]string{}
	}
	var sides [2]string
	for _, label := range labels {
		english := v.lookUp(label).english
		for _, pair := range pack.SentimentPairs() {
			if side := slices.Index(pair[:], english); side >= 0 {
				sides[side] = label
			}
		}
	}
	if sides[0] == "" || sides[1] == "" {
		return [2]string{}
	}
	return sides
}

// LabelLanguage returns the language of a set of labels. It is detect.Unknown for numbers and
// letters, and for words that several languages share, as Spanish and Italian do "positivo".
// The languages of the instruction and of the content settle such a doubt, where they are known.
func (v *vocabulary) LabelLanguage(labels []string, instruction, content detect.Language) detect.Language {
	speakers, all := v.speakersOf(labels)
	around := []detect.Language{instruction, content}
	if !all {
		return v.languageOfLabels(labels, instruction, append(around, speakers...))
	}
	if slices.Contains(speakers, detect.English) || len(speakers) == 1 {
		around = append(around, detect.English, speakers[0])
	}
	for _, language := range around {
		if slices.Contains(speakers, language) {
			return language
		}
	}
	return detect.Unknown
}

// speakersOf returns the languages that have every one of the labels that is common, and whether all are.
func (v *vocabulary) speakersOf(labels []string) (speakers []detect.Language, all bool) {
	known := 0
	for _, label := range labels {
		own := v.lookUp(label).speakers
		if own == nil {
			continue
		}
		if known++; known == 1 {
			speakers = slices.Clone(own)
		}
		speakers = slices.DeleteFunc(speakers, func(l detect.Language) bool { return !slices.Contains(own, l) })
	}
	return speakers, known == len(labels)
}

// longestDisclaimer is in bytes, and holds a sentence or two of any script. A longer answer says more than that.
const longestDisclaimer = 400

// SaysNotStated reports whether an answer is a plain "the passage does not say", in any pack's language.
func (r *Recogniser) SaysNotStated(answer string) bool {
	return len(answer) <= longestDisclaimer && len(r.notStated.Find(nil, phrase.Fold(nil, answer))) > 0
}
