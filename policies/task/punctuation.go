package task

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/scan"
)

// mayPunctuate holds the first bytes of the marks that sentenceEnd heeds.
var mayPunctuate = scan.Bytes("({[)}]\n.?!:\xD8\xE0\xE3\xEF")

// sentenceEnd returns the end of the first sentence. Nothing ends one inside brackets.
func sentenceEnd(text string) int {
	depth := 0
	for at := mayPunctuate.Skip(text, 0); at < len(text); at = mayPunctuate.Skip(text, at+1) {
		switch r, _ := utf8.DecodeRuneInString(text[at:]); r {
		case '(', '（', '{', '[':
			depth++
		case ')', '）', '}', ']':
			depth = max(0, depth-1)
		case '\n':
			return at + 1
		case '。', '？', '！', '：', '।', '؟':
			if depth == 0 {
				return at + utf8.RuneLen(r)
			}
		case '.', '?', '!', ':':
			isInitial := r == '.' && (at < 2 || text[at-2] == ' ' || text[at-2] == '.') && at > 0 && !isDigit(text[at-1]) || r == '.' && at == 1
			if depth == 0 && at+1 < len(text) && text[at+1] == ' ' && !isInitial {
				return at + 1
			}
		}
	}
	return len(text)
}

// sentenceSlack is how far a cut in a long line may move to fall between sentences.
const sentenceSlack = 64

// sentenceStart returns the start of a sentence shortly after at, or else of the letter there.
func sentenceStart(text string, at int) int {
	for !utf8.RuneStart(text[at]) && at+1 < len(text) {
		at++
	}
	if window := text[at:min(len(text), at+sentenceSlack)]; sentenceEnd(window) < len(window) {
		return at + sentenceEnd(window)
	}
	return at
}

// headStart returns where the last sentence of text starts, or 0 if that is too far back for a head.
func headStart(text string) int {
	depth := 0
	for at := len(text); at > 0 && len(text)-at <= longestHead; {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		switch r {
		case ')', '）':
			depth++
		case '(', '（':
			depth--
		case '。', '？', '！', '；', '｜', '，', '」':
			if depth == 0 && at < len(text) {
				return at
			}
		case '.', '?', '!', '|', ';', '"', '”', '»', '/', ',', '—':
			if depth == 0 && at+1 < len(text) && text[at] == ' ' {
				return at
			}
		}
		at -= size
	}
	return 0
}

func endsWith(text, marks string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return text != "" && strings.ContainsRune(marks, r)
}

func endsSentence(text string) bool { return endsWith(text, ".!?。！？") }

func leadsIn(text string) bool { return endsWith(text, ":：") }

func isQuestion(text string) bool {
	return endsWith(text, "?？؟") || strings.HasSuffix(text, "か。")
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isItem reports whether a line starts with a bullet or a number.
func isItem(line string) bool { return len(withoutBullet(line)) < len(line) }

func withoutBullet(line string) string {
	for _, bullet := range [...]string{"- ", "* ", "•", "・", "– "} {
		if rest, ok := strings.CutPrefix(line, bullet); ok {
			return strings.TrimSpace(rest)
		}
	}
	if rest := strings.TrimLeft(line, "0123456789"); len(rest) < len(line) && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
		return strings.TrimSpace(rest[1:])
	}
	return line
}
