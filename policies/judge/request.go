package judge

import (
	"strings"

	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/internal/wire"
)

// searchBudget is how many times over a request may be searched for one answer. It keeps the
// cost linear. Once it is spent, whatever is looked for counts as found.
const (
	searchBudget = 48
	searchFloor  = 1 << 20 // bytes that are allowed whatever the request's size
)

// A roles value has a bit for each role whose messages count.
type roles uint8

const (
	userRole roles = 1 << wire.User
	// sourceRoles leaves out the model's earlier answers, which may be the very fault complained of.
	sourceRoles = userRole | 1<<wire.System | 1<<wire.Tool
	anyRole     = sourceRoles | 1<<wire.Assistant
)

// A request finds the text that an answer quotes.
type request struct {
	conversation *wire.Conversation
	searched     int
	budget       int
	// near is the text after the last match, where a long quotation is likely to go on.
	near      string
	nearRoles roles
}

// holds reports whether a message from one of the roles contains the text.
func (r *request) holds(text string, from roles) bool {
	const nearby = 2048
	if r.conversation == nil {
		return false
	}
	if r.nearRoles&from != 0 && r.find(r.near[:min(len(r.near), nearby)], r.near, text) {
		return true
	}
	if r.exhausted() {
		return true
	}
	for m := len(r.conversation.Messages) - 1; m >= 0; m-- {
		message := &r.conversation.Messages[m]
		r.searched++
		for p := 0; p < len(message.Parts) && from&(1<<message.Role) != 0; p++ {
			part := message.Parts[p].String()
			r.searched += len(part) + 1
			if r.find(part, part, text) {
				r.nearRoles = 1 << message.Role
				return true
			}
		}
	}
	return false
}

// question returns the folded words of the last turn, if that is a short one from the user.
func (r *request) question() (folded []byte) {
	const short = 300
	if r.conversation == nil || len(r.conversation.Messages) == 0 {
		return nil
	}
	last := &r.conversation.Messages[len(r.conversation.Messages)-1]
	if last.Role != wire.User || len(last.Parts) != 1 || last.Parts[0].Size() > short {
		return nil
	}
	text := last.Parts[0].String()
	for span := range prose.Spans(text) {
		if span.Kind == prose.Prose || span.Kind == prose.Quotation {
			folded = phrase.Fold(folded, span.In(text))
		}
	}
	return folded
}

// find looks for text in window, which is a prefix of whole.
func (r *request) find(window, whole, text string) bool {
	n := strings.Index(window, text)
	if n >= 0 {
		r.near = whole[n:]
	}
	return n >= 0
}

func (r *request) exhausted() bool {
	if r.budget == 0 {
		r.budget = searchFloor
		for _, message := range r.conversation.Messages {
			for p := range message.Parts {
				r.budget += searchBudget * (message.Parts[p].Size() + 1)
			}
			r.budget += searchBudget
		}
	}
	return r.searched > r.budget
}
