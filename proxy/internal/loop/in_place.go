package loop

import (
	"cmp"
	"strings"

	"glossa/policies"
)

// Some answers have more than text that the client must get: a tool call, or the ids, numbered parts
// and signed reasoning of a Responses or Messages stream that has begun. Such an answer is kept, and only
// the text of a replacement is written into it. The answer is read to its end first, and the
// replacement to the end of its text.

// inPlace reports whether only the attempt's text may be replaced.
func (x *exchange) inPlace(a *attempt) bool {
	return a.callsBesideText() || (!x.API.Splices() && x.begun)
}

// takesTextOnly reports whether b would replace no more than a's text.
func (x *exchange) takesTextOnly(a, b *attempt) bool {
	return x.inPlace(a) || x.signedOverEdit(b) || (b.continuation != nil && !x.API.Splices())
}

// revisable reports whether another text can be written into the attempt's events.
func (x *exchange) revisable(a *attempt) bool {
	if a.ByTool && (x.API.Splices() || !a.streamed) {
		return false // there the whole call is replaced
	}
	return len(a.choices) <= 1 && a.textParts <= 1 && !a.spliced && !x.Asked.Logprobs
}

// compareInPlace is compare for a replacement of which only the text is used.
func (x *exchange) compareInPlace(a, b *attempt) (loss policies.Loss, known bool) {
	_, faulty := b.fault()
	switch {
	case faulty && b.step.Move != policies.Unedited:
		return stillWrong, true
	case !a.ended || !b.textOver():
		return late, b.full() || (!a.ended && a.full())
	case !x.revisable(a) || !a.complete() || a.failed || !b.usesToolsLike(a):
		return notText, true
	case b.Calls && strings.TrimSpace(b.said(0).Text) == "", !b.addsText():
		return undecided, true // some servers refuse a later request that has an empty part
	}
	return x.compareTexts(a, b)
}

// takeText writes b's answer into the events of a that the client does not have yet, and closes b.
func (x *exchange) takeText(a, b *attempt) {
	text, answer := a.text()
	if a.ByTool {
		replaceArguments(a.queue, trimLeft(b.said(0).Text))
	} else {
		thought := text[min(a.sent, answer):answer]
		rest := strings.TrimPrefix(b.said(0).Text, text[answer:max(a.sent, answer)]) // which a continuation starts with
		replaceText(a.queue, 0, a.streamed, text[:a.sent], func(string) string { return thought + rest })
	}
	a.textFrom, b.used = b, true
	x.dropSecondary()
}

// replaceArguments puts the arguments into the first piece that has any of a call's, and empties the others.
func replaceArguments(pieces []piece, arguments string) {
	var old strings.Builder
	rest := arguments
	for i := range pieces {
		p := &pieces[i]
		if p.call && p.text != "" {
			old.WriteString(p.text)
			p.event = p.event.WithData(p.chunk.ReviseArguments(rest))
			rest = ""
		} else if data := p.chunk.ReviseCopies(old.String(), arguments, "arguments"); data != nil {
			p.event = p.event.WithData(data)
		}
	}
}

// author returns the attempt whose text the client gets with this one.
func (a *attempt) author() *attempt { return cmp.Or(a.textFrom, a) }
