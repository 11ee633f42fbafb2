package judge

import (
	"strings"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// firstSize is enough for most answers to need one allocation for their text. A long first piece
// is likely to be all there is.
func firstSize(piece string) int {
	const longPiece, mostStreams = 128, 1024
	if len(piece) >= longPiece {
		return len(piece)
	}
	return mostStreams
}

// A Judge follows one answer. Its verdict and fault depend on the text alone, never on how the
// text was cut. It is not safe for concurrent use.
type Judge struct {
	panel   *Panel
	reading *reading.Reading
	added   []string

	text      strings.Builder
	closed    bool
	cleared   int
	reasoning reasoning
	firstText int // where the search for the answer's first visible byte has got to
	echo      echoWatch
	hearing   hearing
}

// Judge returns a judge for one answer to the request that was read.
func (p *Panel) Judge(r *reading.Reading, o Options) *Judge {
	j := &Judge{panel: p, reading: r, added: o.Added}
	if o.OpensThinking {
		j.reasoning.stage = thinking
	}
	j.hearing.open(p, r)
	return j
}

// Write adds the next piece of the answer's content, inline reasoning included. It may be cut
// anywhere. Writes after Close are ignored.
func (j *Judge) Write(text string) {
	if j.closed || text == "" {
		return
	}
	if j.text.Cap() == 0 {
		j.text.Grow(firstSize(text))
	}
	j.text.WriteString(text)
	j.advance()
}

// Close says that the answer has ended, perhaps in the middle of a word.
func (j *Judge) Close() {
	if !j.closed {
		j.closed = true
		j.advance()
		j.hearing.close()
	}
}

// Text returns all that was written, without copying it.
func (j *Judge) Text() string { return j.text.String() }

// Cleared returns how many bytes from the start may go to the client. It never decreases.
// It stops at a fault's Offset, and covers everything once the answer has ended without one.
func (j *Judge) Cleared() int { return j.cleared }

// Fault returns the first fault. A bare closing tag that comes later withdraws it.
func (j *Judge) Fault() (Fault, bool) {
	fault := j.hearing.fault
	if fault.Kind == "" {
		return Fault{}, false
	}
	fault.Offset += j.reasoning.end
	return fault, true
}

// Started reports whether some of the answer, beyond reasoning and white space, is cleared.
func (j *Judge) Started() bool { return j.reasoning.stage == answering && j.cleared > j.firstText }

// Answer returns where the answer starts, after inline reasoning and its closing tag.
// It has not begun while inside reasoning, or while an opening tag may still be forming.
func (j *Judge) Answer() (offset int, begun bool) {
	return j.reasoning.end, j.reasoning.stage == answering
}

// BareClosingTag reports whether reasoning was closed by a tag that nothing had opened.
func (j *Judge) BareClosingTag() bool { return j.reasoning.bare }

// Verdict returns the verdict as known so far. It is final after Close.
func (j *Judge) Verdict() Verdict {
	switch {
	case j.hearing.fault.Kind != "":
		return OffTarget
	case j.hearing.looksGood():
		return OK
	}
	return Undecided
}

func (j *Judge) advance() {
	text, start := j.Text(), j.reasoning.end
	j.reasoning.advance(text, j.closed)
	if j.reasoning.end != start {
		start = j.reasoning.end
		j.hearing.close()
		j.firstText, j.echo, j.hearing = start, echoWatch{}, hearing{}
		j.hearing.open(j.panel, j.reading)
	}
	for j.reasoning.stage == answering && j.firstText < len(text) && text[j.firstText] <= ' ' {
		j.firstText++
	}
	switch {
	case j.reasoning.stage == thinking || j.reading.Expected == detect.Unknown:
		j.cleared = len(text)
	case j.reasoning.stage == answering:
		j.cleared = max(j.cleared, start+j.hear(text[start:]))
	}
}

// hear judges the answer so far, and returns how much of it is clear.
func (j *Judge) hear(answer string) int {
	h := &j.hearing
	if h.fault.Kind == "" {
		end, echoes := j.echo.advance(answer, j.added, j.closed, &h.request)
		if echoes {
			h.endAtEcho(answer[:end])
		} else {
			h.hear(answer[:end], j.closed)
		}
	}
	return h.cleared()
}
