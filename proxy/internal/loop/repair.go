package loop

import (
	"cmp"
	"net/http"
	"strings"
	"unicode"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

// A prefillForm is one way to have a model go on from its text. One that fails gets the next from then on.
type prefillForm uint8

const (
	// thinkingOff turns the model's reasoning off, if it has any.
	thinkingOff prefillForm = iota
	// thinkingClosed leaves it on, and begins with the closing tag. SGLang appends that to a new turn as it is.
	thinkingClosed
	// noPrefill is for a model that cannot go on.
	noPrefill
)

// canRepair reports whether a fault in the attempt's text could be cut off and continued.
// A continuation would restart a grammar, and misplace log probabilities.
func (x *exchange) canRepair(a *attempt) bool {
	asked := x.Asked
	plain := asked.Choices == 1 && len(a.choices) <= 1 && !asked.Constrained && !asked.Logprobs
	if !plain || x.repairs >= x.Plan.Repairs || a.step.Move == policies.Translate {
		return false
	}
	continues := a.server.KindFor(x.API).Continues(x.API)
	return continues && (x.API.Splices() || x.revisable(a)) && x.prefillForm(a) != noPrefill
}

// prefillForm returns the form for the attempt's model. The history is asked once, and not for each piece.
func (x *exchange) prefillForm(a *attempt) prefillForm {
	if !a.formKnown {
		a.form = x.History.prefillForm(a.server, x.modelOf(a), x.API)
		a.formKnown = true
	}
	return a.form
}

// learnContinuing notes a rejected continuation that shows that the model's reasoning cannot be turned off.
// It then comes back as reasoning, as a new answer or as nothing, and would do so every time.
func (x *exchange) learnContinuing(b *attempt) {
	if b.continuation == nil || b.status != http.StatusOK {
		return
	}
	text, _ := b.text()
	silent := b.complete() && len(text) == b.continuation.kept && !b.Calls
	stillThinks := b.reasoned || (b.thoughtBefore && (silent || b.rejected == startsAnew))
	if !stillThinks {
		return
	}
	next := noPrefill
	if b.form == thinkingOff && b.server.Kind() == upstream.SGLang {
		next = thinkingClosed
	}
	x.current.form = next
	x.History.setPrefillForm(b.server, x.modelOf(b), x.API, next)
}

// A cut is the good start of an answer, which a continuation goes on from.
type cut struct {
	// kept is the answer up to the fault, less trailing white space that has not been sent.
	kept string
	// gap is that white space.
	gap string
	// tokens estimates what the answer cost up to the fault, reasoning included.
	tokens int
}

// cutBefore returns the start to keep, or nil if there is none, some of the fault has been sent,
// or the client's limit on tokens leaves no room for more.
func (x *exchange) cutBefore(a *attempt, fault judge.Fault) *cut {
	text, answer := a.text()
	// What comes before a wrong start, such as code, is worth keeping only if the client has it already.
	if (fault.Kind == judge.WrongStart && !x.spoke) || fault.Offset <= answer {
		return nil
	}
	end := answer + len(strings.TrimRightFunc(text[answer:fault.Offset], unicode.IsSpace))
	if end == answer || a.sent > fault.Offset {
		return nil
	}
	end = max(end, a.sent)
	c := &cut{kept: text[answer:end], gap: text[end:fault.Offset], tokens: a.keptTokens + a.tokensBefore(end)}
	c.tokens = max(c.tokens, len(strings.Fields(text[:end]))) // no token spans two words
	if limit := x.tokenLimit(); limit > 0 && c.tokens >= limit {
		return nil
	}
	return c
}

// continueFrom sets b up to go on from the good start of a.
func (x *exchange) continueFrom(a, b *attempt, edits *wire.Edits) {
	fault, _ := a.fault()
	c := x.cutBefore(a, fault)
	_, answer := a.text()
	b.continuation = newContinuation(c.kept, c.gap)
	b.keptTokens = c.tokens
	b.owed = a.owed + c.kept[max(0, a.sent-answer):]
	b.sent = len(c.kept)
	b.thoughtBefore = a.thinks() || x.Asked.HidesThinking
	b.choices = []choice{x.newChoice(b, inAnswer)}
	b.choices[0].judge.Write(c.kept)

	kind := b.server.KindFor(x.API)
	b.form, b.formKnown = x.prefillForm(a), true
	edits.Prefill = b.continuation.prefill
	edits.Fields = kind.Continuation(x.API, b.thoughtBefore && b.form == thinkingOff)
	if x.Asked.HidesThinking { // only its reasoning shows that a model has begun a new answer
		edits.Fields = append(edits.Fields, wire.Field{Path: "include_reasoning", Value: []byte("true")})
	}
	if b.thoughtBefore && b.form == thinkingClosed {
		edits.Prefill = wire.ThinkClose + edits.Prefill
	}
	if limit := x.tokenLimit(); limit > 0 {
		edits.MaxTokens = limit - c.tokens
	}
}

// tokenLimit returns the limit on the whole answer, or 0.
func (x *exchange) tokenLimit() int {
	return cmp.Or(x.Plan.MaxTokens(), x.Asked.MaxTokens)
}
