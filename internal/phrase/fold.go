// Package phrase finds many phrases at once in text of any script, whatever its letter case,
// width or Unicode normal form. Text is folded first, and all offsets are into the folded text.
package phrase

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold appends to dst the form of text that phrases are matched against: lower-case words with
// one space before and after each. Punctuation that ends a clause becomes one of the words
// "," ":" and "?"; all other punctuation parts words and is dropped. Accents stay, since they
// alone tell some words apart.
func Fold(dst []byte, text string) []byte {
	if folded, ok := fold(dst, text, true); ok {
		return folded
	}
	folded, _ := fold(dst, norm.NFKC.String(text), false)
	return folded
}

// fold gives up, if it may, at a letter that needs normalising first.
func fold(dst []byte, text string, mayGiveUp bool) ([]byte, bool) {
	dst = append(dst, ' ')
	for i := 0; i < len(text); {
		if text[i] < utf8.RuneSelf {
			dst, i = foldASCII(dst, text, i)
			continue
		}
		if end := foldedRun(text, i, endsUnspaced(dst)); end > i {
			dst, i = append(dst, text[i:end]...), end
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if i += size; mayGiveUp && needsNormalising(r) {
			return nil, false
		}
		dst = appendRune(dst, r)
	}
	return endWord(dst), true
}

// foldedRun returns the end of the letters from text[i] that stay as they are, and go on from a word
// that is unspaced or not. It decodes for itself, since the library's call costs more than the rest.
func foldedRun(text string, i int, afterUnspaced bool) int {
	for i+1 < len(text) && text[i+1]&0xC0 == 0x80 {
		r, size := rune(text[i]&0x1F)<<6|rune(text[i+1]&0x3F), 2
		if lead := text[i]; lead&0xF0 == 0xE0 && i+2 < len(text) && text[i+2]&0xC0 == 0x80 && r >= 0x20 {
			r, size = r<<6|rune(text[i+2]&0x3F), 3
		} else if lead&0xE0 != 0xC0 {
			break
		}
		if !isFolded(r) || Unspaced(r) != afterUnspaced {
			break
		}
		i += size
	}
	return i
}

// asciiFolds maps each byte that needs no thought to its folded form, and the others to 0.
const asciiFolds = "" +
	"          \x00                     " +
	" \x00      \x00\x00  \x00 \x00 0123456789\x00\x00 \x00 \x00" +
	" abcdefghijklmnopqrstuvwxyz     " +
	" abcdefghijklmnopqrstuvwxyz \x00   "

// foldASCII folds the run of ASCII that starts at i, and returns where it ends.
func foldASCII(dst []byte, text string, i int) ([]byte, int) {
	if endsUnspaced(dst) {
		dst = append(dst, ' ')
	}
	for {
		if dst, i = foldWords(dst, text, i); i == len(text) || text[i] >= utf8.RuneSelf {
			return dst, i
		}
		c := text[i]
		switch i++; {
		case c == '.' && i < len(text) && text[i] > ' ':
			dst = endWord(dst)
		case c == ')' && i < len(text) && text[i] >= 0xE3: // a particle follows
		case isMark(c):
			dst = appendMark(dst, c)
		case c == '=':
			dst = appendMark(dst, ':')
		default:
			dst = appendMark(dst, ',')
		}
	}
}

// foldWords folds letters and spaces. It has no branch that depends on which of them it meets,
// since a processor would guess wrong at every word.
func foldWords(dst []byte, text string, i int) ([]byte, int) {
	n := len(dst)
	dst = slices.Grow(dst, len(text)-i)
	dst = dst[:cap(dst)]
	inWord := bit(dst[n-1] != ' ')
	for ; i < len(text) && text[i] < utf8.RuneSelf; i++ {
		c := asciiFolds[text[i]]
		if c == 0 {
			break
		}
		letter := bit(c != ' ')
		dst[n] = c
		n, inWord = n+(letter|inWord), letter
	}
	return dst[:n], i
}

func bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func appendRune(dst []byte, r rune) []byte {
	switch r = foldRune(r); {
	case r == dropped:
		return dst
	case r == ' ':
		return endWord(dst)
	case r < utf8.RuneSelf && isMark(byte(r)):
		return appendMark(dst, byte(r))
	case r == 'ß':
		return append(dst, "ss"...)
	case Unspaced(r) != endsUnspaced(dst):
		dst = endWord(dst)
	}
	return utf8.AppendRune(dst, r)
}

// isFolded reports the commonest letters that folding leaves as they are.
func isFolded(r rune) bool {
	if r < 0x0E00 {
		return r >= 'а' && r <= 'я' || r >= 0x062A && r <= 0x063A || r >= 0x0641 && r <= 0x0648 || // Cyrillic, Arabic
			r >= 0x0902 && r <= 0x0939 || r >= 0x093E && r <= 0x094D // Devanagari
	}
	return r <= 0x0E4E || r >= 0x3041 && r <= 0x3096 || r >= 0x4E00 && r <= 0x9FFF || r >= 0xAC00 && r <= 0xD7A3
}

const dropped rune = -1

// foldRune also merges letters that writers use in place of one another.
func foldRune(r rune) rune {
	if r >= 0x064B && r <= 0x0652 || r >= 0x0300 && r <= 0x036F { // Arabic vowels; accents that compose with nothing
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
	case '）', 0x0640, 0x093C, 0x00AD, 0x200B, 0x200C, 0x200D, 0xFE0F, 0xFEFF: // a bracket before a particle, tatweel, nukta, invisibles
		return dropped
	case '，', '、', '。', '！', '；', '（', '،', '؛', '।', '—', '–', '…', '¡', '¿':
		return ','
	case '：':
		return ':'
	case '？', '؟':
		return '?'
	case 'ʼ':
		return ' '
	}
	if unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r) {
		return unicode.ToLower(r)
	}
	return ' '
}

// needsNormalising reports combining accents, Hangul jamo, kana voicing marks, Devanagari letters
// with a built-in nukta, presentation forms, and letters of another width.
func needsNormalising(r rune) bool {
	if r < 0x0958 {
		return r >= 0x0300 && r <= 0x036F
	}
	return r <= 0x095F || r >= 0x1100 && r <= 0x11FF || r == 0x3099 || r == 0x309A ||
		r >= 0xFB00 && r <= 0xFEFC && unicode.IsLetter(r) || r >= 0xFF10 && r <= 0xFFDC && (r <= 0xFF19 || unicode.IsLetter(r))
}

// Unspaced reports letters of scripts in which a word may start anywhere: Thai, Lao, Han and kana,
// and Hangul, whose particles and careless spacing have the same effect.
func Unspaced(r rune) bool { return r >= 0x0E00 && r <= 0x0EFF || r >= 0x3000 && r <= 0xD7FF }

// startsUnspaced is unspaced for the letter at text[i], without decoding it.
func startsUnspaced(text []byte, i int) bool {
	c := text[i]
	return c >= 0xE3 && c <= 0xED || c == 0xE0 && i+1 < len(text) && text[i+1]&0xFC == 0xB8
}

func endsUnspaced(text []byte) bool { return len(text) >= 3 && startsUnspaced(text, len(text)-3) }

func isMark(c byte) bool { return c == ',' || c == ':' || c == '?' }

func endWord(dst []byte) []byte {
	if dst[len(dst)-1] == ' ' {
		return dst
	}
	return append(dst, ' ')
}

func appendMark(dst []byte, mark byte) []byte { return append(endWord(dst), mark, ' ') }
