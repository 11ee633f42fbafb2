package task

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/internal/scan"
)

const (
	// longestPhrase is in bytes, and holds a head or a label with a remark in brackets.
	longestPhrase = 96
	// phraseWords is the most words of a label, or of a word to simplify.
	phraseWords = 5
)

// wordsIn is about the number of words in a short text, in a script without spaces too.
func wordsIn(text string) int {
	const hanBytes, thaiBytes = 9, 18 // in a longish word
	words := 0
	for word := range strings.FieldsSeq(text) {
		words++
		if isUnspaced(word) && word[0] == 0xE0 {
			words += (len(word) - 1) / thaiBytes
		} else if isUnspaced(word) {
			words += (len(word) - 1) / hanBytes
		}
	}
	return words
}

// isUnspaced reports whether text starts in a script whose words may run together.
func isUnspaced(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return phrase.Unspaced(r)
}

func isPhrase(text string) bool {
	return text != "" && len(text) <= longestPhrase && wordsIn(text) <= phraseWords
}

// isCode reports whether a word is spelt as only a label is: in capitals, or with an underscore.
func isCode(word string) bool {
	return strings.Contains(word, "_") ||
		!strings.ContainsFunc(word, unicode.IsLower) && strings.ContainsFunc(word, unicode.IsUpper)
}

func isQuestion(text string) bool {
	text = strings.TrimRightFunc(text, isQuoteOrSpace)
	last, _ := utf8.DecodeLastRuneInString(text)
	return prose.IsQuestionMark(last) || strings.HasSuffix(text, "か。")
}

// isItem reports whether a line starts with a bullet or a number.
func isItem(line string) bool { return len(withoutBullet(line)) < len(line) }

func withoutBullet(line string) string {
	for _, bullet := range [...]string{"- ", "* ", "•", "・", "– "} {
		if strings.HasPrefix(line, bullet) {
			return strings.TrimSpace(line[len(bullet):])
		}
	}
	rest := strings.TrimLeft(line, "0123456789")
	if len(rest) < len(line) && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
		return strings.TrimSpace(rest[1:])
	}
	return line
}

// withoutRemark returns what comes before a remark in round brackets.
func withoutRemark(text string) string {
	if at := strings.IndexAny(text, "(（"); at > 0 {
		return text[:at]
	}
	return text
}

func isQuoteMark(r rune) bool { return r == '`' || prose.IsQuoteMark(r) }

func isQuoteOrSpace(r rune) bool { return isQuoteMark(r) || unicode.IsSpace(r) }

// tidy strips the marks around a word or a label, and the punctuation after it.
func tidy(word string) string {
	return strings.TrimFunc(word, func(r rune) bool {
		return isQuoteOrSpace(r) || strings.ContainsRune("*.,;:?!。，、；：？！¿|[]{}<>【】", r)
	})
}

// unwrapped strips quotation marks that enclose the whole of a text.
func unwrapped(text string) string {
	text = strings.Trim(text, " \t\r\n|")
	inner := strings.TrimFunc(text, isQuoteOrSpace)
	if !strings.HasPrefix(text, inner) && !strings.HasSuffix(text, inner) {
		return inner
	}
	return text
}

// mayQuote holds the first bytes of the quotation marks.
var mayQuote = scan.Bytes("\"'`\xC2\xE2\xE3\xEF")

// quotedIn returns the short phrases of a sentence that are in quotation marks or backticks.
func quotedIn(text string) (phrases []string) {
	if mayQuote.Skip(text, 0) == len(text) || !strings.ContainsFunc(text, isQuoteMark) {
		return nil
	}
	for found := range prose.Spans(text) {
		quoted := found.In(text)
		first, _ := utf8.DecodeRuneInString(quoted)
		if isQuoteMark(first) && isPhrase(tidy(quoted)) {
			phrases = append(phrases, tidy(quoted))
		}
	}
	return phrases
}

// markedIn returns a short phrase of a text that is in bold, in brackets or quoted, or nothing.
func markedIn(text string) string {
	text = text[:runeStart(text, min(len(text), instructionEdge))]
	for _, marks := range [...][2]string{{"**", "**"}, {"<b>", "</b>"}, {"[", "]"}, {"【", "】"}, {"<", ">"}} {
		_, rest, _ := strings.Cut(text, marks[0])
		word, _, closed := strings.Cut(rest, marks[1])
		if closed && isPhrase(tidy(word)) {
			return tidy(word)
		}
	}
	return cmp.Or(quotedIn(text)...)
}
