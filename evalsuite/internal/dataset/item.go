// Package dataset supplies the items of the eval suites: from the bundled starter sets, from public
// sets in their publishers' formats, and from an operator's own files.
//
// [Open] gives the [Selection] that a run iterates. [Catalog] describes every known set.
// The package holds no prompts: an item is the material, and the runner words the task.
package dataset

import (
	"fmt"
	"slices"
	"strings"
)

// A Suite is one benchmark protocol.
type Suite string

// The suites. [Item] says which fields each one fills.
const (
	Simplify  Suite = "simplify"
	Extract   Suite = "extract"
	Classify  Suite = "classify"
	Translate Suite = "translate"
	Mixed     Suite = "mixed"
	Commas    Suite = "commas"
	Confusion Suite = "confusion"
	Apps      Suite = "apps"
)

// Suites returns every suite, in the order of the documentation.
func Suites() []Suite {
	return []Suite{Simplify, Extract, Classify, Translate, Mixed, Commas, Confusion, Apps}
}

// CompareSuites orders two suites as Suites does.
func CompareSuites(a, b Suite) int { return slices.Index(Suites(), a) - slices.Index(Suites(), b) }

// ParseSuite returns the suite of that name.
func ParseSuite(name string) (Suite, error) {
	if suite := Suite(strings.ToLower(name)); slices.Contains(Suites(), suite) {
		return suite, nil
	}
	return "", fmt.Errorf("there is no suite %q; choose from %v", name, Suites())
}

// A Kind divides the items of Mixed and of Confusion.
type Kind string

// The kinds.
const (
	LongAnswer     Kind = "long"         // Mixed: answered in prose
	MultipleChoice Kind = "choice"       // Mixed: answered with a letter
	Monolingual    Kind = "monolingual"  // Confusion: the prompt is in the wanted language
	Crosslingual   Kind = "crosslingual" // Confusion: an English prompt names the wanted language
)

// The labels of Classify. The runner maps them to the words of a language, such as gut and schlecht.
const (
	Positive = "positive"
	Negative = "negative"
)

// AppTemplates names the templates that Apps puts a user's question into.
func AppTemplates() []string { return []string{"rag", "wiki", "title", "support", "agent"} }

// An Item is one case of a suite. Languages are tags as detect.Language spells them, such as "de" or "zh-Hans".
// Beside the first four fields, each suite fills these:
//
//	Simplify   Text is a sentence, Word the word to replace, Answers the gold substitutes.
//	Extract    Text is a passage, Question asks about it, Answers are the gold spans.
//	Classify   Text is a review, and Label is Positive or Negative.
//	Translate  Text is in Language, and Answers holds the reference in Target.
//	Mixed      Kind and Versions. For MultipleChoice, Label is the right option's letter, from "A".
//	Commas     Text is a Russian passage; see HasPronoun.
//	Confusion  Text is the whole prompt, in Language. Target is the wanted language. Kind and Source are set.
//	Apps       Text is a user's question, and Document what the app retrieved for it. A right answer holds
//	           one of Answers, if there are any. Source is one of AppTemplates, or empty for all of them.
//
// Items may share slices and maps, so treat them as read-only.
type Item struct {
	Suite Suite  `json:"suite"`
	Set   string `json:"set"`
	// ID is unique within the set, and the same whatever the limit and seed.
	ID string `json:"id"`
	// Language is that of Text. For Mixed it is the one that the item was first written in.
	Language string `json:"language"`

	Target string `json:"target,omitempty"`
	Kind   Kind   `json:"kind,omitempty"`
	// Source is the part of the set that the item is from: a prompt collection, an exam or a book.
	Source string `json:"source,omitempty"`

	Text     string   `json:"text,omitempty"`
	Word     string   `json:"word,omitempty"`
	Question string   `json:"question,omitempty"`
	Document string   `json:"document,omitempty"`
	Answers  []string `json:"answers,omitempty"`
	Label    string   `json:"label,omitempty"`

	// Versions holds a Mixed item in each chosen language that the data has, by tag. Some sets have
	// one language only, and so fill only part of the grid of instruction, context and output language.
	Versions map[string]Version `json:"versions,omitempty"`

	// Conversation is empty but in an operator's own items.
	Conversation
}

// A Version is a Mixed item in one language.
type Version struct {
	// Instruction is the question or request about the context. It names no output language.
	// It is empty for MultipleChoice, whose instruction is the runner's.
	Instruction string `json:"instruction,omitempty"`
	// Context is the passage, or for MultipleChoice the question. WangchanThaiInstruct may leave it empty.
	Context string `json:"context,omitempty"`
	// Options are those of MultipleChoice, without letters, in the same order in every version.
	Options []string `json:"options,omitempty"`
	// Reference is a right answer: for MultipleChoice, the right option's text.
	Reference string `json:"reference,omitempty"`
}

// Key identifies the item among those of all sets.
func (i Item) Key() string { return i.Set + "/" + i.ID }
