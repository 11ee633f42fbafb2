package loop

import (
	"cmp"
	"errors"
	"io"
	"time"

	"glossa/internal/wire"
)

const (
	// maxJudged bounds the text kept for one choice, at about a million tokens. The rest is only forwarded.
	maxJudged = 4 << 20
	// pieceSize is about what a piece takes besides its event's bytes.
	pieceSize = 320
)

// A piece is an event that has been judged and not yet sent.
type piece struct {
	event wire.Event
	chunk wire.Chunk
	// text is what it adds to the choice's judged text, which then has length end.
	choice int
	text   string
	end    int
	tokens int
	loan   int // bytes to give back to the lease once it is sent
	at     time.Time
}

// step takes in one event, or the end. It reports false if there is nothing to take in.
func (a *attempt) step(x *exchange) bool {
	switch {
	case len(a.inbox) > 0:
		a.takeIn(x, a.inbox[0])
		a.inbox = a.inbox[1:]
	case a.end != nil && !a.ended:
		if a.ended, a.stop = true, x.now; !errors.Is(a.end, io.EOF) {
			a.err = a.end
		}
	default:
		return false
	}
	return true
}

func (a *attempt) takeIn(x *exchange, event wire.Event) {
	p := piece{event: event, at: x.now}
	if a.blind = a.blind || !x.Lease.Take(len(event.Raw)+pieceSize); !a.blind {
		p.loan = len(event.Raw) + pieceSize
	}
	if event.Done() {
		a.done = true
		a.closeJudges()
	} else if len(event.Data) > 0 {
		p.chunk, _ = a.chunks.Read(a.api, event.Data) // what is not JSON is forwarded unread
	}
	if p.chunk.Failed {
		a.failed, a.serverFailed = true, !blamesRequest(event.Data)
	}
	a.usage = wire.Usage{Prompt: cmp.Or(p.chunk.Usage.Prompt, a.usage.Prompt), Completion: cmp.Or(p.chunk.Usage.Completion, a.usage.Completion)}
	for _, delta := range p.chunk.Deltas {
		a.takeDelta(x, &p, delta)
	}
	a.free = a.free || a.blind
	a.queue, a.queued, a.tokens = append(a.queue, p), a.queued+len(event.Raw), a.tokens+p.tokens
}

func (a *attempt) takeDelta(x *exchange, p *piece, delta wire.Delta) {
	c := a.choices.at(delta.Index)
	if c == nil {
		a.free = true
		return
	}
	last := delta.Finish != "" || !a.streamed
	// A tool call or a refusal is the model's answer, whatever language came before it.
	a.free = a.free || delta.Untouchable
	a.reasoned = a.reasoned || delta.Reasoning != ""
	a.finish = cmp.Or(delta.Finish, a.finish)
	p.tokens += estimateTokens(delta.Reasoning) + estimateTokens(delta.Content)
	text := delta.Content
	if a.seam != nil {
		text = a.seam.join(text, last)
	}
	if text != "" {
		p.choice, p.text = delta.Index, text
		a.judgeText(x, c, p)
	}
	if c.seen = true; last {
		c.finish()
	}
}

func (a *attempt) judgeText(x *exchange, c *choice, p *piece) {
	late := c.finished // text after the finish cannot be judged
	if c.judge == nil {
		opens := !a.reasoned && !x.Asked.ThinkingOff && x.History.opensThinking(x.modelOf(a))
		*c = x.newChoice(a, opens)
	}
	if a.blind = a.blind || len(c.judge.Text())+len(p.text) > maxJudged; a.blind || late {
		p.end = max(a.sent, len(c.judge.Text())) + len(p.text)
		a.free = true
		return
	}
	c.judge.Write(p.text)
	p.end, p.loan = len(c.judge.Text()), max(0, p.loan-len(p.text)) // the judge keeps the text
}

func (a *attempt) closeJudges() {
	for i := range a.choices {
		a.choices[i].finish()
	}
}
