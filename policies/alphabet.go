package policies

import "glossa/internal/detect"

// Alphabet returns the code points that a constrained answer may use: the scripts of the
// expected language and of any under discussion, and what text in any language needs.
func (f *Facts) Alphabet() [][2]rune {
	alphabet := [][2]rune{
		{'\t', '\n'}, {'\r', '\r'}, {' ', '~'}, // so that code and names survive
		{0xA1, 0x24F}, {0x300, 0x3FF}, // accented names, combining accents, Greek in formulas
		{0xA0, 0xA0}, {0x2010, 0x2BFF}, // punctuation, currency, arrows, maths and box drawing
		{0x200C, 0x200D}, {0xFE0F, 0xFE0F}, {0x1F000, 0x1FAFF}, // joiners and emoji
	}
	for script := detect.None; script < detect.Other; script++ {
		if !f.writes(script) {
			continue
		}
		alphabet = append(alphabet, script.Ranges()...)
		if script == detect.Han || script == detect.Hangul {
			alphabet = append(alphabet, [2]rune{0x3001, 0x303F}, [2]rune{0xFF01, 0xFF5E}) // full-width punctuation
		}
	}
	return alphabet
}

func (f *Facts) writes(script detect.Script) bool {
	if f.Variety.Script != detect.None {
		return script == f.Variety.Script
	}
	for _, languages := range [...][]detect.Language{{f.Expected}, f.Also, f.Discussed} {
		for _, language := range languages {
			if language.Writes(script) {
				return true
			}
		}
	}
	return false
}
