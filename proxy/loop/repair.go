package loop

import (
	"cmp"
	"strings"
	"unicode"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
)

// canRepair reports whether a fault in the attempt's text could be cut off and continued. A
// continuation would restart a grammar, misplace log probabilities, and confuse tool parsers.
func (x *exchange) canRepair(a *attempt) bool {
	asked := x.Asked
	return x.repairs < x.Plan.Repairs && a.rung.Move != policies.Translate && a.server.KindFor(x.API).Continues(x.API) &&
		asked.Choices == 1 && len(a.choices) <= 1 && !asked.Tools && !asked.Constrained && !asked.Logprobs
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
	b.seam, b.keptTokens = newSeam(c.kept, c.gap), c.tokens
	b.owed, b.sent = a.owed+c.kept[max(0, a.sent-answer):], len(c.kept)
	b.thoughtBefore = a.thinks()
	b.choices = []choice{x.newChoice(b, false)}
	b.choices[0].judge.Write(c.kept)

	edits.Prefill, edits.Fields = b.seam.prefill, b.server.KindFor(x.API).Continuation(x.API, b.thoughtBefore)
	if limit := x.tokenLimit(); limit > 0 {
		edits.MaxTokens = limit - c.tokens
	}
}

// tokenLimit returns the limit on the whole answer, or 0.
func (x *exchange) tokenLimit() int {
	return cmp.Or(x.Plan.Edits(x.Facts, x.Plan.First).MaxTokens, x.Asked.MaxTokens)
}
