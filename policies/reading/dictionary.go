package reading

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A dictionary name stands for its inflected forms once it has lost its ending.
const (
	longestEnding = 4
	shortestStem  = 5
	// An Arabic name starts with its article and has no short vowels, so a shorter stem would fit common words.
	longestArabicEnding = 1
)

// appendDictionaryNames adds the names that no pack lists, in every language that the detector
// knows. They come from the Unicode CLDR, and are dictionary forms only.
func appendDictionaryNames(terms []phrase.Entry[term], library *pack.Library) []phrase.Entry[term] {
	languages := detect.Languages()
	tags := make([]language.Tag, len(languages))
	for i, l := range languages {
		tags[i] = language.Make(l.String())
	}
	for i, speaker := range languages {
		namer := display.Languages(tags[i])
		if namer == nil {
			continue
		}
		listed := listedIn(library.Get(speaker))
		for j, named := range languages {
			if listed[named] || named != named.InFirstScript() {
				continue
			}
			base, _ := tags[j].Base()
			// A name that the dictionary lacks gives none.
			patterns, _ := phrase.Compile(asPhrase(namer.Name(base), speaker))
			for _, pattern := range patterns {
				name := term{
					Named:   pack.Named{Language: named, EitherScript: named.HasTwoScripts()},
					speaker: speaker, unlisted: true,
				}
				terms = append(terms, phrase.Entry[term]{Pattern: pattern, Value: name})
			}
		}
	}
	return terms
}

func listedIn(p *pack.Pack) (listed [256]bool) {
	if p != nil {
		for _, name := range p.Names {
			listed[name.Value.Language] = true
		}
	}
	return listed
}

func asPhrase(name string, speaker detect.Language) string {
	name, _, _ = strings.Cut(name, "(")
	name = strings.TrimSpace(name)
	lastWord := strings.LastIndexByte(name, ' ') + 1
	letters := []rune(name[lastWord:])
	if len(letters) < shortestStem || speaker == detect.English || !inflects(speaker) {
		return name
	}
	ending := longestEnding
	if speaker.Writes(detect.Arabic) {
		ending = longestArabicEnding
	}
	return name[:lastWord] + string(letters[:max(shortestStem, len(letters)-ending)]) + "*"
}

// inflects is false for scripts in which a phrase matches inside a word anyway.
func inflects(l detect.Language) bool {
	return !l.Writes(detect.Han) && !l.Writes(detect.Hangul) && !l.Writes(detect.Thai)
}
