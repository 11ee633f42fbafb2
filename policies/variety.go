package policies

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// A Variety is a language as an operator names it, which may be with a region or a script, as in pt-BR or hi-Latn.
// The zero value stands for any language.
type Variety struct {
	Language detect.Language
	// Tag, and Name in English, are empty unless they say more than Language does.
	Tag, Name string
	// Script is detect.None unless it is another than the language's own.
	Script detect.Script
}

// ParseVariety is ParseLanguage, but keeps the tag's region and script.
func ParseVariety(tag string) (Variety, error) {
	base, err := ParseLanguage(tag)
	variety := Variety{Language: base}
	if base == detect.Unknown || !strings.ContainsAny(tag, "-_") || tag == base.String() {
		return variety, err
	}
	parsed, err := language.Raw.Parse(tag)
	if err != nil {
		return variety, nil //nolint:nilerr // The language is known, and only what follows it is not.
	}
	_, script, region := parsed.Raw()
	var details []string
	if written := scripts()[script]; written != detect.None && written != detect.Han {
		details = append(details, "in "+display.English.Scripts().Name(script)+" script")
		if !base.Writes(written) {
			variety.Script = written
		}
	}
	if region != (language.Region{}) {
		details = append(details, display.English.Regions().Name(region))
	}
	if len(details) == 0 {
		return variety, nil
	}
	variety.Tag = parsed.String()
	variety.Name = base.Name() + " (" + strings.Join(details, ", ") + ")"
	own := display.English.Tags().Name(parsed)
	if strings.HasSuffix(own, " "+base.Name()) && variety.Script == detect.None {
		variety.Name = own // as "Brazilian Portuguese"
	}
	return variety, nil
}

// scripts has the detector's script for each script subtag that it knows.
var scripts = sync.OnceValue(func() map[language.Script]detect.Script {
	bySubtag := map[language.Script]detect.Script{}
	for _, l := range detect.Languages() {
		usual, _ := language.Make(l.String()).Script()
		bySubtag[usual] = l.Script()
	}
	return bySubtag
})

// askFor makes the reminders name a variety of the expected language. The detector knows each language in one
// script, so in another it can only tell that the answer has no third.
func (f *Facts) askFor(variety Variety) {
	if variety.Name == "" || variety.Language != f.Expected {
		return
	}
	f.Variety = variety
	if variety.Script == detect.None {
		return
	}
	f.unseen = "the answer must be in another script than its language's own"
	f.HasTranslator = false // it would write the language's own script
	f.Romanised = f.Romanised || variety.Script == detect.Latin
	for _, other := range detect.Languages() {
		alike := variety.Script != detect.Latin || detect.Neighbours(other, f.Expected)
		if other.Writes(variety.Script) && alike {
			f.Also = append(slices.Clip(f.Also), other)
		}
	}
}

// namingVariety adds the variety's name to the sentences that ask for its language.
// Sentences in the language's own script would draw the model away from another script, so there they are left out.
func (f *Facts) namingVariety(own pack.Sentences) pack.Sentences {
	if f.Variety.Name == "" {
		return own
	}
	named := f.pick(&f.Packs.Get(detect.English).Steering)
	named.Reminder = strings.ReplaceAll(named.Reminder, pack.LanguageSlot, f.Variety.Name)
	named.Firm = strings.ReplaceAll(named.Firm, pack.LanguageSlot, f.Variety.Name)
	if f.Variety.Script != detect.None || f.Expected == detect.English || f.Packs.Get(f.Expected) == nil {
		return named
	}
	return pack.Sentences{Reminder: named.Reminder + " " + own.Reminder, Firm: named.Reminder + " " + own.Firm}
}
