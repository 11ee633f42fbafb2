package detect

import (
	"slices"

	"golang.org/x/text/language"
)

// Language is a supported language. The zero value is Unknown.
type Language uint8

// Languages returns every supported language, without Unknown.
func Languages() []Language {
	all := make([]Language, 0, languageCount-1)
	for l := Unknown + 1; l < languageCount; l++ {
		all = append(all, l)
	}
	return all
}

// Parse reads a BCP 47 tag in any spelling or case, such as "pt-BR", "de_DE" or "zh-TW".
// It reports false for a tag that is malformed or names no supported language.
// Only Chinese is split by script: "sr-Latn" is Serbian, whose Script is Cyrillic.
func Parse(tag string) (Language, bool) {
	if l, ok := withTag(tag); ok {
		return l, true
	}
	parsed, err := language.All.Parse(tag)
	if err != nil {
		return Unknown, false
	}
	base, _, _ := parsed.Raw()
	code := base.String()
	switch code {
	case "zh":
		if script, _ := parsed.Script(); script.String() == "Hant" {
			return ChineseTraditional, true
		}
		return ChineseSimplified, true
	case "no":
		return Bokmal, true
	case "fil":
		return Tagalog, true
	default:
		return withTag(code)
	}
}

func withTag(tag string) (Language, bool) {
	for l := Unknown + 1; l < languageCount; l++ {
		if languages[l].tag == tag {
			return l, true
		}
	}
	return Unknown, false
}

// String returns the ISO 639-1 tag, or zh-Hans, zh-Hant or und.
func (l Language) String() string { return languages[l].tag }

// Name returns the language's name in English.
func (l Language) Name() string { return languages[l].name }

// Script returns the language's main script. That of Japanese is Kana.
func (l Language) Script() Script { return languages[l].script }

// Writes reports whether ordinary text in the language uses the script.
// Japanese writes Han and Kana; Korean writes Hangul only.
func (l Language) Writes(s Script) bool {
	return l != Unknown && s == l.Script() || l == Japanese && s == Han
}

var neighbourhoods = [][]Language{
	{Indonesian, Malay},
	{Czech, Slovak},
	{Bosnian, Croatian, Serbian, Slovenian},
	{Bokmal, Nynorsk, Danish, Swedish},
	{Hindi, Marathi},
	{Spanish, Portuguese, Catalan},
	{Russian, Ukrainian, Belarusian, Bulgarian, Macedonian, Serbian},
	{Dutch, Afrikaans},
	{Xhosa, Zulu},
	{Sotho, Tswana},
	{Turkish, Azerbaijani},
}

// Neighbours reports whether a and b are different languages so alike that short text cannot tell them apart.
// The two forms of Chinese are not neighbours: a single character can settle which it is.
func Neighbours(a, b Language) bool {
	return a != b && slices.ContainsFunc(neighbourhoods, func(alike []Language) bool {
		return slices.Contains(alike, a) && slices.Contains(alike, b)
	})
}
