package template

import (
	"strings"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"glossa/internal/prose"
	"glossa/internal/scan"
)

// A clause is the text between two marks of punctuation or line breaks. It is the unit that is counted.
type clause struct {
	// hash is of the words alone, with all numbers alike, so that a date or a counter makes no new clause.
	hash uint64
	// The words lie between start and end, and the marks that follow them between end and next.
	start, end, next int32
	// letters is about the number of letters that the same words would have in English.
	letters uint16
	// opens is set if the marks announce a value, as a colon or a tag does. asks is set by a question mark.
	opens, asks, hasDigit bool
}

const (
	// wordLetters is the length of an ordinary word, with its space.
	wordLetters = 6

	openers = ":：>「『“«【"
)

// notable has the bytes that may begin a mark, and the digits.
var notable = scan.FirstBytes(func(r rune) bool {
	return endsClause(r) || r < utf8.RuneSelf && strings.ContainsRune("\n:\"'`<>0123456789", r)
})

var blanks = scan.Bytes(" \t\r")

// endsClause reports a mark that ends a sentence, and any other mark outside ASCII that ends a clause.
func endsClause(r rune) bool {
	switch r {
	case '：', '「', '」', '『', '』', '“', '”', '„', '«', '»', '【', '】':
		return true
	}
	return prose.IsSentenceMark(r)
}

// appendClauses splits text[from:to].
func appendClauses(clauses []clause, text string, from, to int) []clause {
	text = text[:to]
	for start := skipMarks(text, from); start < to && len(clauses) < maxClauses; {
		end, hasDigit := wordsEnd(text, start)
		next := skipMarks(text, end)
		words := blanks.TrimRight(text[start:end])
		c := clause{
			hash: hashWords(words, hasDigit), letters: letters(words), hasDigit: hasDigit,
			start: int32(start), end: int32(start + len(words)), next: int32(next),
		}
		for _, mark := range text[end:next] {
			if mark > '.' {
				c.opens = c.opens || strings.ContainsRune(openers, mark)
				c.asks = c.asks || prose.IsQuestionMark(mark)
			}
		}
		clauses, start = append(clauses, c), next
	}
	return clauses
}

// wordsEnd returns the offset of the first mark after start.
func wordsEnd(text string, start int) (end int, hasDigit bool) {
	for end = notable.Skip(text, start); end < len(text); end = notable.Skip(text, end+1) {
		b := text[end]
		switch {
		case isDigit(b):
			hasDigit = true
		case end > start && (b == '<' || markSize(text, end) > 0):
			return end, hasDigit
		}
	}
	return end, hasDigit
}

// skipMarks passes marks and white space. A tag's opening bracket belongs to the tag.
func skipMarks(text string, at int) int {
	for at < len(text) {
		size := markSize(text, at)
		if blanks[text[at]] {
			size = 1
		}
		if size == 0 {
			break
		}
		at += size
	}
	return at
}

// markSize returns the size of the mark at an offset, or 0. There is none inside "it's", "a.txt" or "12:30".
func markSize(text string, at int) int {
	b := text[at]
	switch b {
	case '\n', '!', '?', '"', '`', '>':
		return 1
	case '.', '\'', ':':
		inside := at > 0 && at+1 < len(text) && isWordByte(text[at-1]) && isWordByte(text[at+1])
		if inside && (b != ':' || isDigit(text[at-1])) {
			return 0
		}
		return 1
	default:
		if b < utf8.RuneSelf || !notable[b] {
			return 0
		}
	}
	if r, size := utf8.DecodeRuneInString(text[at:]); endsClause(r) {
		return size
	}
	return 0
}

func isDigit(b byte) bool { return b-'0' < 10 }

func isWordByte(b byte) bool { return b >= utf8.RuneSelf || (b|0x20)-'a' < 26 || isDigit(b) }

// hashWords hashes a text without its digits.
func hashWords(text string, hasDigit bool) (hash uint64) {
	if !hasDigit {
		return xxhash.Sum64String(text)
	}
	for from, at := 0, 0; at <= len(text); at++ {
		if at < len(text) && !isDigit(text[at]) {
			continue
		}
		if at > from {
			hash = mix(hash, xxhash.Sum64String(text[from:at]))
		}
		from = at + 1
	}
	return mix(hash, 0)
}

// letters measures a text by its bytes. That suits Latin, and Chinese at three bytes for half a word.
// Other scripts spend more bytes on a word, so there the text counts half.
func letters(text string) uint16 {
	size := len(text) + 1
	last, _ := utf8.DecodeLastRuneInString(text)
	if last >= 'Ͱ' && last < '\u2000' {
		size /= 2
	}
	return uint16(min(size, 1<<16-1))
}

// mix combines two hashes in order.
func mix(a, b uint64) uint64 {
	h := (a*0x9E3779B97F4A7C15 ^ b) + 0x632BE59BD9B4E019
	h = (h ^ h>>32) * 0xD6E8FEB86659FD93
	return h ^ h>>29
}
