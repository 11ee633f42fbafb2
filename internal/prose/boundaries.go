package prose

import (
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
)

// IsSentenceMark reports whether r can end a sentence in some script. Whether it does depends on
// what stands around it, as in "3.5" and "e.g.".
func IsSentenceMark(r rune) bool {
	switch r {
	case '.', '。', '।', '۔', '!', '！':
		return true
	}
	return IsQuestionMark(r)
}

// IsQuestionMark reports whether r ends a question in some script.
func IsQuestionMark(r rune) bool { return r == '?' || r == '？' || r == '؟' }

// Unspaced reports whether a script is written without spaces between words.
func Unspaced(script detect.Script) bool {
	return script == detect.Han || script == detect.Kana || script == detect.Thai
}

// InWord reports whether r can be part of a word: a letter, a digit, or an accent or vowel sign.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// ContinuesWord reports whether r makes one word with a letter beside it, as the "f" of "find" does with "in".
// It is false in scripts where a word may end at any character: those without spaces, and Hangul,
// which attaches particles to whole words.
func ContinuesWord(r rune) bool {
	if r < utf8.RuneSelf {
		return InWord(r)
	}
	script := detect.ScriptOf(r)
	return InWord(r) && !Unspaced(script) && script != detect.Hangul
}

// TokenLength returns the length of the token that text starts with: a run of the characters for which inWord
// is true, or else one character. Accents and vowel signs stay with the character before them.
func TokenLength(text string, inWord func(rune) bool) int {
	first, end := utf8.DecodeRuneInString(text)
	for isWord := inWord(first); end < len(text); {
		r, size := utf8.DecodeRuneInString(text[end:])
		if !IsMark(r) && (!isWord || !inWord(r)) {
			break
		}
		end += size
	}
	return end
}

// IsMark is unicode.IsMark, and quicker for Latin letters.
func IsMark(r rune) bool { return r >= '\u0300' && unicode.IsMark(r) }
