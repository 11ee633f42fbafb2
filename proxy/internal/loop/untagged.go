package loop

import (
	"strings"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
)

// Some chat templates open <think> in the prompt, so the model's reasoning has no opening tag. The same model may
// be served with its reasoning off. Until the closing tag or the end comes, the two look alike.

// A textStart says what a model's text is, if it begins with no tag.
type textStart uint8

const (
	inAnswer textStart = iota
	// inEither is for a listed model that has not shown yet whether it reasons. The text is not judged, but what
	// would be a wrong answer is held. That delays no answer, since reasoning ends before its answer begins.
	inEither
	inReasoning
)

// A thinker is a model together with how the request switches its reasoning. A server may obey that or not.
type thinker struct {
	model               string
	turnedOn, turnedOff bool
}

func (x *exchange) thinkerOf(a *attempt) thinker {
	off := x.Asked.ThinkingOff
	return thinker{model: x.modelOf(a), turnedOn: x.Asked.SetsThinking && !off, turnedOff: off}
}

// textStart returns what the attempt's text begins as.
func (x *exchange) textStart(a *attempt) textStart {
	justAnswered := x.current != nil && x.current.skippedThinking && x.modelOf(x.current) == x.modelOf(a)
	if a.reasoned || a.ByTool || a.step.Move == policies.Ask || justAnswered {
		return inAnswer
	}
	start := x.History.textStart(x.thinkerOf(a))
	if start == inEither && a.openedBy != "" {
		return inReasoning
	}
	return start
}

// followEither takes the next text of a choice that may be reasoning or an answer.
func (x *exchange) followEither(a *attempt, c *choice, text string) {
	all := c.judge.Text()
	_, closed := c.judge.Answer()
	if closed || x.Facts.OpensAsReasoning(all, len(all)-len(text)) {
		c.start, c.asAnswer = inReasoning, nil
		return
	}
	if c.asAnswer == nil && a.streamed && x.Plan.ActsOn(judge.WrongStart) {
		c.asAnswer = x.newChoice(a, inAnswer).judge
	}
	if c.asAnswer != nil {
		c.asAnswer.Write(text)
	}
}

// mayBeWrongAnswer reports whether the piece must wait until it is known to be reasoning.
func (x *exchange) mayBeWrongAnswer(a *attempt, c *choice, p *piece) bool {
	if c.asAnswer == nil || c.textEnded || p.end <= c.asAnswer.Cleared() {
		return false
	}
	if a.full() || x.now.Sub(p.at) >= x.Plan.Hold.Deadline {
		c.start, c.asAnswer = inReasoning, nil
		return false
	}
	return true
}

// judgeAsAnswer is for a choice whose text the model has ended. If that closed no reasoning, it had none,
// and what the client has of it is the answer's own text.
func (x *exchange) judgeAsAnswer(a *attempt, c *choice) {
	text := c.judge.Text()
	_, closed := c.judge.Answer()
	if closed {
		return
	}
	c.start, c.judge, c.asAnswer = inAnswer, x.newChoice(a, inAnswer).judge, nil
	c.judge.Write(text)
	c.judge.Close()
	a.skippedThinking = true
	x.spoke = x.spoke || (a == x.current && trimLeft(text[:min(a.sent, len(text))]) != "")
}

// learnThinking notes whether the model's template opens its reasoning for it.
func (x *exchange) learnThinking(a *attempt) {
	if len(a.choices) == 0 || a.choices[0].judge == nil || a.continuation != nil || a.ByTool || a.openedBy != "" {
		return
	}
	_, answer := a.text()
	c := &a.choices[0]
	switch {
	case c.judge.BareClosingTag():
		if !x.mentions("</think") { // or any user could turn the guard off by dictating the tag
			x.History.noteThinking(x.thinkerOf(a), true)
		}
	case a.finish == "stop" && !a.reasoned && (answer == 0 || c.start == inAnswer):
		x.History.noteThinking(x.thinkerOf(a), false)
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
