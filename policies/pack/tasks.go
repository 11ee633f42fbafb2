package pack

import "glossa/internal/phrase"

// Tasks is what a pack knows of the tasks: how to word them, and how apps word them.
// docs/language-packs.md describes the section of the file.
type Tasks struct {
	// Wordings are keyed by the task's name.
	Wordings map[string]*TaskWording
	// Labels holds the forms of each common label, keyed by its English word. The first is the usual one.
	Labels map[string][]string
	// Cues are the phrases that say what an instruction asks for, and Heads those that name a field.
	Cues  []phrase.Entry[TaskCue]
	Heads []phrase.Entry[TaskField]
	// NotStated are the phrases with which an answer says that the passage holds none.
	NotStated []phrase.Pattern
	// Or are the words that part the labels of a list, and Edges those that stand at its ends.
	Or, Edges []string
}

// A TaskWording is one task in one language.
type TaskWording struct {
	// Prompt is Glossa's own whole prompt, with slots such as {sentence}. It may be empty for
	// translate, choose and summarize.
	Prompt string
	// Restatement restates the task beside an app's own words. That of classify holds LabelsSlot.
	Restatement string
	// Correction, if there is one, is a stricter restatement for the retry after an answer in the wrong form.
	Correction string
	Examples   []TaskExample
}

// LabelsSlot marks where the wordings of classify take the labels.
const LabelsSlot = "{labels}"

// A TaskExample is a solved item. Slots are keyed by their names, without braces.
// The Answer of classify is "positive" or "negative".
type TaskExample struct {
	Slots  map[string]string
	Answer string
}

// Task returns the wording of the named task, or nil if p is nil or has none.
func (p *Pack) Task(name string) *TaskWording {
	if p == nil || p.Tasks == nil {
		return nil
	}
	return p.Tasks.Wordings[name]
}

// SentimentPairs returns the English words of the labels that are opposite sentiments, the
// positive one first. The first pair is the one that Enomoto et al. used.
func SentimentPairs() [3][2]string {
	return [...][2]string{{"good", "bad"}, {"positive", "negative"}, {"satisfied", "dissatisfied"}}
}

// Sentiments returns the language's words for SentimentPairs, in their order, or nil if p is nil or has no tasks.
func (p *Pack) Sentiments() (positive, negative []string) {
	if p == nil || p.Tasks == nil {
		return nil, nil
	}
	for _, pair := range SentimentPairs() {
		up, down := p.Tasks.Labels[pair[0]], p.Tasks.Labels[pair[1]]
		if len(up) > 0 && len(down) > 0 {
			positive = append(positive, up[0])
			negative = append(negative, down[0])
		}
	}
	return positive, negative
}

// A TaskCue is a set of things that the phrases of an instruction signal.
type TaskCue uint32

// The cues; docs/language-packs.md describes each under its key in the file.
const (
	CueSimpler TaskCue = 1 << iota
	CueSynonym
	CueExtract
	CueClassify
	CueChoose
	CueSummarize
	CueOnly
	CueOne
	CueBare
	CueMore
	CueSentence
	CueFormat
	CueWithout
	CueJSON
	CueException
)

// Has reports whether the set holds any of the given cues.
func (c TaskCue) Has(cues TaskCue) bool { return c&cues != 0 }

// A TaskField is the kind of a labelled field. Of two that a head names, the later one counts.
type TaskField uint8

// The fields; docs/language-packs.md describes each under its key in the file.
const (
	NoField TaskField = iota
	AnswerField
	ExampleField
	TextField
	WordField
	QuestionField
	LabelsField
	InstructionField
)
