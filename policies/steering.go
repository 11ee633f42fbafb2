package policies

import (
	"cmp"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// steeringFor returns the sentences that ask for a language, written in it where it has a pack.
func steeringFor(packs *pack.Library, language detect.Language) pack.Steering {
	named := func(s pack.Sentences) pack.Sentences {
		slot := strings.NewReplacer(pack.LanguageSlot, language.Name())
		return pack.Sentences{Reminder: slot.Replace(s.Reminder), Firm: slot.Replace(s.Firm)}
	}
	source := cmp.Or(packs.Get(language), packs.Get(detect.English)).Steering
	return pack.Steering{Inferred: named(source.Inferred), Requested: named(source.Requested)}
}

// steering returns the sentences that ask for the expected language. An inferred one is asked for
// softly, so that a misreading costs tokens and not a right answer.
func (f *Facts) steering() (reminder, firm string) {
	wording := f.sentences[f.Expected].Inferred
	if f.Explicit {
		wording = f.sentences[f.Expected].Requested
	}
	return wording.Reminder, wording.Firm
}
