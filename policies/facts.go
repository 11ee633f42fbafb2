package policies

import (
	"slices"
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

// Languages are the packs, compiled for reading, recognising tasks, steering and judging.
// They are safe for concurrent use.
type Languages struct {
	Packs *pack.Library

	reader     *reading.Reader
	recogniser *task.Recogniser
	lexicon    *judge.Lexicon
	sentences  [256]steeringTo // by language
}

// Compile prepares the packs.
func Compile(packs *pack.Library) *Languages {
	l := &Languages{Packs: packs}
	var work sync.WaitGroup // each builds matchers of its own, which is much of the time to start
	work.Go(func() { l.reader = reading.NewReader(packs) })
	work.Go(func() { l.recogniser = task.NewRecogniser(packs) })
	l.lexicon = judge.NewLexicon(packs)
	for _, language := range detect.Languages() {
		l.sentences[language] = steeringFor(packs, language)
	}
	work.Wait()
	return l
}

// Knowledge is all that policies know apart from the request.
type Knowledge struct {
	*Languages
	Prompts *prompt.Registry
	Table   *table.Table
}

// Facts are all that a policy may go by.
type Facts struct {
	*Knowledge
	reading.Reading
	Assignment Assignment
	Request    *wire.Request
	Model      string
	// Variety is the zero value unless the operator names a region or a script of the expected language.
	Variety Variety
	// unseen says why the model cannot know which language the operator wants, or is empty.
	unseen string
	// taskMemory is set if the answer can teach it something.
	taskMemory *TaskMemory

	// The caller sets the rest.

	// Client is the name of the client's key, and Template the id of the app's learnt template. Either may be empty.
	Client, Template string
	// Failing is set when the model's first attempts keep missing the expected language.
	Failing bool
	// HasFallback and HasTranslator say what the operator has configured.
	HasFallback, HasTranslator bool
	// Truncates is set if the server drops the start of a long prompt without a word.
	Truncates bool
	// ContinuesReasoning is set if some server can go on from begun reasoning.
	ContinuesReasoning bool
}

// ByUnseenHistory is the rule for a conversation whose user has written only in turns that the server holds,
// as when an agent sends a tool's result with previous_response_id. The rest is no sign of their language.
const ByUnseenHistory reading.Rule = "unseen-history"

// Read establishes the facts of a request. They do not depend on the policy set, so every set's
// answers are judged alike.
func (k *Knowledge) Read(request *wire.Request, model string, hints reading.Hints) *Facts {
	f := &Facts{Knowledge: k, Request: request, Model: model, Reading: k.reader.Read(&request.Conversation, hints)}
	f.Template = hints.Template.ID
	if request.Unseen && !f.Explicit && hints.Rule == "" && !slices.ContainsFunc(request.Messages, isUsers) {
		f.Expected, f.Also, f.Rule = detect.Unknown, nil, ByUnseenHistory
	}
	if hints.User && f.Firm && (request.Messages[0].Role == wire.System || len(f.TemplateSpans()) > 0) {
		f.unseen = "a rule asks for the user's language, whatever the prompt says"
	}
	f.assign(f.findTask(hints.Task))
	return f
}

func isUsers(m wire.Message) bool { return m.Role == wire.User }

// open reports whether the answer is the model's to shape. A client that writes the start of
// the answer itself has already chosen its language and form.
func (f *Facts) open() bool {
	return f.Request.Messages[len(f.Request.Messages)-1].Role != wire.Assistant
}

// steerable reports whether there is a language to hold the model to.
func (f *Facts) steerable() bool { return f.Expected != detect.Unknown && f.open() }

// repeatable reports whether an answer can be asked for again without doing something twice.
func (f *Facts) repeatable() bool { return f.open() && !f.Request.SideEffects }
