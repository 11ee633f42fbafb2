package reading

import "glossa/internal/detect"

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
	case r.Firm:
		return Firm
	}
	return Guess
}
