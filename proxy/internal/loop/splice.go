package loop

import (
	"cmp"
	"slices"
	"strings"

	"glossa/internal/wire"
	"glossa/policies"
)

// splice says how an attempt is fitted onto what came before it, so that the client sees one
// answer: one id, one role, one reasoning, one finish.
type splice struct {
	// spliced is unset if the attempt's events go out as they are.
	spliced bool
	// muted is set if the client has its reasoning from an earlier attempt.
	muted bool
	// thought is inline reasoning, and owed is answer text, from earlier attempts that is yet to be sent.
	thought, owed string

	// opened is set once an event with a choice has gone out.
	opened bool
	// form is how its model is given a text to go on from, if formKnown is set.
	form      prefillForm
	formKnown bool

	// The rest is for a continuation.
	continuation *continuation
	// keptTokens estimates the tokens that it goes on from.
	keptTokens int
	// thoughtBefore is set if an attempt that it goes on from had reasoning.
	thoughtBefore bool
	// envelope is the whole answer that it goes on from, whose other fields the client gets.
	envelope *wire.Chunk
	// prompt is the size of the prompt without the prefill, if the server gave it.
	prompt int
}

// adopt makes b the current attempt in place of a, and closes a.
func (x *exchange) adopt(a, b *attempt) {
	a.close()
	x.secondary, x.header = nil, b.header
	restart := b.step.Move != policies.Continue && b.step.Move != policies.Translate
	if x.API.Splices() && (!restart || x.reasoned) {
		x.finishReasoning(a, b)
	}
	a.used = !restart
	if b.continuation != nil {
		b.prompt = cmp.Or(a.prompt, a.usage.Prompt)
		b.envelope = a.envelope
		if b.envelope == nil && !a.streamed {
			b.envelope = &a.queue[0].chunk
		}
	}
	b.spliced = x.API.Splices() && (x.begun || !restart)
	for i := range b.queue {
		b.queue[i].at = x.now // the limit on holding starts now
	}
	x.current = b
}

// finishReasoning sends or hands on the rest of a's reasoning, and keeps b's from the client.
func (x *exchange) finishReasoning(a, b *attempt) {
	text, answer := a.text()
	b.thought = a.thought + text[min(a.sent, answer):answer]
	if a.openedBy != "" && text != "" && a.empty() && !strings.Contains(text, "</think>") {
		b.thought += wire.ThinkClose
	}
	if _, own := b.text(); own > b.sent {
		b.sent = own
	}
	if !a.streamed {
		return // the envelope has it
	}
	b.muted = true
	reasons := func(d wire.Delta) bool { return d.Reasoning != "" }
	for _, p := range a.queue {
		if !a.muted && !p.call && slices.ContainsFunc(p.chunk.Deltas, reasons) {
			want := x.fitted(a, &p.chunk)
			want.Usage = wire.Usage{}
			for i := range want.Deltas {
				want.Deltas[i].Content, want.Deltas[i].Finish = "", ""
			}
			x.write(x.API.Encode(p.chunk.Revise(want)))
			x.noteSent(a, &p.chunk)
		}
	}
}

// rewrite returns the piece as the client must see it, or nothing if it has nothing left to say.
func (x *exchange) rewrite(a *attempt, p *piece) []byte {
	have, want := &p.chunk, x.fitted(a, &p.chunk)
	a.opened = a.opened || len(want.Deltas) > 0
	if !a.opened && x.begun && !have.Failed && have.Usage == (wire.Usage{}) {
		return nil // the client has had the like, such as Azure's verdict on the prompt
	}
	isArguments := a.ByTool && p.call
	if len(a.choices) == 1 && len(want.Deltas) == 1 && !isArguments {
		want.Deltas[0].Content = a.unsent(p)
	}
	want.Usage = a.delivered(want.Usage)
	if a.envelope != nil {
		last := want
		have, want = a.envelope, *a.envelope
		want.Deltas = slices.Clone(want.Deltas)
		want.Usage = cmp.Or(last.Usage, want.Usage)
		want.Deltas[0].Content, want.Deltas[0].Finish = last.Deltas[0].Content, last.Deltas[0].Finish
	}
	if !a.streamed {
		return have.Revise(want)
	}
	says := func(d wire.Delta) bool { return d.Role || d.Other || saysSomething(d) }
	if len(want.Deltas) > 0 && want.Usage == (wire.Usage{}) && !slices.ContainsFunc(want.Deltas, says) {
		return nil
	}
	return x.API.Encode(have.Revise(want))
}

// fitted returns a copy of chunk with the client's id, and without a second role or reasoning.
func (x *exchange) fitted(a *attempt, chunk *wire.Chunk) wire.Chunk {
	want := *chunk
	want.Deltas = slices.Clone(want.Deltas)
	if want.ID != "" {
		want.ID = cmp.Or(x.id, want.ID)
	}
	for i := range want.Deltas {
		delta := &want.Deltas[i]
		delta.Role = delta.Role && (delta.Index < 0 || delta.Index >= maxChoices || !x.roleSent[delta.Index])
		if a.muted {
			delta.Reasoning = ""
		}
	}
	return want
}

// unsent returns the piece's text that the client does not have, after all that it is owed.
func (a *attempt) unsent(p *piece) string {
	text := p.text[min(len(p.text), max(0, a.sent-(p.end-len(p.text)))):]
	if text == "" && a.streamed && p.chunk.Deltas[0].Finish == "" {
		return ""
	}
	text = a.thought + a.owed + text
	a.thought, a.owed = "", ""
	return text
}
