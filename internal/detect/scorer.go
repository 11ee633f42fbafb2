package detect

import (
	"unicode/utf8"

	"glossa/internal/detect/layout"
)

// Scorer scores a text that arrives piece by piece. The zero value is ready, and a copy is a snapshot.
// No method allocates.
type Scorer struct {
	costs   [Han + 1][50]int
	letters [scriptCount]int
	word    layout.Gram
	script  Script
	partial [utf8.UTFMax]byte
	held    uint8
}

// Reset forgets the text.
func (s *Scorer) Reset() { *s = Scorer{} }

// Add scores the next piece. The result never depends on where pieces are cut, even inside a UTF-8 sequence.
func (s *Scorer) Add(text string) {
	for i := range len(text) {
		s.partial[s.held] = text[i]
		s.held++
		for s.held > 0 && utf8.FullRune(s.partial[:s.held]) {
			r, n := utf8.DecodeRune(s.partial[:s.held])
			s.held = uint8(copy(s.partial[:], s.partial[n:s.held]))
			s.addRune(classOf(r))
		}
	}
}

func (s *Scorer) addRune(c layout.Class) {
	script := Script(c.Script())
	if c&layout.Mark != 0 {
		return
	}
	s.letters[script]++
	if script != s.script {
		if hasModel(s.script) {
			s.push(layout.Boundary)
		}
		s.script, s.word = script, layout.Boundary
	}
	switch {
	case hasModel(script):
		s.push(c.Code())
	case script == Han:
		for lane := range 3 {
			s.costs[Han][lane] += int(c.HanCost(lane))
		}
	case script == Kana:
		s.costs[Han][1] += 10
		s.costs[Han][2] += 10
	}
}

func (s *Scorer) push(code uint8) {
	if code == layout.Boundary && s.word == layout.Boundary {
		return
	}
	s.word = s.word<<8 | layout.Gram(code)
	row := table[findRow(modelOf(s.script), s.word):]
	for lane := range len(writers[s.script]) + 1 {
		s.costs[s.script][lane] += int(row[lane/2] >> (lane % 2 * 4) & 15)
	}
	if code == layout.Boundary {
		s.word = layout.Boundary
	}
}

// Letters returns the number of letters so far.
func (s *Scorer) Letters() int {
	n := 0
	for _, count := range s.letters[None+1:] {
		n += count
	}
	return n
}

// LettersIn returns the number of letters so far in one script.
func (s *Scorer) LettersIn(script Script) int {
	if script == None {
		return 0
	}
	return s.letters[script]
}
