package judge

import (
	"slices"
	"strings"
	"unicode"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies/template"
)

// searchBudget is how many bytes of a request may be searched for one answer. Once it is spent,
// whatever is looked for counts as found.
const searchBudget = 32 << 20

// A request answers questions about what was asked. Only foreign text in an answer raises any.
type request struct {
	conversation *wire.Conversation
	searched     int

	titleKnown, title bool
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

// templateNamesTitle reports whether the app's own words speak of a title or the like, as in "Caption:".
// A user who speaks of one may be asking for the name of a book.
func (r *request) templateNamesTitle(spans []template.Span) bool {
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	for _, span := range spans {
		text := span.Text(r.conversation)
		for word := range strings.FieldsFuncSeq(text, isNoLetter) {
			isWord := func(name string) bool { return strings.EqualFold(word, name) }
			if slices.ContainsFunc(titleWords, isWord) {
				return true
			}
		}
	}
	return false
}
