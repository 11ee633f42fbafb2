package main

import (
	"encoding/binary"
	"unicode"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

// kanaCost is the steps by which each kana sets Chinese back. It is short of the most
// that a Han character can cost, since Chinese does quote Japanese names.
const kanaCost = 10

func writeClasses(table []byte, alphabets map[detect.Script]alphabet, han *hanModel) {
	for r := range rune(layout.Runes) {
		binary.LittleEndian.PutUint64(table[8*r:], uint64(classOf(r, alphabets, han)))
	}
}

func classOf(r rune, alphabets map[detect.Script]alphabet, han *hanModel) layout.Class {
	script := scriptOf(r)
	code, tally := uint8(0), layout.Letter
	switch {
	case joins(r):
		return layout.NewClass(uint8(script), markCode(r), 0) | layout.Mark
	case script == detect.None:
		code, tally = layout.Boundary, 0
	case script == detect.Han:
		code = han.users(r)
		tally += layout.HanTally(costs(han.shares(r)))
	case script == detect.Kana:
		tally += layout.Special + layout.HanTally([]uint8{0, kanaCost, kanaCost})
	case alphabets[script] != nil:
		code = alphabets[script].code(r)
	}
	if script == detect.Latin && unicode.IsUpper(r) {
		tally += layout.Special
	}
	return layout.NewClass(uint8(script), code, tally)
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
