package phrase

import "iter"

// Frames are frames in their order, arranged so that most are ruled out without a look at them.
type Frames struct {
	frames []Frame
	hints  []hint
}

// A hint holds the two bytes on each side of a slot, spaces aside. The mask covers those that are certain.
type hint struct{ bytes, mask uint32 }

func hintOf[S Pattern | []byte](before, after S) (h hint) {
	for side, text := range [...]S{before, after} {
		for i, n := 0, 0; i < len(text) && n < 2; i++ {
			if c := text[i]; c > opEnding {
				shift := 16*side + 8*n
				h.bytes, h.mask, n = h.bytes|uint32(c)<<shift, h.mask|0xFF<<shift, n+1
			} else if c != ' ' && c != opMaySpace {
				break
			}
		}
	}
	return h
}

// NewFrames arranges frames, which it keeps.
func NewFrames(frames []Frame) Frames {
	hints := make([]hint, len(frames))
	for i, f := range frames {
		hints[i] = hintOf(f.before, f.after)
	}
	return Frames{frames, hints}
}

// Candidates yields the frames that may fit around a slot.
func (f Frames) Candidates(s *Slot) iter.Seq[*Frame] {
	return func(yield func(*Frame) bool) {
		for i, h := range f.hints {
			if s.around&h.mask == h.bytes && !yield(&f.frames[i]) {
				return
			}
		}
	}
}
