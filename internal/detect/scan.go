package detect

import (
	"cmp"
	"unicode/utf8"

	"glossa/internal/detect/layout"
	"glossa/internal/scan"
)

// batch holds the codes of the runes that go through each stage together: decoding, finding rows, adding them up.
type batch [layout.MaxTallied]uint8

// read takes in text, which ends with a whole rune.
func (s *Scorer) read(text string) {
	for text != "" {
		accepted := uint32(1<<None | 1<<(s.script%32))
		if s.script == Han {
			accepted |= 1 << Kana
		}
		waiting, size, tally := decode(&s.codes, uint(s.waiting), text, accepted)
		s.waiting, text = uint8(waiting), text[size:]
		s.count(tally)
		if int(waiting) == len(s.codes) {
			s.flush()
		} else if text != "" {
			text = s.readOther(text)
		}
	}
}

// decode fills codes, from n on, with the leading runes. It returns the new n, the bytes that it took and their tally.
// It stops at a mark, at a script that is not accepted, and at what is not a rune of up to three bytes.
func decode(codes *batch, n uint, text string, accepted uint32) (_ uint, size int, tally layout.Tally) {
	classes := classes()
	for ; n < uint(len(codes)) && uint(size) < uint(len(text)); n++ {
		r, next := uint16(text[size]), size+1
		if r >= utf8.RuneSelf {
			r, next = scan.TwoBytes(text[size:]), size+2
			if r == 0 {
				r, next = scan.ThreeBytes(text[size:]), size+3
				if r == 0 {
					break
				}
			}
		}
		class := classes.Of(r)
		if !class.In(accepted) {
			break
		}
		codes[n] = class.Code()
		size = next
		tally += class.Tally()
	}
	return n, size, tally
}

// readOther deals with the rune that stopped decode, and returns the text that is left.
func (s *Scorer) readOther(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	class := classOf(r)
	if class&layout.Mark != 0 {
		s.compose(class.Code())
		return text[size:]
	}
	if script := Script(class.Script()).group(); script != None && script != s.script {
		s.endWord()
		s.script, s.word = script, layout.Boundary
		return text
	}
	s.count(class.Tally())
	s.queue(class.Code())
	return text[size:]
}

// count adds a tally of runes whose letters are all in the current group.
func (s *Scorer) count(tally layout.Tally) {
	s.letters[s.script] += tally.Letters()
	if s.script != Han {
		s.capitals += tally.Specials()
		return
	}
	s.letters[Han] -= tally.Specials()
	s.letters[Kana] += tally.Specials()
	costs := (*[3]int64)(s.costs[groups[Han].first:])
	for lane := range costs {
		costs[lane] += tally.HanCost(lane)
	}
}

// queue adds one code to those that wait. There is always room for one.
func (s *Scorer) queue(code uint8) {
	s.codes[s.waiting] = code
	s.waiting++
	if int(s.waiting) == len(s.codes) {
		s.flush()
	}
}

// flush scores the codes that wait.
func (s *Scorer) flush() {
	if s.waiting > 0 && hasModel(s.script) {
		var rows [len(s.codes)]uint16
		m := modelOf(s.script)
		s.word = m.FindRows(table, s.word, s.codes[:s.waiting], rows[:])
		addRows(s.costs[groups[s.script].first:], m, rows[:s.waiting])
	}
	s.waiting = 0
}

// endWord scores the text as if a space followed.
func (s *Scorer) endWord() {
	s.queue(layout.Boundary)
	s.flush()
}

// compose replaces the latest letter with the one that it makes with a mark, so that NFD scores as NFC does.
func (s *Scorer) compose(mark uint8) {
	if !hasModel(s.script) {
		return
	}
	if s.waiting == 0 && s.word != layout.Boundary {
		s.unscoreLast()
	}
	if s.waiting > 0 {
		latest := &s.codes[s.waiting-1]
		*latest = cmp.Or(table[modelOf(s.script).Composed(*latest, mark)], *latest)
	}
}

// unscoreLast undoes the scoring of the latest letter, which then waits again.
func (s *Scorer) unscoreLast() {
	s.queue(uint8(s.word))
	s.word >>= 8
	again := *s
	again.flush()
	for lane := range s.costs {
		s.costs[lane] -= again.costs[lane] - s.costs[lane]
	}
}
