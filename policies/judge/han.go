package judge

import "glossa/internal/detect"

// hanCount is the evidence that tells Japanese and the two forms of Chinese apart.
type hanCount struct {
	han, kana, hiragana int
	// own characters are used by a wanted language and not by some other; odd ones the reverse.
	own, odd int
}

var bothChinese = detect.HanSetOf(detect.Hans) | detect.HanSetOf(detect.Hant)

func isCJK(script detect.Script) bool { return script == detect.Han || script == detect.Kana }

// family counts kana with Han.
func family(script detect.Script) detect.Script {
	if script == detect.Kana {
		return detect.Han
	}
	return script
}

func isSimplifiedOnly(r rune) bool {
	return detect.WritersOf(r) == detect.HanSetOf(detect.Hans)
}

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
		writers := detect.WritersOf(r)
		switch {
		case w.isOdd(writers):
			c.odd++
		case writers&w.han != 0 && writers&bothChinese != bothChinese:
			c.own++
		}
	}
}

// How many characters make a start look right: Japanese shows kana within a few, and one form
// of Chinese usually shows a character of its own within ten.
const (
	markedStart  = 4
	neutralStart = 10
)

func (c *hanCount) looksRight(w *wanted) bool {
	if c.kana > 0 {
		return w.scripts.has(detect.Kana) && c.kana >= 2 && c.han+c.kana >= markedStart && c.odd <= c.hiragana/2
	}
	chinese := w.han&bothChinese != 0
	return chinese && (c.han >= markedStart && c.own > 2*c.odd || c.han >= neutralStart && c.odd == 0)
}

// endsRight is looksRight for a sentence that has ended, with a full stop or without.
func (c *hanCount) endsRight(w *wanted, fullStop bool) bool {
	return c.odd == 0 && (c.kana > 0) == w.scripts.has(detect.Kana) && (c.kana > 0 || c.own > 0 || fullStop)
}

// wrongHan returns the language of a passage in Han and kana, if it is clearly not a wanted one.
func (c *checker) wrongHan(p *passage) detect.Language {
	// Japanese writes names, addresses and headings in kanji alone, but not whole sentences.
	const chineseLead, sentence = 6, 10
	var count hanCount
	for _, w := range p.words {
		count.add(&c.wanted, w.text, w.Script)
	}
	chinese := detect.Hans
	if p.scorer.Versus(detect.Hant, chinese) > 0 {
		chinese = detect.Hant
	}
	japanese := c.wanted.scripts.has(detect.Kana)
	switch {
	case !japanese && count.hiragana >= 2 && count.kana*6 >= count.han:
		return detect.Jpan
	case c.wanted.set.has(chinese):
	case !japanese && count.odd >= 2 && count.odd > 2*count.own:
		return chinese
	case !japanese || count.kana > 0 || p.scorer.Versus(chinese, detect.Jpan) < chineseLead:
	case count.odd > 0 || count.han >= sentence && c.line.ending:
		return chinese
	}
	return detect.Unknown
}
