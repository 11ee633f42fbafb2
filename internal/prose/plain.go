package prose

import (
	"strings"

	"glossa/internal/scan"
)

// needsLook holds all bytes but those of spaces, commas, small letters, and letters outside ASCII
// that share no first byte with a quotation mark.
var needsLook = scan.Between(0, ' '-1, '!', ','-1, '-', 'a'-1, 'z'+1, 0x7F, 0xC2, 0xC2, 0xE2, 0xE3, 0xEF, 0xEF)

// IsPlain recognises a line that is sure to hold no code, markup, address, name from a program or quotation,
// in a fraction of the time that Spans takes.
func IsPlain(line string) bool {
	for i := needsLook.Skip(line, 0); i < len(line); i = needsLook.Skip(line, i+1) {
		if end := KanaEnd(line, i); end > i {
			i = end - 1
		} else if !isPlainAt(line, i) {
			return false
		}
	}
	return !IsCode(line)
}

func isPlainAt(line string, i int) bool {
	before, after := byte(' '), byte(' ')
	if i > 0 {
		before = line[i-1]
	}
	if i+1 < len(line) {
		after = line[i+1]
	}
	c := line[i]
	switch {
	case isLetter(c), c == '?', c == '!':
		return true
	case c == '.', c == ';':
		return after == ' '
	case isDigit(c): // a number by itself, which starts no list
		return i > 0 && !isLetter(before) && !isLetter(after)
	case c == '-', c == '\'':
		return isLetter(before) && isLetter(after)
	}
	return StartsWithStop(line[i:])
}

// KanaEnd returns the end of the kana from text[i] on, without decoding them. The rare symbols
// that follow them in Unicode count too.
func KanaEnd(text string, i int) int {
	for i+2 < len(text) && text[i] == 0xE3 && text[i+1] > 0x80 {
		i += len("あ")
	}
	return i
}

// StartsWithStop reports a comma, a full stop or the like that is not ASCII.
func StartsWithStop(text string) bool {
	switch text[:min(len(text), len("。"))] {
	case "。", "，", "、", "？", "！":
		return true
	}
	return strings.HasPrefix(text, "¿") || strings.HasPrefix(text, "¡")
}
