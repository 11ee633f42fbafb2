// Package reading establishes the facts of a request: which language the answer must be in,
// how we know, and what else the conversation allows the answer to contain.
package reading

import (
	"fmt"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/internal/layout"
	"glossa/policies/template"
)

// A Reading holds the facts about one request. detect.Unknown stands for "any" in Expected,
// and for "none, or cannot tell" elsewhere.
type Reading struct {
	// Conversation is what was read. The judge looks in it for text that an answer quotes.
	Conversation *wire.Conversation
	// Layout is the conversation cut into pieces, as far as anything has needed that.
	Layout *layout.Conversation

	// Expected is the language that the answer must be in.
	Expected detect.Language
	// Also lists languages that the request could as well mean, such as a near neighbour
	// that its few words do not rule out, or the other Chinese script. An answer in one of
	// them is not wrong.
	Also []detect.Language
	// Romanised is set when Expected may be written in Latin letters as well as in its own script.
	Romanised bool
	// Rule is the rule that decided Expected.
	Rule Rule
	// Explicit is set when someone seems to have asked for Expected, and unset when it is inferred.
	Explicit bool
	// Firm is set when the operator, or a plain order with no condition, names Expected for the whole reply.
	Firm bool
	// Evidence is the text that decided.
	Evidence Evidence
	// FromUser is set if Expected is the language of that text, and it is a question or is marked as the user's.
	FromUser bool

	// Instruction is the language of the user's own words.
	Instruction detect.Language
	// Context is the language of the material that came with them: retrieved or pasted
	// documents, tool results, or text to translate or rework.
	Context detect.Language
	// Discussed lists languages that the request names as a topic, or whose words it asks
	// about. Examples in them belong in a right answer.
	Discussed []detect.Language

	Task Task
	// Commissioned is set when Expected is the language of a text that the user ordered,
	// such as a translation or a letter. One framing sentence in Instruction is then fine.
	Commissioned bool
	// Reworks is set when the last user turn holds text to translate or rework, so that
	// anything added after it could be taken for part of it.
	Reworks bool

	// dismissed lists languages that the conversation names, but plainly not for the reply.
	dismissed []detect.Language
	// mayBeMislearnt is set if the user's own words may have been taken for a template, since those left ask nothing.
	mayBeMislearnt bool
	// skimmed is set if only a few sentences of a turn were read. The hints are kept for reading it in full.
	skimmed bool
	hints   Hints
	reader  *Reader
}

// Imposed reports whether a header or a setting gave the expected language, which the model does not see.
func (r *Reading) Imposed() bool { return r.Rule == ByHeader || r.Rule == BySetting }

// TemplateSpans returns the text that was taken for the app's own.
func (r *Reading) TemplateSpans() []template.Span { return r.hints.Template.Spans }

// Evidence points at the text that decided. It is message text, so it is never logged.
type Evidence struct {
	// Message is an index into the conversation. It means nothing if Text is empty.
	Message int
	Text    string
}

// A Task is the kind of work that a request asks for.
type Task string

// The tasks.
const (
	Chat      Task = "chat"
	Simplify  Task = "simplify"
	Extract   Task = "extract"
	Classify  Task = "classify"
	Translate Task = "translate"
	Choose    Task = "choose"
	Summarize Task = "summarize"
)

// ParseTask returns the task of that name, in any letter case.
func ParseTask(name string) (Task, error) {
	for _, task := range [...]Task{Chat, Simplify, Extract, Classify, Translate, Choose, Summarize} {
		if strings.EqualFold(strings.TrimSpace(name), string(task)) {
			return task, nil
		}
	}
	return "", fmt.Errorf("%.40q is not a task; use chat, simplify, extract, classify, translate, choose or summarize",
		name)
}

// Hints are what the request's headers and the operator's settings say.
type Hints struct {
	// Rule is ByHeader or BySetting if Language is given, and empty otherwise.
	Rule Rule
	// Language overrides the conversation; detect.Unknown means any.
	Language detect.Language
	// Task, if set, overrides the task that would be recognised.
	Task Task
	// User is set when the operator wants the user's own language, whatever the prompt orders.
	User bool
	// Locale is the language of Accept-Language, for turns too short to tell. It is at most a guess.
	Locale detect.Language
	// Template says which text is the app's own, as far as traffic has shown.
	Template template.Match

	// thorough has every turn read in full.
	thorough bool
}
