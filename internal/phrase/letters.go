package phrase

import (
	"unicode"

	"glossa/internal/prose"
)

// What a character may fold to, other than a character. Control characters fold to a space, so these are free.
const (
	dropped = 0
	// unusual stands for what the table of folds cannot say.
	unusual = 1
)

// folds holds foldRune for each character of up to three bytes that needs no normalising.
var folds = func() (table [1 << 16]uint16) {
	for r := range rune(len(table)) {
		table[r] = unusual
		if !needsNormalising(r) {
			table[r] = uint16(foldRune(r))
		}
	}
	return table
}()

func lookUp(r rune) rune {
	if r < rune(len(folds)) {
		return rune(folds[r])
	}
	return unusual
}

// foldRune also merges letters that writers use in place of one another.
func foldRune(r rune) rune {
	if r >= 0x4E00 && r <= 0x9FFF || r >= 0xAC00 && r <= 0xD7A3 { // Han and Hangul, which are half the table
		return r
	}
	if isArabicVowel(r) || isCombiningAccent(r) { // an accent that is left after normalising composes with nothing
		return dropped
	}
	switch r {
	case 'İ', 'ı':
		return 'i'
	case 'ё', 'Ё':
		return 'е'
	case 'أ', 'إ', 'آ':
		return 'ا'
	case 'ة':
		return 'ه'
	case 'ى', 'ی':
		return 'ي'
	case 0x0901: // Devanagari chandrabindu, as anusvara
		return 0x0902
	case '）', 0x0640, 0x093C, 0x00AD, 0x200B, 0x200C, 0x200D, 0xFE0F, 0xFEFF:
		return dropped // a bracket before a particle, tatweel, nukta, invisibles
	case '，', '、', '。', '！', '；', '（', '،', '؛', '।', '—', '–', '…', '¡', '¿':
		return ','
	case '：':
		return ':'
	case '？', '؟':
		return '?'
	case 'ʼ':
		return ' '
	}
	if prose.InWord(r) {
		return unicode.ToLower(r)
	}
	return ' '
}

func isArabicVowel(r rune) bool     { return r >= 0x064B && r <= 0x0652 }
func isCombiningAccent(r rune) bool { return r >= 0x0300 && r <= 0x036F }

// needsNormalising reports combining accents, Hangul jamo, kana voicing marks, Devanagari letters
// with a built-in nukta, presentation forms, and letters of another width.
func needsNormalising(r rune) bool {
	if r < 0x0958 {
		return isCombiningAccent(r)
	}
	withNukta := r <= 0x095F
	jamo := r >= 0x1100 && r <= 0x11FF
	voicing := r == 0x3099 || r == 0x309A
	presentation := r >= 0xFB00 && r <= 0xFEFC && unicode.IsLetter(r)
	otherWidth := r >= 0xFF10 && r <= 0xFFDC && (r <= 0xFF19 || unicode.IsLetter(r))
	return withNukta || jamo || voicing || presentation || otherWidth
}

// Unspaced reports letters of scripts in which a word may start anywhere: Thai, Lao, Han and kana,
// and Hangul, whose particles and careless spacing have the same effect.
func Unspaced(r rune) bool { return r >= 0x0E00 && r <= 0x0EFF || r >= 0x3000 && r <= 0xD7FF }
