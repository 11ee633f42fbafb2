package phrase

import "slices"

// A Slot is a place in folded text that frames are tried on.
type Slot struct {
	text       []byte
	start, end int
	before     []byte // reversed
	// beforeHint and afterHint are of the text on each side.
	beforeHint, afterHint hint
}

// reach is how many bytes before its slot a frame can see.
const reach = 160

// Set points the slot at text[start:end], reusing its memory.
func (s *Slot) Set(text []byte, start, end int) {
	s.text, s.start, s.end = text, start, end
	s.before = append(s.before[:0], text[max(0, start-reach):start]...)
	slices.Reverse(s.before)
	s.beforeHint = hintOf(s.before)
	s.afterHint = hintOf(text[end:])
}

// fitAfter returns where a frame ends if the slot and what follows it fit, or -1.
func (s *Slot) fitAfter(f *Frame) int {
	if f.word != "" && !s.holds(f.word) {
		return -1
	}
	if len(f.after) > 1 {
		return f.after.match(s.text, s.end)
	}
	return s.end
}

// holds reports whether the pattern matches from one of the slot's words on.
func (s *Slot) holds(word Pattern) bool {
	text := s.text[:min(len(s.text), s.end+1)]
	for i := s.start; i < s.end; i++ {
		if (i == s.start || text[i-1] == ' ') && word.match(text, i) > i {
			return true
		}
	}
	return false
}
