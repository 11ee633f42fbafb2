package phrase

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// A Frame is a phrase around a slot, such as "reply in {}".
type Frame struct {
	before Pattern // reversed, so that it is matched outwards from the slot
	word   Pattern // what the slot must hold; empty for anything
	after  Pattern
}

// CompileFrame is Compile for a phrase with one slot. The slot is "{}", or holds a pattern for
// the word in it, as in "{*ksi}". In a frame, a word may also start with "*".
func CompileFrame(source string) ([]Frame, error) {
	before, rest, opened := strings.Cut(source, "{")
	word, after, closed := strings.Cut(rest, "}")
	if !opened || !closed || strings.ContainsAny(before+after, "{}") {
		return nil, errors.New("a frame needs exactly one {}, where the language's name goes")
	}
	words, err := compile(word)
	if err != nil {
		return nil, err
	}
	patterns, err := compile(before + "{}" + after)
	if err != nil {
		return nil, err
	}
	frames := make([]Frame, 0, len(patterns)*len(words))
	for _, pattern := range patterns {
		before, after, found := strings.Cut(string(pattern), string(opSlot))
		if !found {
			return nil, errors.New("the {} must stand outside the brackets")
		}
		reversed := reverse(before)
		for _, word := range words {
			frames = append(frames, Frame{reversed, word, Pattern(after)})
		}
	}
	slices.SortStableFunc(frames, func(a, b Frame) int { return cmp.Compare(a.before, b.before) }) // see Slot.misfit
	return frames, nil
}

// reverse also ends the pattern at a word's edge, unless it is one for a script without spaces.
func reverse(before string) Pattern {
	var buffer [128]byte
	reversed := append(buffer[:0], before...)
	slices.Reverse(reversed)
	if before != "" && before[0] != opEdge && !strings.ContainsRune(before, opMaySpace) {
		reversed = append(reversed, ' ')
	}
	return Pattern(reversed)
}

// A Slot is a place in folded text that frames are tried on.
type Slot struct {
	text       []byte
	start, end int
	before     []byte // reversed
	// around holds the bytes that are nearest to the slot, as a hint does.
	around uint32
	// misfit is the last start of a frame that did not fit. The next frame often has the same.
	misfit Pattern
}

// reach is how many bytes before its slot a frame can see.
const reach = 160

// Set points the slot at text[start:end], reusing its memory.
func (s *Slot) Set(text []byte, start, end int) {
	s.text, s.start, s.end, s.misfit = text, start, end, Pattern(opSlot)
	s.before = append(s.before[:0], text[max(0, start-reach):start]...)
	slices.Reverse(s.before)
	s.around = hintOf(s.before, text[end:]).bytes
}

// Fit returns the span that the frame covers if it fits around the slot.
func (f *Frame) Fit(s *Slot) (start, end int, ok bool) {
	if f.before == s.misfit {
		return 0, 0, false
	}
	before := f.before.match(s.before, 0)
	if before < 0 {
		s.misfit = f.before
		return 0, 0, false
	}
	end = s.end
	if len(f.after) > 1 {
		end = f.after.match(s.text, s.end)
	}
	if end < 0 || f.word != "" && !s.holds(f.word) {
		return 0, 0, false
	}
	return s.start - before, end, true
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

// Weight says how specific the frame is: of two frames that fit, the heavier knows more.
func (f *Frame) Weight() int {
	weight := 0
	for _, part := range [...]Pattern{f.before, f.word, f.after} {
		for _, c := range []byte(part) {
			if c > ' ' && c != opEnding || c == opEdge {
				weight++
			}
		}
	}
	return weight
}
