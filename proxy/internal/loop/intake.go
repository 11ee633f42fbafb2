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
	// call is set if it has some of a tool call.
	call   bool
	tokens int
	loan   int // bytes to give back to the lease once it is sent
	at     time.Time
}

// takeIn reads and judges what has arrived from an attempt's source.
func (x *exchange) takeIn(a *attempt, u update) {
	x.now = time.Now()
	if u.head != nil {
		a.status, a.header, a.streamed = u.head.Status, u.head.Header, u.streamed
		x.History.noteStatus(a.server, x.modelOf(a), u.head)
		x.noteAccepted(a)
	}
	if len(u.padding) > 0 && a == x.current {
		x.passPadding(u.padding)
	}
	for _, event := range u.events {
		x.takeEvent(a, event)
	}
	if u.end == nil {
		return
	}
	a.reply, a.ended, a.stop = u.reply, true, x.now
	if !errors.Is(u.end, io.EOF) {
		a.err = u.end
	}
}

func (x *exchange) takeEvent(a *attempt, event wire.Event) {
	p := piece{event: event, at: x.now}
	size := len(event.Raw) + pieceSize
	if !a.unjudged && x.Lease.Take(size) {
		p.loan = size
	} else {
		a.unjudged = true
	}
	if event.Done() {
		a.done = true
		a.closeJudges()
	} else if len(event.Data) > 0 {
		p.chunk, _ = a.chunks.Read(x.API, event.Data) // what is not JSON is forwarded unread
	}
	a.restoreOpener(&p)
	if p.chunk.Failed {
		a.failed = true
		a.serverFailed = !blamesRequest(event.Data)
	}
	a.usage.Prompt = cmp.Or(p.chunk.Usage.Prompt, a.usage.Prompt)
	a.usage.Completion = cmp.Or(p.chunk.Usage.Completion, a.usage.Completion)
	for _, delta := range p.chunk.Deltas {
		x.takeDelta(a, &p, delta)
	}
	if p.tokens > 0 {
		a.firstToken = cmp.Or(a.firstToken, x.now)
		a.lastToken = x.now
	}
	if a.streamed && len(p.chunk.Deltas) == 0 && x.API.KeepsAlive(event) {
		x.noteKeepAlive()
	}
	a.queue = append(a.queue, p)
	a.queued += len(event.Raw)
	a.tokens += p.tokens
}

func (x *exchange) takeDelta(a *attempt, p *piece, delta wire.Delta) {
	c := a.choices.at(delta.Index)
	if c == nil {
		a.unjudged = true
		return
	}
	last := delta.Finish != "" || !a.streamed
	a.untouchable = a.untouchable || delta.Untouchable
	a.reasoned = a.reasoned || delta.Reasoning != ""
	if delta.Signed && !a.signed {
		x.noteSigned(a)
	}
	a.textParts += delta.TextParts
	a.finish = cmp.Or(delta.Finish, a.finish)
	p.tokens += estimateTokens(delta.Reasoning) + estimateTokens(delta.Content)
	text := delta.Content
	if a.continuation != nil {
		text = a.continuation.join(text, last || delta.Call.Made)
	}
	x.judgeText(a, delta.Index, p, text)
	if delta.Call.Made {
		p.call = true
		p.tokens += estimateTokens(delta.Call.Arguments)
		x.judgeText(a, delta.Index, p, x.takeCall(a, c, delta.Call))
	}
	c.seen = true
	if last {
		c.finish()
	}
	if (c.start != inAnswer && delta.Finish == "stop") || (c.start == inEither && a.callsBesideText() && c.textEnded) {
		x.judgeAsAnswer(a, c)
	}
}

// judgeText gives the judge of a choice the piece's text.
func (x *exchange) judgeText(a *attempt, index int, p *piece, text string) {
	c := &a.choices[index]
	betweenCalls := c.textEnded && !c.finished // where some servers put white space
	if text == "" || (betweenCalls && trimLeft(text) == "") {
		return
	}
	p.choice, p.text = index, text
	late := c.finished || c.textEnded // text after its end cannot be judged
	if c.judge == nil {
		*c = x.newChoice(a, x.textStart(a))
	}
	if a.unjudged || late || len(c.judge.Text())+len(p.text) > maxJudged {
		a.unjudged = true
		p.end = max(a.sent, len(c.judge.Text())) + len(p.text)
		return
	}
	c.judge.Write(p.text)
	if c.start == inEither {
		x.followEither(a, c, p.text)
	}
	p.end, p.loan = len(c.judge.Text()), max(0, p.loan-len(p.text)) // the judge keeps the text
}

func (a *attempt) closeJudges() {
	for i := range a.choices {
		a.choices[i].finish()
	}
}
