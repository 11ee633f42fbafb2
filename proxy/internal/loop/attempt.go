package loop

import (
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

// An attempt is one upstream call, and what has been made of its answer so far.
type attempt struct {
	step policies.Step
	// server is nil for a translation.
	server *upstream.ModelServer
	// model is set if it is not the one that the client named, and fallback if it is the fallback model.
	model    string
	fallback bool

	transfer
	answer
	opener
	splice
	disposition
}

// An answer is what an attempt's events have said.
type answer struct {
	chunks  wire.ChunkReader
	choices choices
	// wanted is the number of choices that the request asks for.
	wanted int
	queue  []piece // not yet sent
	queued int     // bytes in queue
	// sent is how much of the first choice's text needs no sending any more.
	sent int
	// forced is the end of the text that a limit on holding let go before it was judged.
	forced int

	tokens int // an estimate of those generated
	// firstToken and lastToken are when those came.
	firstToken, lastToken time.Time
	usage                 wire.Usage

	signed   bool   // it has reasoning that the server may have signed over the prompt
	reasoned bool   // reasoning came in a field of its own
	finish   string // the last finish reason
	done     bool   // the end marker came
	// failed is set if an error event came, and serverFailed if that does not blame the request.
	failed, serverFailed bool
	// skippedThinking is set if its text was taken for reasoning at first, and turned out to be the answer.
	skippedThinking bool
	policies.ToolUse
	// callsAt is when its first tool call began.
	callsAt time.Time
	// textParts counts the parts of its text, in an API that numbers them.
	textParts int
	// untouchable is set by a refusal or audio, which is the model's answer whatever language
	// came before it.
	untouchable bool
	// unjudged is set once its text is no longer judged: it is too long, memory is short, or the events are
	// out of order.
	unjudged bool
	// respelt is set once its labels are as the app spelt them.
	respelt bool
}

// A disposition is what the exchange has made of an attempt.
type disposition struct {
	// superseded is set if the server refused or dropped the call, and another was made for it.
	superseded bool
	// interrupted is set if Glossa stopped it to free the server's slot.
	interrupted bool
	// unconfirmed is set if it contradicts a guess that the model did not confirm.
	unconfirmed bool
	// rejected says why it did not replace the current attempt.
	rejected policies.Loss
	// used is set if the client gets any of its text.
	used bool
	// textFrom is the replacement whose text was written into its events, if any.
	textFrom *attempt
}

// exempt reports whether the guard must leave the answer as it is, in whatever language.
func (a *attempt) exempt() bool { return a.untouchable || a.unjudged || a.respelt || a.textFrom != nil }

// readable reports whether more of the answer may come, and there is room for it.
func (a *attempt) readable() bool { return !a.ended && !a.full() }

// over reports whether no more text will come.
func (a *attempt) over() bool { return a.ended || a.complete() }

// thinks reports whether the attempt, or one that it goes on from, had reasoning.
func (a *attempt) thinks() bool {
	_, answer := a.text()
	return a.thoughtBefore || a.reasoned || answer > 0
}

// complete reports whether the server itself brought the answer to an end.
func (a *attempt) complete() bool {
	orderly := a.ended && a.err == nil
	return a.done || (!a.streamed && orderly) || a.choices.finished(a.wanted, orderly)
}

// full reports whether the attempt has as many unsent events as may be kept.
func (a *attempt) full() bool { return a.queued > maxKept || len(a.queue) > maxKeptEvents }

// fault returns the fault of the first choice that has one.
func (a *attempt) fault() (judge.Fault, bool) {
	for _, c := range a.choices {
		if fault, ok := c.fault(); ok {
			return fault, true
		}
	}
	return judge.Fault{}, false
}

// started reports whether some choice has started well, and none is still undecided.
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

// said returns a choice's answer so far.
func (a *attempt) said(index int) policies.Answer {
	answer := policies.Answer{Ended: a.textOver() && !a.interrupted, CutOff: a.finish == "length"}
	if index >= len(a.choices) || a.choices[index].judge == nil {
		return answer
	}
	j := a.choices[index].judge
	if start, begun := j.Answer(); begun {
		answer.Text = j.Text()[start:]
	}
	return answer
}
