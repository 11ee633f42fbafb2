// Package phrase finds many phrases at once in text of any script, whatever its letter case,
// width or Unicode normal form. Text is folded first, and all offsets are into the folded text.
package phrase

import (
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"glossa/internal/scan"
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

// fold is Fold without normalising. With mayGiveUp, it reports false at the first letter that needs that.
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
		folded := lookUp(r)
		i += size
		if folded == unusual {
			if mayGiveUp && needsNormalising(r) {
				return nil, false
			}
			folded = foldRune(r)
		}
		dst = appendFolded(dst, folded)
	}
	return endWord(dst), true
}

// foldedRun returns the end of the letters from text[i] that folding would copy unchanged.
// They must be of a script without spaces if afterUnspaced is set, and of one with spaces if not.
func foldedRun(text string, i int, afterUnspaced bool) int {
	for {
		r, size := scan.TwoBytes(text[i:]), 2
		if r == 0 {
			r, size = scan.ThreeBytes(text[i:]), 3
		}
		if r <= 'ß' || folds[r] != r || Unspaced(rune(r)) != afterUnspaced {
			return i
		}
		i += size
	}
}

// asciiFolds maps each ASCII byte to its folded form. It has 0 for punctuation that may end a clause.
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
		dst, i = foldWords(dst, text, i)
		if i == len(text) || text[i] >= utf8.RuneSelf {
			return dst, i
		}
		c := text[i]
		i++
		switch {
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

func appendFolded(dst []byte, r rune) []byte {
	switch {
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
