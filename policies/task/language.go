package task

import (
	"cmp"
	"strings"

	"glossa/internal/detect"
)

const (
	// sure is the detector's confidence that names a language with nothing else to go by.
	sure = 0.8
	// plausible is by how many nats a language that is expected may trail the detector's best.
	// It may trail one that has no pack by twice as much, since little traffic is in those.
	plausible = 3
	// sampleBytes is how much of a text is scored at a time, and mostSamples how often while doubt remains.
	sampleBytes, mostSamples = 64, 6
)

// likeliest returns an expected language that is plausible, and else the detector's best if that is sure.
func (v *vocabulary) likeliest(scorer *detect.Scorer, expected []detect.Language) detect.Language {
	best := scorer.Best()
	if best.Language == detect.Unknown {
		return detect.Unknown
	}
	found := closest(scorer, best.Language, expected, plausible)
	if found == detect.Unknown && v.library.Get(best.Language) == nil {
		found = cmp.Or(closest(scorer, best.Language, expected, 2*plausible), closest(scorer, best.Language, v.languages, plausible))
	}
	if found == detect.Unknown && (best.Confidence >= sure || best.Confidence >= sure/2 && v.hasOnlyRareRival(scorer, best.Language)) {
		return best.Language
	}
	return found
}

// hasOnlyRareRival reports whether the doubt about a language with a pack comes from a neighbour
// without one, as that about Indonesian comes from Malay.
func (v *vocabulary) hasOnlyRareRival(scorer *detect.Scorer, language detect.Language) bool {
	rival := scorer.Rival(language)
	return v.library.Get(language) != nil && v.library.Get(rival) == nil && detect.Neighbours(language, rival)
}

// closest returns the language that trails the best the least, and by less than behind. A later
// one must be better by a nat.
func closest(scorer *detect.Scorer, best detect.Language, languages []detect.Language, behind float64) (found detect.Language) {
	for _, language := range languages {
		if language == detect.Unknown || !language.Writes(best.Script()) {
			continue
		}
		if gap := scorer.Versus(best, language); gap < behind {
			found, behind = language, gap-1
		}
	}
	return found
}

// languageOf returns the language of some texts, and reads no more of them than that takes.
func (v *vocabulary) languageOf(expected []detect.Language, texts ...string) detect.Language {
	const certain = 0.999
	var scorer detect.Scorer
	samples := 0
	for _, text := range texts {
		for ; text != "" && samples < mostSamples; samples++ {
			sample := text[:min(len(text), sampleBytes)]
			text = text[len(sample):]
			scorer.Add(sample)
			if best := scorer.Best(); best.Confidence >= certain && isOneScript(&scorer, best.Language) {
				return best.Language
			}
		}
		scorer.Add(" ")
	}
	return v.likeliest(&scorer, expected)
}

// isOneScript guards against judging a Japanese text by the Latin name that it opens with.
func isOneScript(scorer *detect.Scorer, language detect.Language) bool {
	return language.Script() != detect.Latin || scorer.LettersIn(detect.Latin) == scorer.Letters()
}

// languageOfLabels is detect.Unknown for numbers and single letters. A few words tell the detector little:
// "urgent" and "routine" look French. Apps mostly write labels in the instruction's language or in English,
// so those may trail any other by twice the usual.
func (v *vocabulary) languageOfLabels(words []string, instruction detect.Language, expected []detect.Language) detect.Language {
	var scorer detect.Scorer
	scorer.Add(strings.Join(words, " ") + " ")
	if scorer.Letters() <= len(words) && scorer.LettersIn(detect.Han) == 0 {
		return detect.Unknown
	}
	found := v.likeliest(&scorer, append(expected, detect.English))
	if found == detect.Unknown || found == detect.English {
		return found
	}
	return cmp.Or(closest(&scorer, found, []detect.Language{instruction, detect.English}, 2*plausible), found)
}
