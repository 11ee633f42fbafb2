package phrase

import "iter"

// Frames are frames in their order, arranged so that most are ruled out without a look at them.
type Frames struct {
	frames []Frame
	after  []hint // of each frame
	groups []group
}

// A group is the frames in a row that start alike.
type group struct {
	before hint
	end    uint32 // the index after its last frame
}

// A hint holds the bytes that are nearest to a slot on one side, spaces aside. The mask covers those that are certain.
type hint struct{ bytes, mask uint32 }

func hintOf[S Pattern | []byte](text S) (h hint) {
	for i, shift := 0, 0; i < len(text) && shift < 32; i++ {
		if c := text[i]; c > opEnding {
			h.bytes, h.mask, shift = h.bytes|uint32(c)<<shift, h.mask|0xFF<<shift, shift+8
		} else if c != ' ' && c != opMaySpace {
			break
		}
	}
	return h
}

func (h hint) allows(text hint) bool { return text.bytes&h.mask == h.bytes }

// NewFrames arranges frames, which it keeps.
func NewFrames(frames []Frame) Frames {
	f := Frames{frames: frames, after: make([]hint, len(frames))}
	for i, frame := range frames {
		f.after[i] = hintOf(frame.after)
		if i+1 == len(frames) || frames[i+1].before != frame.before {
			f.groups = append(f.groups, group{hintOf(frame.before), uint32(i + 1)})
		}
	}
	return f
}

// A Fit is the span that a frame covers around a slot. Weight says how specific the frame is:
// "reply in {}" has more than "in {}".
type Fit struct{ Start, End, Weight int }

// Fits yields each frame that fits around a slot.
func (f *Frames) Fits(s *Slot) iter.Seq[Fit] {
	return func(yield func(Fit) bool) {
		var i uint32
		for _, g := range f.groups {
			before := -1
			if g.before.allows(s.beforeHint) {
				before = f.frames[i].before.match(s.before, 0)
			}
			for ; before >= 0 && i < g.end; i++ {
				if !f.after[i].allows(s.afterHint) {
					continue
				}
				end := s.fitAfter(&f.frames[i])
				if end >= 0 && !yield(Fit{s.start - before, end, f.frames[i].weight()}) {
					return
				}
			}
			i = g.end
		}
	}
}
