package detect

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Language is a supported language: a row of languages.csv.
type Language uint8

const (
	// Unknown is the zero value.
	Unknown Language = iota
	// English is the language that apps write, and so the only one that code may treat apart.
	English
)

// The three ways to write Han, by their codes in ISO 15924: simplified, traditional, and mixed with kana.
// Each is the language that is written so.
var (
	Hans = writtenAs("Hans")
	Hant = writtenAs("Hant")
	Jpan = writtenAs("Jpan")
)

func writtenAs(code string) Language {
	return find(func(p *profile) bool {
		script, _ := language.Make(p.tag).Script()
		return script.String() == code
	})
}

func find(matches func(*profile) bool) Language {
	for l := Unknown + 1; l < languageCount; l++ {
		if matches(&languages[l]) {
			return l
		}
	}
	return Unknown
}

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
	l := ByTag(tag)
	return l, l != Unknown
}

// ByTag is Parse where Unknown will do for a tag that names no supported language.
func ByTag(tag string) Language {
	l := find(func(p *profile) bool { return p.tag == tag })
	if l != Unknown {
		return l
	}
	parsed, err := language.All.Parse(tag)
	if err != nil {
		return Unknown
	}
	base, _, _ := parsed.Raw()
	code := base.String()
	l = find(func(p *profile) bool { return p.tag == code || slices.Contains(p.aliases, code) })
	if other := l.OtherScript(); other != Unknown {
		script, _ := parsed.Script()
		if other.String() == code+"-"+script.String() {
			return other
		}
	}
	return l
}

// Covered returns the languages that a tag stands for in a list: both forms of Chinese for a bare "zh",
// and else what Parse gives, or none.
func Covered(tag string) []Language {
	l := ByTag(tag)
	switch {
	case l == Unknown:
		return nil
	case strings.HasPrefix(l.OtherScript().String(), strings.ToLower(tag)+"-"):
		return []Language{l, l.OtherScript()}
	}
	return []Language{l}
}

// ByDialect returns the language that the detector takes a dialect for, such as Chinese for "yue", or Unknown.
func ByDialect(tag string) Language {
	return find(func(p *profile) bool { return slices.Contains(p.dialects, tag) })
}

// String returns the ISO 639-1 tag, or zh-Hans, zh-Hant or und.
func (l Language) String() string { return languages[l].tag }

// Name returns the language's name in English.
func (l Language) Name() string { return languages[l].name }

// Script returns the language's main script. That of Japanese is Kana.
func (l Language) Script() Script { return languages[l].script }

// OtherScript returns the same language in its other script, as zh-Hant is to zh-Hans, or Unknown if it has none.
func (l Language) OtherScript() Language { return languages[l].otherScript }

// HasTwoScripts reports whether the language has an OtherScript.
func (l Language) HasTwoScripts() bool { return l.OtherScript() != Unknown }

// InFirstScript gives one value for both scripts of a language: zh-Hans for zh-Hant.
func (l Language) InFirstScript() Language {
	if l.HasTwoScripts() {
		return min(l, l.OtherScript())
	}
	return l
}

// Writes reports whether ordinary text in the language uses the script.
// Japanese writes Han and Kana; Korean writes Hangul only.
func (l Language) Writes(s Script) bool {
	return l != Unknown && (s == l.Script() || s == l.group())
}

// Inseparable returns the languages that the detector confuses with l even on whole sentences.
// The caller must not change them.
func (l Language) Inseparable() []Language { return languages[l].inseparable }

// Neighbours reports whether a and b are different languages so alike that short text cannot tell them apart.
func Neighbours(a, b Language) bool { return slices.Contains(languages[a].neighbours, b) }
