// Package template learns which text of a request is the app's own: what recurs across different
// conversations. What varies is the user's words and their material.
package template

// A Span is a stretch of template text. Start and End are byte offsets in the decoded text of a part.
type Span struct{ Message, Part, Start, End int }

// A Match is what is known of a request's template. The zero Match means that nothing is.
type Match struct {
	// ID names the template. It is the same on every replica and after a restart.
	ID string
	// Spans are sorted, do not overlap, and do not cut a word. They cover the system messages, and the
	// first and the last few turns in the user's role. Callers must not change them.
	Spans []Span
}
