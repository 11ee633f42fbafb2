package detect

import (
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect/layout"
	"glossa/internal/scan"
)

// Script is a writing system.
type Script uint8

// The scripts. Those that several languages share come first, in the order of the table's models.
const (
	None Script = iota // not a letter
	Latin
	Cyrillic
	Arabic
	Devanagari
	Han
	Kana
	Hangul
	Greek
	Hebrew
	Thai
	Armenian
	Georgian
	Bengali
	Gujarati
	Gurmukhi
	Tamil
	Telugu
	Other // a letter of a script that no supported language uses

	scriptCount
)

var scripts = [scriptCount]struct {
	name   string
	blocks [][2]rune
}{
	None: {name: "None"},
	Latin: {"Latin", [][2]rune{
		{'A', 'Z'}, {'a', 'z'}, {0xC0, 0x2AF}, {0x1E00, 0x1EFF}, {0xFB00, 0xFB06}, {0xFF21, 0xFF3A}, {0xFF41, 0xFF5A},
	}},
	Cyrillic: {"Cyrillic", [][2]rune{{0x400, 0x52F}}},
	Arabic: {"Arabic", [][2]rune{
		{0x600, 0x6FF}, {0x750, 0x77F}, {0x870, 0x8FF}, {0xFB50, 0xFDFF}, {0xFE70, 0xFEFC},
	}},
	Devanagari: {"Devanagari", [][2]rune{{0x900, 0x97F}}},
	Han: {"Han", [][2]rune{
		{0x3005, 0x3007}, {0x3400, 0x4DBF}, {0x4E00, 0x9FFF}, {0xF900, 0xFAFF}, {firstAstralHan, lastAstralHan},
	}},
	Kana:     {"Kana", [][2]rune{{0x3041, 0x30FF}, {0x31F0, 0x31FF}, {0xFF66, 0xFF9F}}},
	Hangul:   {"Hangul", [][2]rune{{0x1100, 0x11FF}, {0x3131, 0x318E}, {0xAC00, 0xD7FF}, {0xFFA0, 0xFFDC}}},
	Greek:    {"Greek", [][2]rune{{0x370, 0x3FF}, {0x1F00, 0x1FFF}}},
	Hebrew:   {"Hebrew", [][2]rune{{0x590, 0x5FF}, {0xFB1D, 0xFB4F}}},
	Thai:     {"Thai", [][2]rune{{0xE00, 0xE7F}}},
	Armenian: {"Armenian", [][2]rune{{0x530, 0x58F}}},
	Georgian: {"Georgian", [][2]rune{{0x10A0, 0x10FF}, {0x1C90, 0x1CBF}}},
	Bengali:  {"Bengali", [][2]rune{{0x980, 0x9FF}}},
	Gujarati: {"Gujarati", [][2]rune{{0xA80, 0xAFF}}},
	Gurmukhi: {"Gurmukhi", [][2]rune{{0xA00, 0xA7F}}},
	Tamil:    {"Tamil", [][2]rune{{0xB80, 0xBFF}}},
	Telugu:   {"Telugu", [][2]rune{{0xC00, 0xC7F}}},
	Other:    {name: "Other"},
}

const (
	firstAstralHan = 0x20000
	lastAstralHan  = 0x33479
	// Mathematical alphabets, emoji and the like lie from here to the Han planes.
	firstAstralSymbol = 0x1D000
)

// String returns the script's name in English.
func (s Script) String() string { return scripts[s].name }

// Ranges returns a few inclusive blocks of code points that cover every letter of the script,
// and some of its digits and punctuation. None and Other have none.
func (s Script) Ranges() [][2]rune { return append([][2]rune(nil), scripts[s].blocks...) }

// ScriptOf returns the script of a letter, and None for anything else. A script's own combining marks,
// such as Thai vowels, are its letters; the accents that scripts share (U+0300 to U+036F) are None.
func ScriptOf(r rune) Script { return Script(classOf(r).Script()) }

// RunEnd returns where the letters of one script that start at text[i] end, or where the first
// of them that has four bytes does. The script is not None.
func RunEnd(text string, i int, script Script) int {
	for classes := classes(); uint(i) < uint(len(text)); {
		c := text[i]
		switch {
		case c < utf8.RuneSelf:
			if c|0x20-'a' >= 26 || script != Latin {
				return i
			}
			i++
		case c < 0xE0 && Script(classes.Of(scan.TwoBytes(text[i:])).Script()) == script:
			i += 2
		case Script(classes.Of(scan.ThreeBytes(text[i:])).Script()) == script:
			i += 3
		case c >= 0xF0:
			return longLetterEnd(text, i, script)
		default:
			return i
		}
	}
	return i
}

func longLetterEnd(text string, i int, script Script) int {
	if r, size := utf8.DecodeRuneInString(text[i:]); ScriptOf(r) == script {
		return i + size
	}
	return i
}

// WritesHan reports whether the Han character r is in ordinary use in l,
// which is false unless l is Chinese or Japanese.
func WritesHan(l Language, r rune) bool { return WritersOf(r)&HanSetOf(l) != 0 }

// A HanSet is a set of the languages that write Han.
type HanSet uint8

// HanSetOf returns the set of a language alone, which is empty unless it writes Han.
func HanSetOf(l Language) HanSet {
	if !l.Writes(Han) {
		return 0
	}
	return 1 << lanes[l]
}

// WritersOf returns the languages in which a Han character is in ordinary use.
// For any other character, it returns none.
func WritersOf(r rune) HanSet {
	if class := classOf(r); Script(class.Script()) == Han {
		return HanSet(class.Code())
	}
	return 0
}

func classOf(r rune) layout.Class {
	if uint32(r) < layout.Runes {
		return classes().Of(uint16(r))
	}
	return astralClass(r)
}

func astralClass(r rune) layout.Class {
	switch {
	case firstAstralHan <= r && r <= lastAstralHan:
		return layout.NewClass(uint8(Han), 0, layout.Letter)
	case r < firstAstralSymbol && unicode.IsLetter(r):
		return layout.NewClass(uint8(Other), 0, layout.Letter)
	}
	return layout.NewClass(uint8(None), layout.Boundary, 0)
}
