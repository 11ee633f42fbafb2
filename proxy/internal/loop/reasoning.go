package loop

import (
	"slices"
	"strings"

	"glossa/internal/wire"
	"glossa/policies"
)

// opensThinking reports whether the attempt's text starts inside reasoning that the prompt opened.
func (x *exchange) opensThinking(a *attempt) bool {
	plain := a.reasoned || a.byTool || x.Asked.ThinkingOff || a.step.Move == policies.Ask
	return !plain && x.History.opensThinking(x.modelOf(a))
}

// judgeAsAnswer is for a choice that the model has finished without closing the reasoning that its
// prompt was thought to open. So it had none, and what the client has of it is the answer's own text.
func (x *exchange) judgeAsAnswer(a *attempt, c *choice) {
	_, begun := c.judge.Answer()
	if begun {
		return
	}
	c.judge.NeverThought()
	c.opensThinking = false
	x.spoke = x.spoke || (a == x.current && a.sent > 0)
}

// learnThinking notes whether the model's template opens its reasoning for it.
func (x *exchange) learnThinking(a *attempt) {
	if len(a.choices) == 0 || a.choices[0].judge == nil || a.continuation != nil || a.byTool || a.openedBy != "" {
		return
	}
	_, answer := a.text()
	c := &a.choices[0]
	switch {
	case c.judge.BareClosingTag():
		if !x.mentions("</think") { // or any user could turn the guard off by dictating the tag
			x.History.noteThinking(x.modelOf(a), true)
		}
	case a.finish == "stop" && !a.reasoned && !x.Asked.ThinkingOff && (answer == 0 || !c.opensThinking):
		x.History.noteThinking(x.modelOf(a), false)
	}
}

// mentions reports whether anyone but the model wrote text in the conversation.
func (x *exchange) mentions(text string) bool {
	for _, message := range x.Asked.Messages {
		for i := range message.Parts {
			if message.Role != wire.Assistant && strings.Contains(message.Parts[i].String(), text) {
				return true
			}
		}
	}
	return false
}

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
	opened := x.History.opensThinking(x.modelOf(a))
	a.openedBy = words
	if !opened {
		a.openingTag = wire.ThinkOpen
	}
	a.server.Kind().BeginReasoning(edits, words, opened)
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
