package score

import (
	"slices"
	"strings"
)

// bleuSymbols are the ASCII marks that always stand alone: all but the apostrophe, comma, hyphen and full stop.
const bleuSymbols = "!\"#$%&()*+/:;<=>?@[\\]^_`{|}~"

func bleuTokenizer(lang string) (name string, tokenize func(string) []string) {
	segmented := func(text string) []string {
		return strings.FieldsFunc(strings.Join(slices.Collect(segments(text, lang)), " "), isSpace)
	}
	switch baseOf(lang) {
	case "zh":
		return "zh", tokenizeChinese
	case "ja":
		return "ja-kagome-ipa", segmented
	case "th":
		return "th-wordlist", segmented
	}
	return "13a", tokenize13a
}

// tokenize13a follows WMT's mteval-v13a. The replacements run one after another, as there.
func tokenize13a(text string) []string {
	for _, pair := range [][2]string{
		{"<skipped>", ""}, {"-\n", ""}, {"&quot;", `"`}, {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"},
	} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return splitMarks(" "+text+" ", isBLEUSymbol)
}

func tokenizeChinese(text string) []string {
	return splitMarks(strings.TrimFunc(text, isSpace), func(r rune) bool { return isBLEUSymbol(r) || isBLEUChinese(r) })
}

func isBLEUSymbol(r rune) bool { return r <= '~' && strings.ContainsRune(bleuSymbols, r) }

// isBLEUChinese holds the characters that sacreBLEU's zh tokenizer sets apart in practice.
// They include general punctuation and symbols, and leave out the ideographs beyond U+FFFF.
func isBLEUChinese(r rune) bool {
	for _, span := range [...][2]rune{
		{0x2001, 0x2A6D}, {0x2E80, 0x2FDF}, {0x2FF0, 0x303F}, {0x3100, 0x312F}, {0x31A0, 0x31EF}, {0x3200, 0x4DB5},
		{0x4E00, 0x9FBB}, {0xF900, 0xFA2D}, {0xFA30, 0xFA6A}, {0xFA70, 0xFAD9},
		{0xFE10, 0xFE1F}, {0xFE30, 0xFE4F}, {0xFF00, 0xFFEF},
	} {
		if r <= span[1] {
			return r >= span[0]
		}
	}
	return false
}

// splitMarks splits at spaces, around characters that stand alone, around full stops and commas
// outside numbers, and around a hyphen after a digit.
func splitMarks(text string, alone func(rune) bool) []string {
	runes := make([]rune, 0, len(text))
	for _, r := range text {
		if alone(r) {
			runes = append(runes, ' ', r, ' ')
		} else {
			runes = append(runes, r)
		}
	}
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	isStop := func(r rune) bool { return r == '.' || r == ',' }
	runes = rewritePairs(runes, func(a, b rune) bool { return !isDigit(a) && isStop(b) }, isolateSecond)
	runes = rewritePairs(runes, func(a, b rune) bool { return isStop(a) && !isDigit(b) }, isolateFirst)
	runes = rewritePairs(runes, func(a, b rune) bool { return isDigit(a) && b == '-' }, isolateSecond)
	return strings.FieldsFunc(string(runes), isSpace)
}

func isolateFirst(a, b rune) [4]rune  { return [4]rune{' ', a, ' ', b} }
func isolateSecond(a, b rune) [4]rune { return [4]rune{a, ' ', b, ' '} }

// rewritePairs rewrites matching neighbours from left to right. Pairs do not overlap, which decides how "..5" splits.
func rewritePairs(runes []rune, match func(a, b rune) bool, rewrite func(a, b rune) [4]rune) []rune {
	out := make([]rune, 0, len(runes)+len(runes)/4)
	for i := 0; i < len(runes); i++ {
		if i+1 < len(runes) && match(runes[i], runes[i+1]) {
			spaced := rewrite(runes[i], runes[i+1])
			out = append(out, spaced[:]...)
			i++
		} else {
			out = append(out, runes[i])
		}
	}
	return out
}
