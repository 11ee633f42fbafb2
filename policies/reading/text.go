package reading

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/scan"
)

// endsInInitial recognises what comes before the dot of "J. Smith" and "e.g.".
func endsInInitial(text string) bool {
	n := len(text)
	return n >= 1 && text[n-1] >= 'A' && text[n-1] <= 'z' && (n == 1 || text[n-2] == ' ' || text[n-2] == '.')
}

var afterQuestion = scan.Bytes(" !*")

func endsInQuestion(text string) bool {
	text = afterQuestion.TrimRight(text)
	return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？") || strings.HasSuffix(text, "؟")
}

func hasLetters(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return detect.ScriptOf(r) != detect.None })
}

// headOf returns at most the first n bytes of text, in whole letters.
func headOf(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for end := n; end > max(0, n-utf8.UTFMax); end-- {
		if utf8.RuneStart(text[end]) {
			return text[:end]
		}
	}
	return text[:n]
}

// wordsAtHead returns at most the first n bytes of text, up to the end of a word if one is near.
func wordsAtHead(text string, n int) string {
	if len(text) <= n {
		return text
	}
	head := headOf(text, n)
	if space := strings.LastIndexByte(head, ' '); space > n/2 {
		return head[:space]
	}
	return head
}

// tailOf returns at most the last n bytes of text, from the start of a word if one is near.
func tailOf(text string, n int) string {
	if len(text) <= n {
		return text
	}
	text = text[len(text)-n:]
	if space := strings.IndexByte(text[:n/4], ' '); space >= 0 {
		return text[space+1:]
	}
	for text != "" && !utf8.RuneStart(text[0]) {
		text = text[1:]
	}
	return text
}

// proseOf yields the parts of material that are in a human language.
func proseOf(material string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for span := range prose.Spans(material) {
			if span.Kind <= prose.Value && !yield(span.In(material)) {
				return
			}
		}
	}
}

func hasAccents(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII && (unicode.IsLetter(r) || r == '¿') })
}

// isTitleCase reports whether most words are capitalised, as in a name.
func isTitleCase(text string) bool {
	balance := 0
	for word := range strings.FieldsSeq(text) {
		if balance++; word[0] >= 'a' {
			balance -= 2
		}
	}
	return balance > 0
}

// isJapaneseToo reports whether every Han character of text is in use in Japanese.
func isJapaneseToo(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return detect.ScriptOf(r) == detect.Han && !detect.WritesHan(detect.Japanese, r)
	})
}

// wordsOf yields the words of folded text, without its marks and figures.
func wordsOf(folded []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start := 0
		for i := 0; i <= len(folded); i++ {
			if i < len(folded) && folded[i] != ' ' {
				continue
			}
			if i > start && folded[start] >= 'a' && !yield(folded[start:i]) {
				return
			}
			start = i + 1
		}
	}
}

// lengthOf is about the number of words in folded text, in a script without spaces too.
func lengthOf(folded []byte) int {
	const hanBytes, thaiBytes = 6, 12 // in a usual word
	length := 0
	for word := range wordsOf(folded) {
		switch {
		case word[0] >= 0xE3:
			length += max(1, len(word)/hanBytes)
		case word[0] == 0xE0 && len(word) > 1 && word[1] >= 0xB8:
			length += max(1, len(word)/thaiBytes)
		default:
			length++
		}
	}
	return length
}

// runsOn reports whether what follows a mark shows that it ends no sentence, as in "3.5".
func runsOn(rest string) bool {
	return rest != "" && rest[0] < utf8.RuneSelf && !strings.ContainsAny(rest[:1], ` ")[`)
}

// endsSentence reports a quotation that holds the full stop of its sentence.
func endsSentence(quotation, rest string) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(rest, " "))
	return strings.HasPrefix(rest, " ") && !unicode.IsLower(next) && strings.HasSuffix(strings.TrimRight(quotation, `"'”“» `), ".")
}

// startsLatinSentence reports several words in Latin letters that start with a capital, perhaps after a figure.
func startsLatinSentence(rest string) bool {
	const severalWords = 20 // bytes
	if rest == "" || rest[0] == 0xE0 {
		return false
	}
	rest = strings.TrimLeft(headOf(rest, 2*severalWords), ` 0123456789")]”ๆ`)
	if len(rest) < severalWords || rest[0]-'A' >= 26 && !strings.HasPrefix(rest, "¿") {
		return false
	}
	_, other := scriptsOf(headOf(rest, severalWords))
	return !other
}
