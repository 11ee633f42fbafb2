package policies

import (
	"sync"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/judge"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/table"
	"glossa/policies/task"
)

// Knowledge is all that policies know apart from the request. It is safe for concurrent use.
type Knowledge struct {
	Packs   *pack.Library
	Prompts *prompt.Registry
	Table   *table.Table

	reader     *reading.Reader
	recogniser *task.Recogniser
	panel      *judge.Panel
}

// NewKnowledge prepares the packs for reading and judging.
func NewKnowledge(packs *pack.Library, prompts *prompt.Registry, rows *table.Table) *Knowledge {
	k := &Knowledge{Packs: packs, Prompts: prompts, Table: rows}
	var work sync.WaitGroup // each compiles matchers of its own, which is most of the time to start
	work.Go(func() { k.reader = reading.NewReader(packs) })
	work.Go(func() { k.recogniser = task.NewRecogniser(packs) })
	k.panel = judge.NewPanel(packs)
	work.Wait()
	return k
}

// Facts are all that a policy may go by.
type Facts struct {
	*Knowledge
	reading.Reading
	Assignment Assignment
	Request    *wire.Request
	Model      string

	// The caller sets the rest.

	// Failing is set when the model's first attempts keep missing the expected language.
	Failing bool
	// HasFallback and HasTranslator say what the operator has configured.
	HasFallback, HasTranslator bool
	// Truncates is set if the server drops the start of a long prompt without a word.
	Truncates bool
}

// Read establishes the facts of a request. They do not depend on the policy set, so every set's
// answers are judged alike.
func (k *Knowledge) Read(request *wire.Request, model string, hints reading.Hints) *Facts {
	f := &Facts{Knowledge: k, Request: request, Model: model, Reading: k.reader.Read(&request.Conversation, hints)}
	f.assign(hints.Task)
	return f
}

// open reports whether the answer is the model's to shape. A client that writes the start of
// the answer itself has already chosen its language and form.
func (f *Facts) open() bool {
	return f.Request.Messages[len(f.Request.Messages)-1].Role != wire.Assistant
}

// steerable reports whether there is a language to hold the model to.
func (f *Facts) steerable() bool { return f.Expected != detect.Unknown && f.open() }

// repeatable reports whether an answer can be asked for again without doing something twice.
func (f *Facts) repeatable() bool { return f.open() && !f.Request.SideEffects }
