package judge

import (
	"regexp"
	"strings"

	"glossa/internal/phrase"
	"glossa/internal/wire"
	"glossa/policies/template"
)

// titleWords are what a template calls a few words that are for a person to read.
const titleWords = `titles?|captions?|headlines?|heading|subject line|label|tags|keywords`

var (
	// titleOrder finds an order to make one, as in "Suggest three topic tags". A sentence that only has the word may
	// be about anything: "Cite the title of each source", or "Write your reasons in <notes> tags".
	titleOrder = regexp.MustCompile(`(?i)\b(write|give|make|suggest|propose|generate|create|produce|invent|` +
		`come up|think of|summari[sz]e|sum up|list|extract|return|output)\b[^.!?<\n]{0,60}\b(` + titleWords + `)\b`)
	// openTitleField finds a last line such as "Caption:", which the answer is to fill in.
	openTitleField = regexp.MustCompile(`(?i)\b(subject|` + titleWords + `)\b[^:.\n]{0,40}:[*\s]*$`)
)

// wantsTitle reports whether an app asked for a title or the like, which is the model's own
// wording even though it looks like a name.
func (c *checker) wantsTitle() bool {
	if c.fields.hasTitle || c.request.asksForTitle(c.lexicon) {
		return true
	}
	if c.fields.seen {
		return false
	}
	r := &c.request
	if !r.templateKnown {
		r.templateKnown, r.templateTitle = true, r.templateAsksForTitle(c.reading.TemplateSpans())
	}
	return r.templateTitle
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

// templateAsksForTitle reports whether the app's own words ask for a title or the like.
// A user who speaks of one may be asking for the name of a book.
func (r *request) templateAsksForTitle(spans []template.Span) bool {
	const longest = 2 << 10 // bytes; a longer template has other work, in which a title is one detail
	size := 0
	for _, span := range spans {
		size += span.End - span.Start
	}
	if size > longest {
		return false
	}
	for _, span := range spans {
		text := span.Text(r.conversation)
		if titleOrder.MatchString(text) || r.endsWith(span) && openTitleField.MatchString(text) {
			return true
		}
	}
	return false
}

// endsWith reports whether only white space follows the span in the conversation.
func (r *request) endsWith(span template.Span) bool {
	messages := r.conversation.Messages
	parts := messages[span.Message].Parts
	isLast := span.Message == len(messages)-1 && span.Part == len(parts)-1
	return isLast && strings.TrimSpace(parts[span.Part].String()[span.End:]) == ""
}
