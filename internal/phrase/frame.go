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
	slices.SortStableFunc(frames, func(a, b Frame) int { return cmp.Compare(a.before, b.before) }) // see group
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

// weight says how specific the frame is.
func (f *Frame) weight() int {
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
