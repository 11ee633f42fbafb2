package scan

// TwoBytes returns the character of two bytes at text[i], or 0.
func TwoBytes(text string, i int) uint16 {
	if i+1 < len(text) && text[i]&0xE0 == 0xC0 && text[i+1]&0xC0 == 0x80 {
		return uint16(text[i]&0x1F)<<6 | uint16(text[i+1]&0x3F)
	}
	return 0
}

// ThreeBytes is TwoBytes for a character of three.
func ThreeBytes(text string, i int) uint16 {
	if i+2 < len(text) && text[i]&0xF0 == 0xE0 && (text[i+1]^0x80)|(text[i+2]^0x80) < 0x40 {
		return uint16(text[i])<<12 | uint16(text[i+1]&0x3F)<<6 | uint16(text[i+2]&0x3F)
	}
	return 0
}
