package judge

import (
	"strings"

	"glossa/internal/detect"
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

// A request answers questions about what was asked. Only foreign text in an answer raises any.
type request struct {
	conversation *wire.Conversation
	searched     int

	titleKnown, title bool
}

// search reports whether the test holds for some text of the request. The model's earlier answers
// are left out, since they may be the very fault complained of.
func (r *request) search(test func(text string, role wire.Role) bool) bool {
	if r.conversation == nil {
		return false
	}
	if r.searched > searchFloor*searchBudget || r.searched > searchFloor && r.isSpent() {
		return true
	}
	for m := len(r.conversation.Messages) - 1; m >= 0; m-- {
		message := &r.conversation.Messages[m]
		r.searched++
		for p := 0; p < len(message.Parts) && message.Role != wire.Assistant; p++ {
			text := message.Parts[p].String()
			r.searched += len(text) + 1
			if test(text, message.Role) {
				return true
			}
		}
	}
	return false
}

func (r *request) isSpent() bool {
	if r.searched > searchBudget*r.conversation.TextSize() {
		r.searched = searchFloor*searchBudget + 1
	}
	return r.searched > searchFloor*searchBudget
}

// holds reports whether a message contains the text.
func (r *request) holds(wanted string) bool {
	return r.search(func(text string, _ wire.Role) bool { return strings.Contains(text, wanted) })
}

// holdsForUser is holds for the user's turns alone.
func (r *request) holdsForUser(wanted string) bool {
	return r.search(func(text string, role wire.Role) bool { return role == wire.User && strings.Contains(text, wanted) })
}

// shortQuestion returns the last turn, if that is a short one from the user.
func (r *request) shortQuestion() string {
	const short = 300 // bytes
	if r.conversation == nil || len(r.conversation.Messages) == 0 {
		return ""
	}
	last := &r.conversation.Messages[len(r.conversation.Messages)-1]
	if last.Role != wire.User || len(last.Parts) != 1 || last.Parts[0].Size() > short {
		return ""
	}
	return last.Parts[0].String()
}

// ordersField reports whether a schema or a message names the language where it describes the field.
func (r *request) ordersField(field string, l detect.Language, x *Lexicon) bool {
	describes := func(text, end string) bool {
		const before, after, most = 24, 400, 8 // bytes around the field's name, and places to look at
		for from, n := 0, 0; n < most; n++ {
			at := strings.Index(text[from:], field)
			if at < 0 {
				break
			}
			from += at + len(field)
			if !isMarked(text, from-len(field), from) {
				continue
			}
			description, _, _ := strings.Cut(text[from:min(len(text), from+after)], end)
			r.searched += len(description) * searchBudget
			if x.namedIn(text[max(0, from-len(field)-before) : from+len(description)]).has(l) {
				return true
			}
		}
		return false
	}
	if r.search(func(text string, _ wire.Role) bool { return describes(text, "\n") }) {
		return true
	}
	for i := 0; r.conversation != nil && i < len(r.conversation.Schemas); i++ {
		schema := r.conversation.Schemas[i]
		r.searched += len(schema)
		if describes(prose.Unescape(schema), "}") {
			return true
		}
	}
	return false
}

// isMarked reports whether text[start:end] is written as the name of a field is, and not as a word of a sentence.
func isMarked(text string, start, end int) bool {
	return strings.Contains(text[start:end], "_") || end < len(text) && strings.IndexByte("\"'`>*:”", text[end]) >= 0 ||
		strings.HasPrefix(text[end:], " field")
}

// asksForTitle reports whether the system prompt or the last turn opens by asking for a title or the like.
func (r *request) asksForTitle(x *Lexicon) bool {
	const reach = 600 // bytes
	if r.titleKnown || r.conversation == nil {
		return r.title
	}
	r.titleKnown = true
	messages := r.conversation.Messages
	for i := range messages {
		m := &messages[i]
		if len(m.Parts) > 0 && (i == 0 && m.Role == wire.System || i == len(messages)-1) {
			cues := x.titleCues.Find(nil, phrase.Fold(nil, m.Parts[0].Head(reach)))
			r.title = r.title || len(cues) > 0
		}
	}
	return r.title
}
