package judge

import (
	"strings"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// usualSize is enough for most answers to need one allocation for their text.
const usualSize = 640

// A Judge follows one answer. Its verdict and fault depend on the text alone, never on how the
// text was cut. It is not safe for concurrent use.
type Judge struct {
	added []string

	text      strings.Builder
	closed    bool
	cleared   int
	reasoning reasoning
	firstText int // where the search for the answer's first visible byte has got to
	echo      echoWatch
	checker   checker
}

// Judge returns a judge for one answer to the request that was read.
func (x *Lexicon) Judge(r *reading.Reading, o Options) *Judge {
	j := &Judge{added: o.Added}
	if o.OpensThinking {
		j.reasoning.stage = thinking
	}
	j.checker.open(x, r)
	return j
}

// Write adds the next piece of the answer's content, inline reasoning included. It may be cut
// anywhere. Writes after Close are ignored.
func (j *Judge) Write(text string) {
	if j.closed || text == "" {
		return
	}
	if j.text.Cap() == 0 {
		j.text.Grow(max(len(text), usualSize))
	}
	j.text.WriteString(text)
	j.advance()
}

// Close says that the answer has ended, perhaps in the middle of a word.
func (j *Judge) Close() {
	if !j.closed {
		j.closed = true
		j.advance()
		j.checker.close()
	}
}

// Text returns all that was written, without copying it.
func (j *Judge) Text() string { return j.text.String() }

// Cleared returns how many bytes from the start may go to the client. It never decreases.
// It stops at a fault's Offset, and covers everything once the answer has ended without one.
func (j *Judge) Cleared() int { return j.cleared }

// Fault returns the first fault. A bare closing tag that comes later withdraws it.
func (j *Judge) Fault() (Fault, bool) {
	fault := j.checker.fault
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
	case j.checker.fault.Kind != "":
		return OffTarget
	case j.checker.good:
		return OK
	}
	return Undecided
}

// restart forgets what was judged, since the answer starts elsewhere.
func (j *Judge) restart() {
	lexicon, r := j.checker.lexicon, j.checker.reading
	j.checker.close()
	j.firstText, j.echo, j.checker = j.reasoning.end, echoWatch{}, checker{}
	j.checker.open(lexicon, r)
}

func (j *Judge) advance() {
	text, start := j.Text(), j.reasoning.end
	j.reasoning.advance(text, j.closed)
	if j.reasoning.end != start {
		start = j.reasoning.end
		j.restart()
	}
	for j.reasoning.stage == answering && j.firstText < len(text) && text[j.firstText] <= ' ' {
		j.firstText++
	}
	switch {
	case j.reasoning.stage == thinking || j.checker.reading.Expected == detect.Unknown:
		j.cleared = len(text)
	case j.reasoning.stage == answering:
		j.cleared = max(j.cleared, start+j.check(text[start:]))
	}
}

// check judges the answer so far, and returns how much of it is clear.
func (j *Judge) check(answer string) int {
	c := &j.checker
	if !c.done() {
		end, echoes := j.echo.advance(answer, j.added, j.closed, &c.request)
		if echoes {
			c.endAtEcho(answer[:end])
		} else {
			c.read(answer[:end], j.closed)
		}
	}
	if c.tolerated {
		return len(answer)
	}
	return c.cleared()
}
