package scan

import "unicode/utf8"

// TwoBytes returns the valid character of two bytes that text starts with, or 0.
func TwoBytes(text string) uint16 {
	if len(text) > 1 && text[0]-0xC2 < 0xE0-0xC2 && text[1]&0xC0 == 0x80 {
		return uint16(text[0]&0x1F)<<6 | uint16(text[1]&0x3F)
	}
	return 0
}

// ThreeBytes is TwoBytes for a character of three. It lets half a surrogate pair through, which is no letter.
func ThreeBytes(text string) uint16 {
	if len(text) > 2 && text[0]>>4 == 0xE && (text[1]^0x80)|(text[2]^0x80) < 0x40 {
		if r := uint16(text[0])<<12 | uint16(text[1]^0x80)<<6 | uint16(text[2]^0x80); r >= 0x800 {
			return r
		}
	}
	return 0
}

// WholeRunes returns text without a last character that is cut short.
func WholeRunes(text string) string {
	for i := len(text) - 1; i >= 0 && i > len(text)-utf8.UTFMax; i-- {
		if !utf8.RuneStart(text[i]) {
			continue
		}
		if text[i] >= utf8.RuneSelf && !utf8.FullRuneInString(text[i:]) {
			return text[:i]
		}
		break
	}
	return text
}
