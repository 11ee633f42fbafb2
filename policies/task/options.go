package task

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// optionsIn returns the letters of options such as "A) ... B) ...", on lines or in one.
func optionsIn(text string, numbered bool) []string {
	text = text[max(0, len(text)-longestList):]
	alphabets := []string{"ABCDEFGHIJ", "abcdefghij", "กขคงจ", "АБВГД", "アイウエオ", "①②③④⑤", "ＡＢＣＤＥ", "123456789"}
	if !numbered {
		alphabets = alphabets[:len(alphabets)-1]
	}
	for _, alphabet := range alphabets {
		var letters []string
		rest := text
		for _, letter := range alphabet {
			at := indexOption(rest, letter)
			if at < 0 {
				break
			}
			letters, rest = append(letters, string(letter)), rest[at:]
		}
		if len(letters) > 1 {
			return slices.Clip(letters)
		}
	}
	return nil
}

func indexOption(text string, letter rune) int {
	for from := 0; ; {
		at := strings.IndexRune(text[from:], letter)
		if at < 0 {
			return -1
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+at])
		from += at + utf8.RuneLen(letter)
		after, _ := utf8.DecodeRuneInString(text[from:])
		stands := !unicode.IsLetter(before) && !unicode.IsDigit(before)
		if unicode.Is(unicode.No, letter) || stands && (strings.ContainsRune(").:]）．：", after) || before == '\n' && strings.ContainsRune("、 　", after)) {
			return from
		}
	}
}

// withoutLetters strips the letters of labels such as "A) positive", and reports whether there were any.
func withoutLetters(labels []string) (stripped []string, lettered bool) {
	for _, label := range labels {
		rest := withoutLetter(label)
		stripped, lettered = append(stripped, rest), lettered || rest != label
	}
	return stripped, lettered
}

func withoutLetter(label string) string {
	text := strings.TrimLeft(label, "([（")
	letter, size := utf8.DecodeRuneInString(text)
	mark, width := utf8.DecodeRuneInString(text[size:])
	rest := text[size+width:]
	if !unicode.IsLetter(letter) || !strings.ContainsRune(")]）．", mark) && (mark != '.' || !strings.HasPrefix(rest, " ")) || strings.TrimSpace(rest) == "" {
		return label
	}
	return strings.TrimSpace(rest)
}
