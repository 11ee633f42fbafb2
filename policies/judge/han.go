package judge

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
)

// hanCount is the evidence that tells Japanese and the two forms of Chinese apart.
type hanCount struct {
	han, kana, hiragana int
	// own characters are used by a wanted language and not by some other; odd ones the reverse.
	own, odd int
	lastOdd  rune
}

var bothChinese = detect.HanSetOf(detect.ChineseSimplified) | detect.HanSetOf(detect.ChineseTraditional)

func isCJK(script detect.Script) bool { return script == detect.Han || script == detect.Kana }

// isOdd reports whether a Han character belongs to a form of Chinese that is not wanted.
// One that is rare everywhere is not odd.
func (w *wanted) isOdd(writers detect.HanSet) bool {
	return writers&w.han == 0 && writers&bothChinese != 0
}

// ordinary returns the length of the start of a run of letters that has no odd character.
func (w *wanted) ordinary(run string, script detect.Script) int {
	if script == detect.Han {
		for i, r := range run {
			if w.isOdd(detect.WritersOf(r)) {
				return i
			}
		}
	}
	return len(run)
}

func (c *hanCount) add(w *wanted, letters string, script detect.Script) {
	for _, r := range letters {
		if script == detect.Kana {
			c.kana++
			if r <= 'ゟ' {
				c.hiragana++
			}
			continue
		}
		c.han++
		switch writers := detect.WritersOf(r); {
		case w.isOdd(writers):
			if r != c.lastOdd {
				c.odd, c.lastOdd = c.odd+1, r
			}
		case writers&w.han != 0 && writers&bothChinese != bothChinese:
			c.own++
		}
	}
}

// How many characters make a start look right: Japanese shows kana within a few, and one form
// of Chinese usually shows a character of its own within a dozen.
const (
	japaneseStart = 4
	chineseStart  = 6
	neutralStart  = 14
)

func (c *hanCount) looksRight(w *wanted) bool {
	if c.kana > 0 {
		return w.scripts.has(detect.Kana) && c.kana >= 2 && c.han+c.kana >= japaneseStart && c.odd <= c.hiragana/2
	}
	chinese := w.set.has(detect.ChineseSimplified) || w.set.has(detect.ChineseTraditional)
	return chinese && (c.han >= chineseStart && c.own > 2*c.odd || c.han >= neutralStart && c.odd == 0)
}

// wrongHan returns the language of words in Han and kana, if it is clearly not a wanted one.
func (h *hearing) wrongHan(words []word) detect.Language {
	var count hanCount
	var scorer detect.Scorer
	for _, w := range words {
		if isCJK(w.Script) {
			count.add(&h.wanted, w.In(h.text), w.Script)
			scorer.Add(w.In(h.text))
		}
	}
	chinese := detect.ChineseSimplified
	if scorer.Versus(detect.ChineseTraditional, chinese) > 0 {
		chinese = detect.ChineseTraditional
	}
	japanese := h.wanted.scripts.has(detect.Kana)
	switch {
	case !japanese && count.hiragana >= 2 && count.kana*6 >= count.han:
		return detect.Japanese
	case h.wanted.set.has(chinese):
		return detect.Unknown
	case !japanese && count.odd >= 2 && count.odd > 2*count.own:
		return chinese
	case japanese && count.kana == 0 && h.readsAsChinese(words, count, scorer.Versus(chinese, detect.Japanese)):
		return chinese
	}
	return detect.Unknown
}

// readsAsChinese tells Chinese from the names, addresses and headings that Japanese writes in kanji alone.
func (h *hearing) readsAsChinese(words []word, count hanCount, lead float64) bool {
	const clearLead, sentence = 6, 10
	end := words[len(words)-1].End
	next, _ := utf8.DecodeRuneInString(h.text[end:max(end, h.line.end)])
	punctuated := strings.ContainsRune("。，！？", next) || strings.Contains(h.text[words[0].Start:end], "，")
	return lead >= clearLead && (count.odd >= 2 || count.odd == 1 && count.han >= chineseStart || punctuated && count.han >= sentence)
}
