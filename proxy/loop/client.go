package loop

import (
	"slices"
	"strings"
	"time"

	"glossa/internal/wire"
)

// client is what the client has been sent. Whatever follows must fit with it.
type client struct {
	// out is what has not been handed over yet.
	out       []byte
	lastEvent []byte
	lastWrite time.Time
	gone      bool

	begun    bool // some chunk was sent
	id       string
	roleSent [maxChoices]bool
	reasoned bool // reasoning was sent, in a field or inline
	spoke    bool // some of the answer's own text was sent
}

// send passes one piece on: as it came, or rewritten if its attempt is spliced onto an earlier one.
func (x *exchange) send(a *attempt, p *piece) {
	raw := p.event.Raw
	if a.spliced && p.chunk.Data != nil {
		raw = x.rewrite(a, p)
	}
	if len(raw) > 0 {
		x.write(raw)
	}
	a.queued -= len(p.event.Raw)
	x.Lease.Give(p.loan)
	x.noteSent(a, &p.chunk)
	if p.text != "" {
		x.noteText(a, p)
	}
}

func (x *exchange) write(raw []byte) {
	if x.lastEvent = raw; x.yield == nil {
		x.out = raw // a whole answer is the only piece
	} else {
		x.out = append(x.out, raw...)
	}
}

func (x *exchange) noteSent(a *attempt, chunk *wire.Chunk) {
	x.begun = x.begun || chunk.Data != nil
	if x.id == "" && chunk.ID != "" {
		x.id = chunk.ID
		if x.API == wire.Responses && a.server != nil { // the client may use the id before the stream ends
			x.Pool.Remember(storedAs(x.id), a.server)
		}
	}
	for _, delta := range chunk.Deltas {
		x.reasoned = x.reasoned || delta.Reasoning != ""
		if delta.Role && delta.Index >= 0 && delta.Index < maxChoices {
			x.roleSent[delta.Index] = true
		}
	}
}

func (x *exchange) noteText(a *attempt, p *piece) {
	a.sent = max(a.sent, p.end)
	if x.spoke {
		return
	}
	answer, begun := a.choices[p.choice].judge.Answer()
	start := p.end - len(p.text)
	x.reasoned = x.reasoned || !begun || start < answer
	if begun && answer < p.end && strings.TrimSpace(p.text[max(0, answer-start):]) != "" {
		x.spoke = true
		x.Record.FirstText = x.now.Sub(x.Record.Start)
		x.Record.Held = x.now.Sub(x.firstAnswerAt(p))
	}
}

// firstAnswerAt returns when the client would have seen its first text with no guard.
func (x *exchange) firstAnswerAt(p *piece) time.Time {
	if x.heldSince.IsZero() {
		return p.at
	}
	return x.heldSince
}

func (x *exchange) sendHeartbeat() {
	if x.lastWrite = x.now; wire.EndsEvent(x.lastEvent) {
		x.out = append(x.out, ": keep-alive\n\n"...)
	}
}

func (x *exchange) sendError(failure *wire.Error) {
	x.out = x.API.AppendErrorEvent(slices.Clip(x.out), x.lastEvent, failure)
}

// flush hands over what has been sent, and waits until the client has taken it.
func (x *exchange) flush() {
	if x.yield == nil || len(x.out) == 0 || x.gone {
		return
	}
	x.gone = !x.yield(x.out)
	x.out, x.lastWrite = x.out[:0], x.now
}
