package detect

import (
	"unicode/utf8"

	"glossa/internal/detect/layout"
	"glossa/internal/scan"
)

// Scorer scores a text that arrives piece by piece. The zero value is ready, and a copy is a snapshot.
// No method allocates. The end of a word is evidence too, and counts once the character after it arrives.
// Add leaves some work to the next question, so even questions must not be asked from two goroutines at once.
type Scorer struct {
	costs    [laneCount]int64 // in steps; 64 bits cannot overflow
	letters  [scriptCount]int64
	capitals int64

	script Script // the group of the latest letter

	// In a script with a model, the codes of the latest runes wait to be scored together, which is much cheaper.
	word    layout.Gram // the codes before those, back to the start of their word
	codes   batch
	waiting uint8

	partial [utf8.UTFMax]byte // the start of a rune that the last piece cut short
	held    uint8
}

// Reset forgets the text.
func (s *Scorer) Reset() { *s = Scorer{} }

// Add scores the next piece. The result never depends on where pieces are cut, even inside a UTF-8 sequence.
func (s *Scorer) Add(text string) {
	if s.held > 0 {
		text = s.finishRune(text)
	}
	whole := len(scan.WholeRunes(text))
	s.read(text[:whole])
	if whole < len(text) {
		s.held = uint8(copy(s.partial[:], text[whole:]))
	}
}

// AddWord is Add for whole letters and then a space.
func (s *Scorer) AddWord(text string) {
	s.read(text)
	s.queue(layout.Boundary)
}

// finishRune continues the held rune, and returns the rest of text.
func (s *Scorer) finishRune(text string) string {
	for ; text != ""; text = text[1:] {
		s.partial[s.held] = text[0]
		if r := s.partial[:s.held+1]; utf8.FullRune(r) {
			if utf8.Valid(r) {
				text = text[1:]
			} else {
				r = r[:s.held]
			}
			s.held = 0
			s.read(string(r))
			break
		}
		s.held++
	}
	return text
}

// Letters returns the number of letters so far. A decomposed letter or Hangul syllable counts once.
func (s *Scorer) Letters() int {
	n := 0
	for script := None + 1; script < scriptCount; script++ {
		n += int(s.letters[script])
	}
	return n
}

// LettersIn returns the number of letters so far in one script.
func (s *Scorer) LettersIn(script Script) int { return int(s.letters[script]) }
