package discover

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// A document is one text of the sample.
type document struct {
	text   string
	tokens []token
	ends   ends
	// distinct counts the different requests that had it, and requests their repeats too.
	distinct, requests int
}

// A token is a word, a mark, or one letter of a script without spaces. White space is skipped, and
// all quotation marks are equal, as for the proxy's matcher.
type token struct {
	digest     uint32
	start, end int32
}

func tokenize(text string) (tokens []token) {
	for start := 0; start < len(text); {
		first, _ := utf8.DecodeRuneInString(text[start:])
		end := start + prose.TokenLength(text[start:], inSpacedWord)
		if word := text[start:end]; isQuote(first) {
			tokens = append(tokens, token{'"', int32(start), int32(end)})
		} else if !unicode.IsSpace(first) {
			tokens = append(tokens, token{uint32(xxhash.Sum64String(word)), int32(start), int32(end)})
		}
		start = end
	}
	return tokens[:len(tokens):len(tokens)]
}

func inSpacedWord(r rune) bool {
	return prose.InWord(r) && (r < utf8.RuneSelf || !prose.Unspaced(detect.ScriptOf(r)))
}

func isQuote(r rune) bool { return unicode.Is(unicode.Quotation_Mark, r) }

// words measures a text: a Han character or kana is half a word, and a Thai letter a quarter.
func words(text string) (count float64) {
	for _, t := range tokenize(text) {
		first, _ := utf8.DecodeRuneInString(text[t.start:])
		switch {
		case inSpacedWord(first):
			count++
		case detect.ScriptOf(first) == detect.Thai:
			count += 0.25
		case prose.InWord(first):
			count += 0.5
		}
	}
	return count
}

// opensField reports whether what follows the text is marked as a value: by a colon, a quotation
// mark, a tag or a fence.
func opensField(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " \t\r\n*"))
	return strings.ContainsRune(":：=>`]】", last) || isQuote(last)
}

// A stretch is some of a document's tokens.
type stretch struct {
	*document
	from, to int
}

func (s stretch) size() int { return s.to - s.from }

// gram digests n tokens, from the ith of the stretch.
func (s stretch) gram(i, n int) (digest uint32) {
	for _, t := range s.tokens[s.from+i : s.from+i+n] {
		digest = digest*0x9E3779B1 + t.digest
	}
	return digest
}

// bounds returns the stretch's place in the text, in bytes. An empty one stands before the next token.
func (s stretch) bounds() (start, end int) {
	switch {
	case s.size() > 0:
		return int(s.tokens[s.from].start), int(s.tokens[s.to-1].end)
	case s.from < len(s.tokens):
		return int(s.tokens[s.from].start), int(s.tokens[s.from].start)
	}
	return len(s.text), len(s.text)
}
