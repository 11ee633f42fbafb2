package policies

import (
	"cmp"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// steeringTo holds the sentences that ask for one language.
type steeringTo struct {
	// own are written in that language where it has a pack.
	own, english pack.Steering
	// both has the firm sentences in English, each followed by the mild one in that language.
	both pack.Steering
}

func steeringFor(packs *pack.Library, language detect.Language) steeringTo {
	english := packs.Get(detect.English)
	s := steeringTo{
		own:     naming(language, cmp.Or(packs.Get(language), english).Steering),
		english: naming(language, english.Steering),
	}
	s.both = s.english
	if s.own != s.english {
		s.both.Inferred.Firm += " " + s.own.Inferred.Reminder
		s.both.Requested.Firm += " " + s.own.Requested.Reminder
	}
	return s
}

// naming puts a language's name in the sentences that have a slot for it.
func naming(language detect.Language, source pack.Steering) pack.Steering {
	named := func(s pack.Sentences) pack.Sentences {
		return pack.Sentences{
			Reminder: strings.ReplaceAll(s.Reminder, pack.LanguageSlot, language.Name()),
			Firm:     strings.ReplaceAll(s.Firm, pack.LanguageSlot, language.Name()),
		}
	}
	return pack.Steering{Inferred: named(source.Inferred), Requested: named(source.Requested)}
}

// steering returns the sentences that ask for the expected language.
func (f *Facts) steering() (reminder, firm string) {
	sentences := f.namingVariety(f.pick(&f.sentences[f.Expected].own))
	return sentences.Reminder, sentences.Firm
}

// inBothLanguages returns the last thing to try on a model that ignores the expected language's own sentences.
func (f *Facts) inBothLanguages() string {
	if f.Variety.Name != "" {
		_, firm := f.steering() // it names the variety in English
		return firm
	}
	return f.pick(&f.sentences[f.Expected].both).Firm
}

// pick asks for an inferred language softly, so that a misreading costs tokens and not a right answer.
func (f *Facts) pick(from *pack.Steering) pack.Sentences {
	if f.Explicit {
		return from.Requested
	}
	return from.Inferred
}

// keepingLanguage returns the sentence that must go with a task that is put in a language, or "" if none need.
// Models answer in the language of their instruction, so without it a summary would change its language too.
func (f *Facts) keepingLanguage(instructedIn detect.Language) string {
	askedInWords := f.Explicit && !f.Imposed()
	if f.Expected == detect.Unknown || f.Expected == instructedIn || askedInWords || f.followsContent() {
		return ""
	}
	if instructedIn == detect.English && f.Variety.Name == "" {
		return f.pick(&f.sentences[f.Expected].english).Reminder // so that the instruction is all English
	}
	reminder, _ := f.steering()
	return reminder
}
