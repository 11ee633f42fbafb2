package loop

import (
	"slices"
	"strings"
	"time"

	"glossa/internal/wire"
)

// toolUse is what an answer has done with the client's tools.
type toolUse struct {
	// calls is set once it has begun a call, and tools names the tool of each.
	calls bool
	tools []string
	// callsAt is when the first began.
	callsAt time.Time
	// byTool is set if its one call is the answer itself, whose arguments are judged as its text.
	byTool bool
}

// takeCall notes a piece of a tool call, and returns what that adds to the judged text.
func (x *exchange) takeCall(a *attempt, c *choice, call wire.Call) string {
	if !a.calls {
		a.calls, a.callsAt = true, x.now
		a.byTool = x.Asked.AnswersByTool && a.wanted == 1 && !c.hasAnswer()
	}
	if len(a.tools) < maxChoices {
		a.tools = append(a.tools, call.Tools()...)
	}
	if !a.byTool {
		c.endText() // so that it is judged now, and a right one does not keep the call waiting
		return ""
	}
	a.untouchable = a.untouchable || len(a.tools) > 1
	return call.Arguments
}

// callsBesideText reports whether the attempt has calls that the client must get as they are.
func (a *attempt) callsBesideText() bool { return a.calls && !a.byTool }

// usesToolsLike reports whether a first calls the same tool as old, or both call none.
// A text that goes with another call, or with none, may well announce something else.
func (a *attempt) usesToolsLike(old *attempt) bool {
	return a.calls == old.calls && a.firstTool() == old.firstTool()
}

func (a *attempt) firstTool() string {
	if len(a.tools) == 0 {
		return ""
	}
	return a.tools[0]
}

// textOver reports whether the attempt has said all that it will, though a call may still be coming in.
func (a *attempt) textOver() bool { return a.over() || (a.callsBesideText() && len(a.tools) > 0) }

// beforeBareCall returns how many of the first count pieces may go. The opening of a call that is the answer
// waits for the first of its arguments, since a client that has the opening can be given no other call.
func (x *exchange) beforeBareCall(a *attempt, count int) int {
	if !a.byTool || x.spoke || (count == len(a.queue) && (a.over() || !x.holds(a))) {
		return count
	}
	pieces := a.queue[:count]
	opening := slices.IndexFunc(pieces, func(p piece) bool { return p.call })
	speaks := func(p piece) bool { return strings.TrimSpace(p.text) != "" }
	if opening < 0 || slices.ContainsFunc(pieces[opening:], speaks) {
		return count
	}
	return opening
}
