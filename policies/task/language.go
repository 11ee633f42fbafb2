package task

import (
	"cmp"

	"glossa/internal/detect"
)

const (
	// sure is the detector's confidence that names a language with nothing else to go by, and
	// certain that at which it reads no further.
	sure, certain = 0.8, 0.999
	// plausible is by how many nats a language that is expected may trail the detector's best.
	plausible = 3
	// sampleBytes is how much of a text is scored at a time, and mostSamples how often while doubt remains.
	sampleBytes, mostSamples = 64, 6
)

// languageOf returns the language of a text, or detect.Unknown in doubt. An expected language that trails the
// detector's best by less than behind wins. Little traffic is in a language without a pack, so that yields to one with.
func (v *vocabulary) languageOf(text string, behind float64, expected ...detect.Language) detect.Language {
	var scorer detect.Scorer
	for i := 0; i < mostSamples && text != ""; i++ {
		sample := text[:min(len(text), sampleBytes)]
		text = text[len(sample):]
		scorer.Add(sample)
		best := scorer.Best()
		mayBeAName := best.Language.Script() == detect.Latin && scorer.LettersIn(detect.Latin) < scorer.Letters()
		if best.Confidence >= certain && !mayBeAName {
			break
		}
	}
	best := scorer.Best()
	found := closest(&scorer, expected, behind)
	rival := scorer.Rival(best.Language)
	if v.library.Get(best.Language) == nil {
		found = cmp.Or(found, closest(&scorer, v.languages, plausible))
	}
	hasRareRival := v.library.Get(rival) == nil && detect.Neighbours(best.Language, rival) // as Indonesian has in Malay
	if best.Confidence >= sure || hasRareRival {
		return cmp.Or(found, best.Language)
	}
	return found
}

// closest returns the language that trails the best the least, and by less than behind. A later
// one must be better by a nat.
func closest(scorer *detect.Scorer, among []detect.Language, behind float64) (found detect.Language) {
	best := scorer.Best().Language
	for _, language := range among {
		if language != detect.Unknown && language.Writes(best.Script()) && scorer.Versus(best, language) < behind {
			found = language
			behind = scorer.Versus(best, language) - 1
		}
	}
	return found
}
