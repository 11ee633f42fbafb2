// Package judge decides whether an answer is in the expected language, as it arrives.
package judge

import "glossa/internal/detect"

// A Verdict is the judgement of one answer.
type Verdict string

// The verdicts. Undecided means that no language was expected, or that the answer has too
// little prose to tell.
const (
	OK        Verdict = "ok"
	OffTarget Verdict = "off_target"
	Undecided Verdict = "undecided"
)

// A Fault is the first thing found wrong in an answer.
type Fault struct {
	Kind Kind
	// Found is the language that was there instead, or the best guess at it. Only an Echo has none.
	Found detect.Language
	// Offset is where to cut, in bytes of all the text written, reasoning included.
	// Everything before it is good, and it is never less than what was cleared.
	Offset int
}

// A Kind says how an answer went wrong.
type Kind string

// The kinds of fault.
const (
	// WrongStart means that no good prose comes before the fault, so there is nothing to keep.
	WrongStart Kind = "start"
	// Drift is a sentence or line in another language after a good start.
	Drift Kind = "drift"
	// StrayWord is a foreign word inside a good sentence.
	StrayWord Kind = "stray_word"
	// Echo means that the answer repeats words that Glossa added to the request.
	Echo Kind = "echo"
)

// Options are what the judge must know about the attempt.
type Options struct {
	// OpensThinking says that the text starts inside reasoning, with no opening tag.
	// Nothing is held or judged before the closing tag.
	OpensThinking bool
	// Added holds the sentences that Glossa added to the request.
	Added []string
}
