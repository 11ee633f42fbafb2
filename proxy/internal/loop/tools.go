package loop

import (
	"cmp"
	"slices"
	"strings"

	"glossa/internal/wire"
)

// takeCall notes a piece of a tool call, and returns what that adds to the judged text.
func (x *exchange) takeCall(a *attempt, c *choice, call wire.Call) string {
	a.callsAt = cmp.Or(a.callsAt, x.now)
	arguments := a.TakeCall(x.Asked, c.judge, call)
	a.untouchable = a.untouchable || a.SplitsAnswer()
	if !a.ByTool {
		c.endText() // so that it is judged now, and a right one does not keep the call waiting
	}
	return arguments
}

// callsBesideText reports whether the attempt has calls that the client must get as they are.
func (a *attempt) callsBesideText() bool { return a.Calls && !a.ByTool }

// usesToolsLike reports whether a first calls the same tool as old, or both call none.
// A text that goes with another call, or with none, may well announce something else.
func (a *attempt) usesToolsLike(old *attempt) bool {
	return a.Calls == old.Calls && a.ByTool == old.ByTool && a.firstTool() == old.firstTool()
}

func (a *attempt) firstTool() string {
	if len(a.Tools) == 0 {
		return ""
	}
	return a.Tools[0]
}

// textOver reports whether the attempt has said all that it will, though a call may still be coming in.
func (a *attempt) textOver() bool {
	return a.over() || (a.callsBesideText() && len(a.Tools) > 0 && a.choices[0].textEnded)
}

// beforeBareCall returns how many of the first count pieces may go. The opening of a call that is the answer
// waits for the first of its arguments, since a client that has the opening can be given no other call.
func (x *exchange) beforeBareCall(a *attempt, count int) int {
	if !a.ByTool || x.spoke || (count == len(a.queue) && (a.over() || !x.holds(a))) {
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
