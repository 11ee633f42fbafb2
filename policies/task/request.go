// Package task recognises, in an app's own words, which of the studies' tasks a request sets, and
// finds its content and its labels. docs/policies.md describes the rules.
package task

import (
	"glossa/internal/detect"
	"glossa/policies/reading"
)

// A Request holds the facts about a task. Its strings are message text, so they are never logged.
type Request struct {
	// Task is reading.Chat if there is none, and nothing else is set then.
	Task reading.Task
	// Instruction is the language of the app's instruction, which may be in the system turn.
	Instruction detect.Language
	// Language is that of the content, or detect.Unknown if it is in doubt.
	Language detect.Language

	// Content is the sentence, passage or text, Word the one to simplify, and Question the one
	// to answer. Each is empty where it was not found.
	Content, Word, Question string
	// Labels are those of classify as the app spelt them, or the option letters of choose.
	Labels []string
	// LabelLanguage is detect.Unknown for numbers and letters, and in doubt.
	LabelLanguage detect.Language
	// Sentiment holds the positive and the negative label, if those two are all the labels.
	Sentiment [2]string

	// Bare is set if one word, span, label or letter would be all that the request asks for: it wants
	// no explanation, list or format.
	Bare bool
	// Demanded is set if it demands that bare answer in so many words.
	Demanded bool
	// Verbatim is set if the answer is to be copied from the passage.
	Verbatim bool
	// Escape is set if the instruction may allow another answer in some case: "If none fits, say NONE."
	Escape bool
	// Explained is set if it asks for reasons, a whole sentence or the like beside the answer.
	Explained bool
	// JSON is set if the answer is asked for as JSON.
	JSON bool
	// OwnExamples is set if the app brought examples, as earlier turns or inside its prompt.
	OwnExamples bool
}
