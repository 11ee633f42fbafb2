package policies

import (
	"cmp"
	"slices"

	"glossa/internal/detect"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/table"
	"glossa/policies/task"
)

// An Assignment is the task that a request sets, and what the policy table says of it.
type Assignment struct {
	task.Request
	// Basis is empty for plain chat.
	Basis Basis
	// Match has a Prompt if the request was made from a registered one.
	Match  prompt.Match
	Choice table.Choice
	// shaped is set if a program takes the answer, as JSON or as a tool's arguments.
	shaped bool
	// off is set if a header or a rule says that the request is chat.
	off bool
}

// A Basis says how a task is known. The values appear in the output of "glossa explain".
type Basis string

// The bases. All but Guessed make a task firm.
const (
	// Given means that a header or a rule names the task.
	Given Basis = "given"
	// Registered means that the request was made from a registered prompt.
	Registered Basis = "prompt"
	// Demanded means that the request demands one bare answer in so many words.
	Demanded Basis = "demand"
	// ShownByAnswers means that the model's unedited answers to the template have been bare.
	ShownByAnswers Basis = "answers"
	// Guessed means that the request's words only suggest the task.
	Guessed Basis = "words"
)

// Firm reports whether policies may act on the task. A guess can only make Glossa do less.
func (a *Assignment) Firm() bool { return a.Basis != "" && a.Basis != Guessed }

// ByContent is the rule for a task whose answer is a word, span or label of the request itself.
// Nobody asked for that language, so it is a guess even where the task is firm.
const ByContent reading.Rule = "task-content"

// findTask goes by a registered prompt unless another task is given, and else by the request's words.
func (f *Facts) findTask(given reading.Task) Assignment {
	if given == reading.Chat {
		return Assignment{Request: task.Request{Task: reading.Chat}, off: true}
	}
	match, matched := f.Prompts.Match(f.Conversation)
	if matched && (given == "" || given == match.Prompt.Task) {
		return Assignment{Request: f.fromPrompt(match), Basis: Registered, Match: match}
	}
	a := Assignment{Request: f.recogniser.Recognise(&f.Reading, given)}
	switch {
	case given != "":
		a.Basis = Given
	case a.Demanded && !f.Request.Tools && !f.Request.JSON:
		a.Basis = Demanded
	case a.Task != reading.Chat:
		a.Basis = Guessed
	}
	return a
}

// assign sets the task, and what follows from it.
func (f *Facts) assign(assignment Assignment) {
	f.Assignment, f.Task = assignment, assignment.Task
	a := &f.Assignment
	if a.Basis == "" {
		return
	}
	// Tools and grammars shape the answer in ways that the prompt does not show.
	a.shaped = a.JSON || f.Request.JSON || (a.Bare && f.Request.Tools)
	a.Bare = a.Bare && !f.Request.Tools && !f.Request.JSON
	f.expectContent()
	key := table.Key{Model: f.Model, Task: a.Task, Language: a.Language}
	if a.Task == reading.Translate {
		key.Language = f.Expected
		key.Source = cmp.Or(a.Language, f.Context)
	}
	a.Choice = f.Table.Lookup(key)
}

// expectContent lets a short answer follow what it is taken from: a synonym for a German word is
// German, whatever the instruction's language. Someone who asks for another language wants
// more than the bare task.
func (f *Facts) expectContent() {
	a := &f.Assignment
	language := a.sourceLanguage()
	switch {
	case !a.short():
		// Synonyms may come with an explanation for the reader.
		if a.Task == reading.Simplify && a.Word != "" && f.takesForeignWords() {
			f.Expected, f.Also, f.Rule, f.Evidence = detect.Unknown, nil, ByContent, reading.Evidence{}
		}
	case f.inferred():
		f.Expected, f.Also, f.Rule, f.Evidence = language, nil, ByContent, reading.Evidence{}
	case len(a.Labels) == 0 && f.Expected != detect.Unknown && language != f.Expected &&
		!slices.Contains(f.Also, language):
		a.Bare = false
	}
}

// inferred reports whether nobody asked for the expected language, or for any.
func (f *Facts) inferred() bool { return !f.Explicit && !f.Imposed() }

// takesForeignWords reports whether the task's words, spans or labels are in another language than the inferred one.
func (f *Facts) takesForeignWords() bool {
	a := &f.Assignment
	language := a.sourceLanguage()
	return (a.Task == reading.Simplify || a.Task == reading.Extract || a.Task == reading.Classify) &&
		f.inferred() && language != detect.Unknown && language != f.Expected
}

// followsContent reports whether the task says where the answer comes from, so that no language need be asked for.
func (f *Facts) followsContent() bool {
	return f.Assignment.short() || f.Assignment.shaped && f.takesForeignWords()
}

// sourceLanguage returns the language of what a short answer is taken from.
func (a *Assignment) sourceLanguage() detect.Language {
	if a.Task == reading.Classify || a.Task == reading.Choose {
		return a.LabelLanguage
	}
	return a.Language
}

// short reports whether the answer is firmly one word, span, label or letter.
func (a *Assignment) short() bool { return a.Firm() && a.fitsShortAnswer() }

// fitsShortAnswer reports whether one word, span, label or letter would be all that the request asks for.
func (a *Assignment) fitsShortAnswer() bool {
	switch a.Task {
	case reading.Simplify, reading.Extract:
		return a.Bare
	case reading.Classify, reading.Choose:
		return a.Bare && len(a.Labels) > 1
	}
	return false
}
