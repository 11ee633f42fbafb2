package policies

import (
	"strings"

	"glossa/internal/wire"
)

// maxTools bounds the names that are kept of one answer's calls.
const maxTools = 128

// ToolUse follows what an answer does with the client's tools, and tells which of that is judged.
type ToolUse struct {
	// Calls is set once it has begun a call, and Tools names the tool of each.
	Calls bool
	Tools []string
	// ByTool is set if its call is the answer itself, whose arguments are judged as its text.
	ByTool bool
}

// TakeCall notes a piece of a call, and returns what that adds to the judged text.
// text is the judge of what the answer has said so far, and may be nil if that is nothing.
func (u *ToolUse) TakeCall(request *wire.Request, text Judge, call wire.Call) string {
	if !u.Calls {
		u.Calls = true
		u.ByTool = request.AnswersByTool && request.Choices == 1 && !hasAnswer(text)
	}
	if len(u.Tools) < maxTools {
		u.Tools = append(u.Tools, call.Tools()...)
	}
	if !u.ByTool {
		return ""
	}
	return call.Arguments
}

// SplitsAnswer reports whether the answer is made of several calls. No replacement could be matched with those.
func (u *ToolUse) SplitsAnswer() bool { return u.ByTool && len(u.Tools) > 1 }

// hasAnswer reports whether there is text beyond closed reasoning and white space.
func hasAnswer(text Judge) bool {
	if text == nil {
		return false
	}
	start, _ := text.Answer()
	return strings.TrimSpace(text.Text()[start:]) != ""
}
