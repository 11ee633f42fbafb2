package loop

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

const (
	// keptAliveEvery is the pause between heartbeats once the server has sent its own.
	keptAliveEvery = time.Second
	// maxPadding bounds the white space that waits for the next heartbeat.
	maxPadding = 4 << 10
)

// client is what the client has been sent. Whatever follows must fit with it.
type client struct {
	// out is what has not been handed over yet.
	out       []byte
	lastEvent []byte
	// lastWrite is when the client last got something, or else when a server accepted the request.
	lastWrite time.Time
	// padding is white space that came before a whole answer, and has not been sent.
	padding []byte
	// needsHeartbeats is set once the server has sent keep-alives of its own, which the client may rely on.
	needsHeartbeats bool

	// header is the one for the reply, and streams is set if the reply is one of events.
	header  upstream.Header
	streams bool
	// replied is set once the header has gone out, and told is what that said of the answer.
	replied bool
	told    outcome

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
	if p.event.Done() {
		x.sendOutcome() // an SDK reads no further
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
	x.lastEvent = raw
	if x.streams || len(x.out)+len(x.padding) > 0 {
		x.out = append(append(x.out, x.padding...), raw...)
		x.padding = nil
	} else {
		x.out = slices.Clip(raw) // a whole answer is the only piece, and may be large
	}
}

// hasOutput reports whether the exchange has something to hand to the client before it waits again.
// If nothing will be held, the header need not wait for the first text.
func (x *exchange) hasOutput() bool {
	return len(x.out) > 0 || (!x.replied && x.state == guarding && x.Plan.Hold == nil && !x.Plan.Edited())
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

// noteAccepted makes the header of a first attempt the reply's, if a server has accepted that.
func (x *exchange) noteAccepted(a *attempt) {
	if a == x.current && a.status == http.StatusOK && !x.replied {
		x.header, x.streams, x.lastWrite = a.header, a.streamed, x.now
	}
}

// noteKeepAlive turns on frequent heartbeats when a server sends a keep-alive after a silence. One that comes
// at once, as Anthropic's first ping does, does not show that the client relies on them.
func (x *exchange) noteKeepAlive() {
	accepted := !x.lastWrite.IsZero()
	x.needsHeartbeats = x.needsHeartbeats || (accepted && x.now.Sub(x.lastWrite) >= keptAliveEvery/2)
}

// passPadding takes white space that a server sends while it works on a whole answer.
func (x *exchange) passPadding(padding []byte) {
	x.padding = append(x.padding, padding...)
	x.noteKeepAlive()
	if !x.streams && (x.needsHeartbeats || len(x.padding) > maxPadding) {
		x.sendHeartbeat()
	}
}

// heartbeatDue returns when the client must next hear something, or zero.
func (x *exchange) heartbeatDue() time.Time {
	switch {
	case x.needsHeartbeats:
		return x.lastWrite.Add(min(x.Heartbeat, keptAliveEvery))
	case x.streams:
		return x.lastWrite.Add(x.Heartbeat)
	}
	return time.Time{}
}

func (x *exchange) sendHeartbeat() {
	x.lastWrite = x.now
	switch {
	case x.streams:
		x.out = append(x.out, x.API.Heartbeat(x.lastEvent)...)
	case len(x.padding) > 0:
		x.out = append(x.out, x.padding...)
		x.padding = nil
	case x.current.status == http.StatusOK && x.current.ended: // it is held, so its server has fallen silent
		x.out = append(x.out, '\n')
	}
}

// conclude tells the client what it does not yet know of how the attempt ended.
func (x *exchange) conclude(a *attempt) {
	switch {
	case a.failed: // the client has the server's own event
		x.Record.Failure, x.Record.Cause = "upstream_error", "the model server sent an error"
	case a.complete():
		x.sendOutcome()
	case x.stopped():
		x.sendError(Failure(context.Cause(x.ctx)))
	case a.err != nil:
		x.sendError(Failure(a.err))
	default:
		x.sendError(Failure(errCutShort))
	}
}

func (x *exchange) sendError(failure *wire.Error) {
	x.Record.Fail(failure)
	if x.streams {
		x.out = x.API.AppendErrorEvent(x.out, x.lastEvent, failure)
	} else {
		x.out = append(x.out, x.API.ErrorBody(failure)...)
	}
}
