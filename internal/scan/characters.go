package scan

// TwoBytes returns the character of two bytes that text starts with, or 0.
func TwoBytes(text string) uint16 {
	if len(text) < 2 {
		return 0
	}
	if x := uint16(text[0]) | uint16(text[1])<<8; x&0xC0E0 == 0x80C0 {
		return x&0x1F<<6 | x>>8&0x3F
	}
	return 0
}

// ThreeBytes is TwoBytes for a character of three.
func ThreeBytes(text string) uint16 {
	if len(text) < 3 {
		return 0
	}
	if x := uint16(text[1]) | uint16(text[2])<<8; x&0xC0C0 == 0x8080 && text[0]>>4 == 0xE {
		return uint16(text[0])<<12 | x&0x3F<<6 | x>>8&0x3F
	}
	return 0
}
