package policies

import (
	"slices"
	"unicode"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// plainConfidence is how sure the detector must be of a user's words before they bring the fallback.
const plainConfidence = 0.95

// Supported are the languages that a product answers in. The zero value allows all.
type Supported struct {
	Varieties []Variety
	// Fallback is for users of any other language. If it is the zero value, they are answered in their own.
	Fallback Variety
}

// Settle applies the operator's languages to a reading. fixed is the language of a header, a rule or a setting,
// if one gave it.
func (f *Facts) Settle(fixed Variety, supported *Supported) {
	if supported.Fallback.Language != detect.Unknown {
		f.fallBack(supported)
	}
	if fixed.Name != "" {
		f.askFor(fixed)
		return
	}
	if variety, found := supported.find(f.Expected); found && !f.Commissioned && !f.Romanised {
		f.askFor(variety)
	}
}

func (s *Supported) find(language detect.Language) (Variety, bool) {
	at := slices.IndexFunc(s.Varieties, func(v Variety) bool { return v.Language == language })
	if at >= 0 {
		return s.Varieties[at], true
	}
	return s.Fallback, language != detect.Unknown && language == s.Fallback.Language
}

// fallBack gives the fallback to a user whose own words are plainly in no supported language. A language that
// someone asked for stays, and so does that of a text to translate or rework.
func (f *Facts) fallBack(supported *Supported) {
	_, isSupported := supported.find(f.Expected)
	switch {
	case isSupported || f.Commissioned || f.Reworks:
	case f.writesUnknownScript(),
		f.followsUser() && f.isPlain() && !slices.ContainsFunc(supported.Varieties, f.mayMean):
		f.Impose(supported.Fallback.Language, reading.BySetting)
		f.unseen = "the user's language is not supported, and the model cannot know the fallback"
	case f.followsUser():
		// Either answer may be right, and no reminder may ask for a language that the product does not offer.
		f.Impose(detect.Unknown, reading.AnyMaybeUnsupported)
	}
}

// writesUnknownScript reports whether the last turn is some words in a script of none of the detector's languages.
func (f *Facts) writesUnknownScript() bool {
	const fewestLetters = 8
	turn := f.Request.Addressee()
	if turn == nil || f.Rule != reading.AnyUnsupported && f.Rule != reading.AnyNoWords {
		return false
	}
	text, letters := turn.Text(), 0
	for _, r := range text {
		if unicode.IsLetter(r) && detect.ScriptOf(r) == detect.Other {
			letters++
		}
	}
	return letters >= fewestLetters && detect.Detect(text).Language == detect.Unknown
}

// followsUser reports whether a language is expected only because the user writes in it.
func (f *Facts) followsUser() bool {
	rules := []reading.Rule{reading.ByOwnWords, reading.ByEarlierTurn, reading.ByEmbeddedChat, reading.ByLocale}
	return f.Expected != detect.Unknown && slices.Contains(rules, f.Rule)
}

// mayMean reports whether the user may as well be one of a supported variety. One form of Chinese counts for both.
func (f *Facts) mayMean(v Variety) bool {
	return f.Tolerates(v.Language) || v.Language.Script() == detect.Han && f.Expected.Script() == detect.Han
}

func (f *Facts) isPlain() bool {
	if f.Certainty() == reading.Firm {
		return true
	}
	guess := detect.Detect(f.Evidence.Text)
	return guess.Language == f.Expected && guess.Confidence >= plainConfidence
}
