package loop

import (
	"slices"
	"strings"

	"glossa/internal/wire"
	"glossa/policies"
)

// An opener is the start of the reasoning that a request gave the model.
type opener struct {
	// openedBy is the words, and openingTag the tag before them, unless the template writes that.
	openedBy, openingTag string
	// restored is set once the client's copy of the reasoning has them too.
	restored bool
}

// beginReasoning adds the plan's first words of reasoning to the attempt's request, if its server can go on from them.
func (x *exchange) beginReasoning(a *attempt, edits *wire.Edits) {
	words := x.Plan.Reasoning()
	exempt := a.fallback || a.step.Move == policies.Continue || a.step.Move == policies.Unedited
	if words == "" || exempt || !a.server.Kind().ContinuesReasoning() {
		return
	}
	opened := x.History.textStart(x.thinkerOf(a)) != inAnswer
	a.openedBy = words
	if !opened {
		a.openingTag = wire.ThinkOpen
	}
	a.server.Kind().BeginReasoning(edits, words, opened)
}

// lostAnswer reports whether the model has ended its turn inside the reasoning that Glossa began. Small models do,
// when they take the unfamiliar words for the start of their answer.
func (x *exchange) lostAnswer(a *attempt) bool {
	return a.openedBy != "" && x.state == guarding && a.finish == "stop" && a.empty() && !x.stopped()
}

func (p *piece) finishes() bool {
	return slices.ContainsFunc(p.chunk.Deltas, func(d wire.Delta) bool { return d.Finish != "" })
}

// restoreOpener puts those words before the first that the model wrote, since few servers repeat them.
func (a *attempt) restoreOpener(p *piece) {
	if a.openedBy == "" || a.restored || len(p.chunk.Deltas) != 1 {
		return
	}
	want := p.chunk
	want.Deltas = slices.Clone(want.Deltas)
	delta := &want.Deltas[0]
	text := delta.Reasoning + delta.Content
	a.restored = text != ""
	switch {
	case text == "", strings.HasPrefix(trimLeft(strings.TrimPrefix(trimLeft(text), "<think>")), a.openedBy):
		return
	case delta.Reasoning != "":
		delta.Reasoning = a.openedBy + delta.Reasoning
	case a.streamed || strings.Contains(text, "</think>"): // the server has no parser for reasoning
		delta.Content = a.openingTag + a.openedBy + delta.Content
	}
	p.revise(want, a.streamed)
}
