package score

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/clipperhouse/uax29/v2/words"
	"github.com/ikawaha/kagome-dict/ipa"
	"github.com/ikawaha/kagome/v2/tokenizer"
	"golang.org/x/text/unicode/norm"
)

// hanPerWord is about the mean length of a word of running Chinese, in characters.
const hanPerWord = 1.6

// Words returns the words and numbers of text as they are written, without spaces and free-standing punctuation.
// Breaks are Unicode's (UAX #29), under which each Chinese character is a word. Thai is matched against a word list.
// Japanese goes through kagome: that is any text with kana, or with Han characters when lang is "ja".
func Words(text, lang string) []string {
	var found []string
	for segment := range segments(text, lang) {
		if strings.ContainsFunc(segment, isAlphanumeric) {
			found = append(found, segment)
		}
	}
	return found
}

// Terms returns Words in the form for comparing: composed (NFC), in lower case and without punctuation,
// except inside a number, since 3.5 is not 35.
func Terms(text, lang string) []string {
	terms := Words(fold(text), lang)
	for i, term := range terms {
		if strings.ContainsFunc(term, unicode.IsLetter) {
			terms[i] = without(term, unicode.IsPunct)
		}
	}
	return terms
}

// plainWords is like Terms, but every mark of punctuation divides words, as in ROUGE.
func plainWords(text, lang string) (plain []string) {
	for _, word := range Words(fold(text), lang) {
		plain = slices.AppendSeq(plain, strings.FieldsFuncSeq(word, unicode.IsPunct))
	}
	return plain
}

// wordCount is for rules that were written for segmented words: a lone Chinese character counts as part of one.
func wordCount(words []string, lang string) (count float64) {
	var characters float64
	for _, word := range words {
		if baseOf(lang) != "ja" && strings.ContainsFunc(word, isHan) {
			characters++
		}
	}
	return float64(len(words)) - characters + characters/hanPerWord
}

// segments cuts text into pieces that add up to it: words, spaces and punctuation.
func segments(text, lang string) iter.Seq[string] {
	japanese := baseOf(lang) == "ja" || strings.ContainsFunc(text, isKana)
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			kind, size := nextRun(rest, japanese)
			for _, segment := range kind.split(rest[:size]) {
				if !yield(segment) {
					return
				}
			}
			rest = rest[size:]
		}
	}
}

// runKind says which segmenter a stretch of text needs.
type runKind int

const (
	unicodeRun runKind = iota
	thaiRun
	japaneseRun
)

func nextRun(text string, japanese bool) (kind runKind, size int) {
	for i, r := range text {
		next := unicodeRun
		if isThai(r) {
			next = thaiRun
		} else if japanese && (isKana(r) || isHan(r) || r == 'ー') {
			next = japaneseRun
		}
		if i > 0 && next != kind {
			return kind, i
		}
		kind = next
	}
	return kind, len(text)
}

func (k runKind) split(run string) (pieces []string) {
	switch k {
	case thaiRun:
		return splitThai(run)
	case japaneseRun:
		return japaneseTokenizer().Wakati(run)
	}
	for segments := words.FromString(run); segments.Next(); {
		pieces = append(pieces, segments.Value())
	}
	return pieces
}

// japaneseTokenizer loads the IPA dictionary without its readings, which segmentation does not need.
var japaneseTokenizer = sync.OnceValue(func() *tokenizer.Tokenizer {
	t, err := tokenizer.New(ipa.DictShrink(), tokenizer.OmitBosEos())
	if err != nil {
		panic("score: the embedded Japanese dictionary is damaged: " + err.Error())
	}
	return t
})

func fold(text string) string { return strings.ToLower(norm.NFC.String(text)) }

func without(text string, drop func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, drop), "")
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }
func isHan(r rune) bool          { return r >= 0x2E80 && unicode.Is(unicode.Han, r) }
func isKana(r rune) bool         { return r >= 0x3041 && unicode.In(r, unicode.Hiragana, unicode.Katakana) }
func isUnspaced(r rune) bool     { return isHan(r) || isKana(r) || isThai(r) }
