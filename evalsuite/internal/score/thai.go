package score

import (
	"compress/gzip"
	_ "embed" // for the word list
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// thaiWordsGzip is PyThaiNLP's words_th.txt (CC0), one word a line in byte order.
// docs/contributing.md says how it is made.
//
//go:embed thai_words.txt.gz
var thaiWordsGzip string

var thaiWords = sync.OnceValue(func() []string {
	var list strings.Builder
	unzipped, err := gzip.NewReader(strings.NewReader(thaiWordsGzip))
	if err == nil {
		_, err = io.Copy(&list, unzipped)
	}
	if err != nil {
		panic("score: the embedded Thai word list is damaged: " + err.Error())
	}
	return strings.Fields(list.String())
})

// thaiSize is the length of every Thai character in UTF-8.
const thaiSize = 3

// isThai holds the letters, vowels and tone marks. Digits and the signs for repetition and abbreviation stand apart.
func isThai(r rune) bool { return 0x0E01 <= r && r <= 0x0E4E && r != 'ฯ' && r != 'ๆ' && r != '฿' }

// thaiPath is the best way to segment the rest of a run from some character on.
type thaiPath struct {
	unknown, words int  // characters outside the word list, and words
	end            int  // where the first piece ends
	listed         bool // whether the first piece is in the word list
}

// splitThai segments a run of Thai characters by maximal matching: it leaves as few characters as it can
// outside listed words, and then takes the fewest words. Unlisted neighbours stay together, as names do.
func splitThai(run string) (pieces []string) {
	size := len(run) / thaiSize
	paths := make([]thaiPath, size+1)
	for start := size - 1; start >= 0; start-- {
		paths[start] = bestThaiPath(run, start, paths)
	}
	for start, at := 0, 0; at < size; {
		listed := paths[at].listed
		at = paths[at].end
		if at == size || listed || paths[at].listed {
			pieces = append(pieces, run[start*thaiSize:at*thaiSize])
			start = at
		}
	}
	return pieces
}

func bestThaiPath(run string, start int, paths []thaiPath) thaiPath {
	best := thaiPath{unknown: paths[start+1].unknown + 1, words: paths[start+1].words, end: start + 1}
	if !thaiBreak(run, start) {
		return best
	}
	candidates := thaiWords()
	for end := start + 1; end < len(paths); end++ {
		prefix := run[start*thaiSize : end*thaiSize]
		i, listed := slices.BinarySearch(candidates, prefix)
		candidates = candidates[i:]
		if len(candidates) == 0 || !strings.HasPrefix(candidates[0], prefix) {
			break
		}
		rest := paths[end]
		better := rest.unknown < best.unknown || rest.unknown == best.unknown && rest.words < best.words
		if listed && better && thaiBreak(run, end) {
			best = thaiPath{rest.unknown, rest.words + 1, end, true}
		}
	}
	return best
}

// thaiBreak reports whether a word can start at a character: not after a leading vowel, nor on a vowel or mark
// that follows its consonant.
func thaiBreak(run string, at int) bool {
	if at == 0 || at*thaiSize == len(run) {
		return true
	}
	before, _ := utf8.DecodeRuneInString(run[(at-1)*thaiSize:])
	after, _ := utf8.DecodeRuneInString(run[at*thaiSize:])
	leads := func(r rune) bool { return 'เ' <= r && r <= 'ไ' }
	return !leads(before) && (after <= 'ฮ' || leads(after))
}
