package task

import (
	"math/bits"
	"slices"
	"strings"

	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// An outline parts a request into fields, which hold what the task is about, and the lines around them.
type outline struct {
	fields []field
	lines  []line
	// blank is set if the last turn ends in a head that is left for the answer, such as "Label:".
	blank bool
	// solved is set if the request holds solved items, as earlier turns or in its text.
	solved bool
	// answered is set once an answer has followed a field. If another field follows, those were an example.
	answered bool
}

// A span is a stretch of a text.
type span struct {
	source     string
	start, end int
	// inLast is set for a span of the last turn.
	inLast bool
}

// A field is a labelled text, word or question.
type field struct {
	span
	kind pack.TaskField
}

// A line is a piece of the layout that is in no field: a head, an instruction, or content without a head.
type line struct {
	span
	// head is what the piece names, if it is a head.
	head pack.TaskField
	// leadsIn is set for a heading, and for words that end in a colon.
	leadsIn, startsLine bool
}

func (s span) text() string { return s.source[s.start:s.end] }

func (s span) size() int { return s.end - s.start }

// through returns the span extended to the end of a later one. Of two texts, it keeps the first.
func (s span) through(next span) span {
	if s.size() == 0 {
		return next
	}
	if s.source == next.source {
		s.end = max(s.end, next.end)
	}
	return s
}

func isField(kind pack.TaskField) bool {
	return kind == pack.TextField || kind == pack.WordField || kind == pack.QuestionField
}

func (p *prompt) addMessage(parts []layout.Text, inLast bool) {
	for i := range parts {
		p.unusual = p.unusual || strings.Contains(parts[i].Source, "></") // an empty element to fill in
		o := outliner{prompt: p, part: &parts[i], inLast: inLast}
		for at := range parts[i].Pieces {
			o.add(at)
		}
	}
}

// An outliner adds the pieces of one text to an outline.
type outliner struct {
	*prompt
	part   *layout.Text
	inLast bool
	// open is set while the last field takes more text.
	open bool
	// closed is the offset up to which the pieces are taken, as all those in an enclosure may be.
	closed int
}

func (o *outliner) add(at int) {
	piece := &o.part.Pieces[at]
	if piece.End <= o.closed {
		return
	}
	here := span{o.part.Source, piece.Start, piece.End, o.inLast}
	kind := o.kindAt(at)
	if len(piece.Text) != here.size() { // a decoded value of JSON
		here = span{piece.Text, 0, len(piece.Text), o.inLast}
	}
	switch {
	case kind != pack.NoField:
		o.addHead(at, here, kind)
	case o.open && (o.fields[len(o.fields)-1].size() == 0 || !o.addressesModel(piece)):
		f := &o.fields[len(o.fields)-1]
		isWhole := piece.Kind == layout.Enclosure && f.size() == 0
		f.span = f.through(here)
		o.closed = piece.End
		o.open = f.kind == pack.TextField && !isWhole
	case piece.Kind == layout.Enclosure:
		o.open = false // Its own pieces follow.
	default:
		o.open = false
		o.lines = append(o.lines, line{span: here, leadsIn: piece.Kind == layout.Label, startsLine: piece.StartsLine})
	}
}

// kindAt returns what the piece names, if it is a head where it stands.
func (o *outliner) kindAt(at int) pack.TaskField {
	piece := &o.part.Pieces[at]
	kind := o.headOf(piece)
	switch {
	case piece.Kind == layout.Enclosure && o.open && o.fields[len(o.fields)-1].size() == 0:
		return pack.NoField // It fills the field.
	case piece.Kind == layout.Enclosure && piece.Name == "" && !o.open:
		return pack.TextField
	case piece.Kind == layout.Label:
		return o.kindOfLabel(at, kind)
	}
	return kind
}

// kindOfLabel returns what a label names where it stands. kind is what its words would name anywhere.
func (o *outliner) kindOfLabel(at int, kind pack.TaskField) pack.TaskField {
	piece, rest := &o.part.Pieces[at], o.part.Pieces[at+1:]
	switch {
	case len(rest) == 0 && o.inLast && at > 0 && wordsIn(withoutRemark(piece.Name)) <= inlineHeadWords:
		return pack.AnswerField // whatever it is called
	case o.open && !piece.StartsLine && (kind == pack.ExampleField || kind == pack.InstructionField):
		return pack.NoField // "For example: ..." in a passage
	case !o.open && isItem(piece.Text) && len(o.lines) > 0 && o.lines[len(o.lines)-1].head == pack.NoField:
		return pack.NoField // "- question: the customer asks" in a list of labels
	case kind == pack.TextField && o.signals(piece.Name).Has(pack.CueClassify) && (!o.inLast || o.hasField(rest)):
		return pack.NoField // "Classify this review: good or bad", with the text to come
	}
	return kind
}

// addHead adds a label or an element. One that names a field opens it, and an element fills it too.
func (o *outliner) addHead(at int, here span, kind pack.TaskField) {
	piece := &o.part.Pieces[at]
	head, inside := here, span{inLast: o.inLast}
	if piece.Kind == layout.Enclosure {
		head, inside = inside, here
		o.unusual = o.unusual || kind == pack.AnswerField // a pattern for the answer
	}
	o.lines = append(o.lines, line{head, kind, true, piece.StartsLine})
	o.blank = o.inLast && kind == pack.AnswerField && at+1 == len(o.part.Pieces)
	o.solved = o.solved || kind == pack.ExampleField || o.answered && isField(kind)
	o.answered = o.answered || kind == pack.AnswerField && len(o.fields) > 0
	o.open = isField(kind) && inside.size() == 0
	if isField(kind) {
		o.fields = append(o.fields, field{inside, kind})
		o.closed = piece.End
	}
}

// addressesModel reports whether one of the last lines after a text is an instruction again. The longer
// it is, the more kinds of cue that takes, since any prose has a few.
func (o *outliner) addressesModel(piece *layout.Piece) bool {
	const lastLines, bytesPerCue = 480, 120 // bytes
	if !piece.StartsLine || len(o.part.Source)-piece.Start > lastLines {
		return false
	}
	cues := o.signals(piece.Text)
	telling := cues.Has(tellingCues|pack.CueMore|pack.CueFormat) ||
		cues.Has(cueCondition|pack.CueOnly) && cues.Has(cueReply) ||
		cues.Has(cueSentiment) && (cues.Has(pack.CueOnly) || strings.ContainsAny(piece.Text, "?？"))
	return telling && bits.OnesCount32(uint32(cues)) > len(piece.Text)/bytesPerCue
}

// lastField returns the index of the last field of a kind that has text, or -1.
func (o *outline) lastField(kind pack.TaskField) int {
	for i, f := range slices.Backward(o.fields) {
		if f.kind == kind && f.size() > 0 {
			return i
		}
	}
	return -1
}

// labelled returns the text of the last field of a kind, if that is in the last turn.
func (o *outline) labelled(kind pack.TaskField) string {
	i := o.lastField(kind)
	if i < 0 || !o.fields[i].inLast {
		return ""
	}
	return unwrapped(o.fields[i].text())
}
