package loop

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

const (
	// maxChoices is OpenAI's limit on "n".
	maxChoices = 128
	// maxJudged bounds the text kept for one choice, at about a million tokens. The rest is only forwarded.
	maxJudged = 4 << 20
)

// An attempt is one upstream call, and what has been made of its answer so far.
type attempt struct {
	api wire.API
	// start and stop are when the call was made, and when it ended or was closed.
	start, stop time.Time
	rung        policies.Rung
	server      *upstream.ModelServer
	// fallback is set if the fallback model is asked.
	fallback bool
	// model is set if it is not the one that the client named.
	model  string
	cancel context.CancelFunc

	// What has arrived. Events wait in inbox, and then end, until step takes them in.
	channel  chan news
	status   int
	header   upstream.Header
	streamed bool
	inbox    []wire.Event
	end      error
	// unjudged is the start of a whole answer that is too large to judge.
	unjudged []byte

	// What has been taken in.
	choices  []choice
	queue    []piece // not yet sent
	queued   int     // bytes in queue
	tokens   int     // an estimate of those generated
	usage    wire.Usage
	reasoned bool   // reasoning came in a field of its own
	finish   string // the last finish reason
	done     bool   // the end marker came
	failed   bool   // an error event came
	ended    bool
	err      error // why it ended, unless in good order

	// free is set once the guard has no more say: all of the answer flows.
	free bool
	// blind is set when text is no longer judged, for lack of memory.
	blind bool
	// respelt is set once its labels are as the app spelt them.
	respelt bool
	// void is set if the server refused or dropped the call, and another was made for it.
	void bool
	// used is set if the client gets any of the text.
	used bool
	// sent is how much of the first choice's text needs no sending any more.
	sent int
	// forced is the end of the text that a limit on holding let go before it was judged.
	forced int
	splice
}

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
	if a.blind = a.blind || !x.Lease.Take(len(event.Raw)); !a.blind {
		p.loan = len(event.Raw)
	}
	if event.Done() {
		a.done = true
		a.closeJudges()
	} else if len(event.Data) > 0 {
		p.chunk, _ = a.api.ParseChunk(event.Data) // what is not JSON is forwarded unread
	}
	a.failed = a.failed || p.chunk.Failed
	a.usage = wire.Usage{Prompt: cmp.Or(p.chunk.Usage.Prompt, a.usage.Prompt), Completion: cmp.Or(p.chunk.Usage.Completion, a.usage.Completion)}
	for _, delta := range p.chunk.Deltas {
		a.takeDelta(x, &p, delta)
	}
	a.free = a.free || a.blind
	a.queue, a.queued, a.tokens = append(a.queue, p), a.queued+len(event.Raw), a.tokens+p.tokens
}

func (a *attempt) takeDelta(x *exchange, p *piece, delta wire.Delta) {
	if delta.Index < 0 || delta.Index >= maxChoices {
		a.free = true
		return
	}
	for len(a.choices) <= delta.Index {
		a.choices = append(a.choices, choice{})
	}
	c := &a.choices[delta.Index]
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

// complete reports whether the server itself brought the answer to an end.
func (a *attempt) complete() bool {
	unfinished := slices.ContainsFunc(a.choices, func(c choice) bool { return c.seen && !c.finished })
	return a.done || (!a.streamed && a.ended && a.err == nil) || (len(a.choices) > 0 && !unfinished)
}

// fault returns the fault of the first choice that has one.
func (a *attempt) fault() (judge.Fault, bool) {
	for _, c := range a.choices {
		if fault, ok := c.fault(); ok {
			return fault, true
		}
	}
	return judge.Fault{}, false
}

// started reports whether some choice has started well, and none is still in doubt.
func (a *attempt) started() (some bool) {
	for _, c := range a.choices {
		started := c.judge != nil && c.judge.Started()
		if _, faulty := c.fault(); c.seen && !started && (!c.finished || faulty) {
			return false
		}
		some = some || started
	}
	return some
}

// verdict is off target if any choice is, and else OK if any is.
func (a *attempt) verdict() judge.Verdict {
	verdict := judge.Undecided
	for _, c := range a.choices {
		if v := c.verdict(); v == judge.OffTarget || verdict == judge.Undecided {
			verdict = v
		}
	}
	return verdict
}

// text returns the first choice's text, and where its answer starts after any inline reasoning.
func (a *attempt) text() (text string, answer int) {
	if len(a.choices) == 0 || a.choices[0].judge == nil {
		return "", 0
	}
	j := a.choices[0].judge
	answer, begun := j.Answer()
	if !begun {
		answer = len(j.Text())
	}
	return j.Text(), answer
}

// close ends the upstream call, if it is still open.
func (a *attempt) close() {
	if a.stop.IsZero() {
		a.stop = time.Now()
	}
	if a.cancel != nil {
		a.cancel()
	}
}
