package main

import (
	"encoding/binary"
	"unicode"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

func writeClasses(table []byte, alphabets map[detect.Script]alphabet, han *hanModel) {
	for r := range rune(layout.Runes) {
		script := scriptOf(r)
		class := layout.Class(script)
		switch {
		case script == detect.Han:
			class = han.class(r)
		case joins(r):
			class = class.WithCode(markCode(r)) | layout.Mark
		case alphabets[script] != nil:
			class = class.WithCode(alphabets[script].code(r))
		}
		if script != detect.None && unicode.IsUpper(r) {
			class |= layout.Capital
		}
		binary.LittleEndian.PutUint32(table[4*r:], uint32(class))
	}
}

func scriptOf(r rune) detect.Script {
	if !unicode.In(r, unicode.L, unicode.M) && r != '〇' {
		return detect.None
	}
	for script := detect.Latin; script < detect.Other; script++ {
		for _, block := range script.Ranges() {
			if block[0] <= r && r <= block[1] {
				return script
			}
		}
	}
	// What is left of these is signs rather than letters: ordinals, units, modifiers and phonetic symbols.
	if unicode.In(r, unicode.Common, unicode.Inherited, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Han) {
		return detect.None
	}
	return detect.Other
}

// joins reports whether r belongs to the letter before it: a mark that composes or that writers mostly omit,
// the rest of a decomposed Hangul syllable, the Arabic stretching stroke, a soft hyphen or a zero-width joiner.
func joins(r rune) bool {
	const tatweel, softHyphen, joiner = '\u0640', '\u00AD', '\u200D'
	switch scriptOf(r) {
	case detect.None, detect.Cyrillic, detect.Arabic, detect.Kana:
		return unicode.IsMark(r) || r == tatweel || r == softHyphen || r == joiner
	case detect.Hangul:
		return 0x1160 <= r && r <= 0x11FF
	}
	return false
}
