package reading

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

// A Certainty says how far a reading may be trusted, and so what Glossa may do about an answer that contradicts it.
type Certainty string

// The certainties. They appear in records, metrics and the output of "glossa explain".
const (
	// Firm means that the operator, or a plain order, names the language. Glossa may remind and retry.
	Firm Certainty = "firm"
	// Guess means that the language is inferred. Glossa retries only if the model agrees with it.
	Guess Certainty = "guess"
	// Open means that no language is expected.
	Open Certainty = "open"
)

// Certainty returns how sure the reading is of the expected language.
func (r *Reading) Certainty() Certainty {
	switch {
	case r.Expected == detect.Unknown:
		return Open
	case r.Explicit:
		return Firm
	}
	return Guess
}

// Tolerates reports whether an answer in another language than the expected one must be left alone.
// It may search the whole conversation, so ask only about a language that an answer has been found in.
//
// Apps write English whoever their user is, so a guess of English gives way to any language of the conversation.
func (r *Reading) Tolerates(language detect.Language) bool {
	if slices.Contains(r.Also, language) {
		return true
	}
	return r.Expected == detect.English && r.Certainty() == Guess && occurs(r.Conversation, language)
}

// occurs reports whether some line of the conversation is in the language.
func occurs(conversation *wire.Conversation, language detect.Language) bool {
	for i := range conversation.Messages {
		for line := range strings.Lines(conversation.Messages[i].Text()) {
			if detect.Detect(line).Language == language {
				return true
			}
		}
	}
	return false
}
