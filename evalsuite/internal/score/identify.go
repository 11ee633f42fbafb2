package score

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/pemistahl/lingua-go"
	"golang.org/x/text/language"

	"glossa/configs"
)

// Undetermined is the tag of a text that has no letters, or that no candidate language fits.
const Undetermined = "und"

const (
	// sureAbove is the confidence above which Enomoto et al. count an identification.
	sureAbove = 0.5
	// shortlistRatio is how much less likely than the best a language may be by trigrams, and still
	// get the full models.
	shortlistRatio = 1e-4
)

// Guess is the language of a text.
type Guess struct {
	// Tag is an ISO 639-1 code, zh-Hans, zh-Hant or Undetermined. It is zh where the characters fit both forms.
	Tag string `json:"tag"`
	// Confidence is Lingua's, from 0 to 1, among the shortlisted languages.
	Confidence float64 `json:"confidence"`
	// Kanji marks a few Han characters that Japanese writes too, such as 東京: they are right in either language.
	Kanji bool `json:"kanji,omitempty"`
}

// Is reports whether the text is on target. A wanted "zh" accepts both forms of Chinese; regions are otherwise ignored.
func (g Guess) Is(wanted string) bool {
	base := baseOf(wanted)
	switch {
	case base == "ja" && g.Kanji:
		return true
	case base == "zh" && g.Tag != base && wanted != base:
		script, _ := language.Make(wanted).Script()
		return g.Tag == "zh-"+script.String()
	}
	return g.Tag != Undetermined && baseOf(g.Tag) == base
}

// Wrong reports whether the text is surely in another language. Use it for short answers, where a number or
// a doubtful word is neither on target nor wrong.
func (g Guess) Wrong(wanted string) bool { return g.Confidence > sureAbove && !g.Is(wanted) }

// Identifier names languages with the lingua-go library. It shares no code with the proxy's detector,
// but it does share its training data, so the two can make the same mistake.
//
// Making one is cheap. Lingua loads each model on first use and keeps it for the life of the process.
// Its small trigram models draw up a shortlist, and only those languages get the large ones.
type Identifier struct {
	trigrams lingua.LanguageDetector
}

// NewIdentifier chooses among the languages of the built-in packs, those that have a script to themselves, and tags.
// Pass every language that answers are wanted in. It fails if Lingua does not know one.
func NewIdentifier(tags ...string) (*Identifier, error) {
	packs, err := fs.Glob(configs.Files, "languages/*.yaml")
	if err != nil {
		return nil, fmt.Errorf("list the language packs: %w", err)
	}
	candidates := ownScriptLanguages()
	for _, pack := range packs {
		candidates = withLanguage(candidates, strings.TrimSuffix(path.Base(pack), ".yaml"))
	}
	for _, tag := range tags {
		if linguaLanguage(tag) == lingua.Unknown {
			return nil, fmt.Errorf("cannot score the language %q: "+
				"use the ISO 639-1 code of one of Lingua's 75 languages", tag)
		}
		candidates = withLanguage(candidates, tag)
	}
	return &Identifier{builderFor(candidates).WithLowAccuracyMode().Build()}, nil
}

// Identify returns the likeliest language of text.
func (id *Identifier) Identify(text string) Guess {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return Guess{Tag: Undetermined}
	}
	ranked := id.trigrams.ComputeLanguageConfidenceValues(text)
	var shortlist []lingua.Language
	for _, candidate := range ranked {
		if candidate.Value() >= shortlistRatio*ranked[0].Value() {
			shortlist = append(shortlist, candidate.Language())
		}
	}
	if len(shortlist) > 1 {
		ranked = builderFor(shortlist).Build().ComputeLanguageConfidenceValues(text)
	}
	guess := bestOf(ranked)
	if guess.Tag == "zh" {
		guess.Tag = chineseForm(text)
		guess.Kanji = couldBeKanji(text)
	}
	return guess
}

func bestOf(ranked []lingua.ConfidenceValue) Guess {
	if ranked[0].Value() == ranked[1].Value() {
		return Guess{Tag: Undetermined}
	}
	return Guess{Tag: strings.ToLower(ranked[0].Language().IsoCode639_1().String()), Confidence: ranked[0].Value()}
}

// ownScriptLanguages are told by their script alone, so they cost no model.
func ownScriptLanguages() []lingua.Language {
	return []lingua.Language{
		lingua.Armenian, lingua.Bengali, lingua.Georgian, lingua.Greek, lingua.Gujarati,
		lingua.Hebrew, lingua.Korean, lingua.Punjabi, lingua.Tamil, lingua.Telugu, lingua.Thai,
	}
}

// withLanguage adds the tag's language to the set, if Lingua knows it.
func withLanguage(set []lingua.Language, tag string) []lingua.Language {
	if l := linguaLanguage(tag); l != lingua.Unknown && !slices.Contains(set, l) {
		return append(set, l)
	}
	return set
}

func linguaLanguage(tag string) lingua.Language {
	return lingua.GetLanguageFromIsoCode639_1(lingua.GetIsoCode639_1FromValue(baseOf(tag)))
}

func builderFor(languages []lingua.Language) lingua.LanguageDetectorBuilder {
	return lingua.NewLanguageDetectorBuilder().FromLanguages(languages...)
}
