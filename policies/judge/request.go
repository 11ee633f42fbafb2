package judge

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/wire"
)

// searchBudget is how many bytes of a request may be searched for one answer. Once it is spent,
// whatever is looked for counts as found.
const searchBudget = 32 << 20

// A request answers questions about what was asked. Only foreign text in an answer raises any.
type request struct {
	conversation *wire.Conversation
	searched     int

	// These remember whether the request, and the app's template, ask for a title.
	titleKnown, title            bool
	templateKnown, templateTitle bool
}

// search reports whether the test holds for some text of the request. The model's earlier answers
// are left out, since they may be the very fault complained of.
func (r *request) search(test func(text string) bool) bool {
	if r.conversation == nil {
		return false
	}
	if r.searched > searchBudget {
		return true
	}
	for m := len(r.conversation.Messages) - 1; m >= 0; m-- {
		message := &r.conversation.Messages[m]
		r.searched++
		for p := 0; p < len(message.Parts) && message.Role != wire.Assistant; p++ {
			text := message.Parts[p].String()
			r.searched += len(text) + 1
			if test(text) {
				return true
			}
		}
	}
	return false
}

// holds reports whether a message contains the text.
func (r *request) holds(wanted string) bool {
	return r.search(func(text string) bool { return strings.Contains(text, wanted) })
}

// ordersField reports whether a schema or a message names the language where it describes the field.
func (r *request) ordersField(field string, l detect.Language, x *Lexicon) bool {
	return r.search(func(text string) bool { return x.namedIn(about(field, text, "\n")).has(l) }) ||
		r.conversation != nil && slices.ContainsFunc(r.conversation.Schemas, func(schema string) bool {
			r.searched += len(schema)
			return x.namedIn(prose.Unescape(about(field, schema, "}"))).has(l)
		})
}

// about returns what a text says of a field: a little before each mention of it, and from there to the next end.
func about(field, text, end string) (said string) {
	const before, after, most = 24, 400, 2000 // bytes
	for from := 0; len(said) < most; {
		at := strings.Index(text[from:], field)
		if at < 0 {
			break
		}
		from += at + len(field)
		if isMarked(field, text[from:]) {
			description, _, _ := strings.Cut(text[from:min(len(text), from+after)], end)
			said += text[max(0, from-len(field)-before):from] + description + "\n"
		}
	}
	return said
}

// isMarked reports whether a name is written as that of a field is, and not as a word of a sentence.
func isMarked(name, rest string) bool {
	return strings.Contains(name, "_") || strings.IndexAny(rest[:min(len(rest), 1)], "\"'`>*:") == 0 ||
		strings.HasPrefix(rest, " field")
}
