package loop

import (
	"cmp"
	"math"
	"net/http"
	"unicode/utf8"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/internal/record"
)

// estimateTokens guesses the tokens in a chunk's text. Servers stream a token a chunk, so a
// short text is one; common tokenizers take about four bytes of longer text for each.
func estimateTokens(text string) int {
	const longestToken, bytesPerToken = 16, 4
	if len(text) <= 3*longestToken && utf8.RuneCountInString(text) <= longestToken {
		return min(1, len(text))
	}
	return len(text) / bytesPerToken
}

// tokensBefore estimates what the attempt generated up to an offset in its text that has not been sent.
func (a *attempt) tokensBefore(offset int) int {
	tokens := float64(a.tokens)
	for _, p := range a.queue {
		if p.text != "" && p.end > offset {
			tokens -= float64(estimateTokens(p.text)*min(len(p.text), p.end-offset)) / float64(len(p.text))
		}
	}
	if a.usage.Completion > 0 && a.tokens > 0 {
		tokens *= float64(a.usage.Completion) / float64(a.tokens)
	}
	return max(0, int(math.Ceil(tokens-1e-9)))
}

// delivered turns a usage that the attempt reports into that of the answer that the client gets.
func (a *attempt) delivered(usage wire.Usage) wire.Usage {
	if a.continuation == nil || usage == (wire.Usage{}) {
		return usage
	}
	return wire.Usage{
		Prompt:     cmp.Or(a.prompt, max(1, usage.Prompt-a.keptTokens)),
		Completion: usage.Completion + a.keptTokens,
	}
}

// countTokens notes what the delivered answer cost, and what the other calls did.
func (x *exchange) countTokens() {
	a := x.current
	delivered := x.cost(a)
	if a.server == nil { // a translation stands for the answer that it was made of
		delivered = record.Tokens{Usage: a.usage}
	}
	delivered.Usage = a.delivered(delivered.Usage)
	delivered.Estimated = delivered.Estimated || a.continuation != nil
	x.Record.Usage = delivered
	if len(x.attempts) == 1 && len(x.opinions) == 0 {
		return
	}
	var all record.Tokens
	for _, call := range x.calls() {
		cost := x.cost(call)
		all.Prompt, all.Completion = all.Prompt+cost.Prompt, all.Completion+cost.Completion
		all.Estimated = all.Estimated || cost.Estimated
	}
	x.Record.Dropped = record.Tokens{
		Usage: wire.Usage{
			Prompt:     max(0, all.Prompt-delivered.Prompt),
			Completion: max(0, all.Completion-delivered.Completion),
		},
		Estimated: all.Estimated || delivered.Estimated,
	}
}

// cost returns the attempt's own usage. An attempt that was cut off never got one.
func (x *exchange) cost(a *attempt) record.Tokens {
	switch {
	case a.server == nil, a.status != http.StatusOK && (a.status != 0 || a.superseded):
		return record.Tokens{} // no model worked on it
	case a.usage != (wire.Usage{}):
		return record.Tokens{Usage: a.usage}
	}
	estimate := wire.Usage{Prompt: x.promptTokens() + a.keptTokens, Completion: a.tokens}
	return record.Tokens{Usage: estimate, Estimated: true}
}

func (x *exchange) promptTokens() int {
	for _, a := range x.attempts {
		if a.usage.Prompt > 0 && a.step.Move != policies.Pivot {
			return max(1, a.usage.Prompt-a.keptTokens)
		}
	}
	return x.Asked.TextSize()/4 + 1
}
