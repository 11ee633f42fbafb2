package policies

import (
	"fmt"

	"glossa/internal/detect"
	"glossa/policies/reading"
	"glossa/policies/table"
)

const instructionName = "instruction"

// Instruction puts a task in the language that works best for it.
//
// Enomoto et al. found that simpler synonyms come out better under instructions in the content's
// language, and extracted answers under English ones. They swapped whole instructions, on
// instruction-tuned models of 7 to 12B in seven languages; restating is our extension.
type Instruction struct {
	// Language is "table", or "english" or "target" to force one.
	Language string
}

// Validate implements Policy.
func (i *Instruction) Validate() error {
	if i.Language != byTable && i.Language != string(table.English) && i.Language != string(table.Target) {
		return fmt.Errorf("language: %q is not table, english or target", i.Language)
	}
	return nil
}

// Apply implements Policy.
func (i *Instruction) Apply(facts *Facts, plan Plan) Plan {
	a := &facts.Assignment
	if !a.Firm() || plan.instructedIn != detect.Unknown || !facts.open() {
		return plan
	}
	choice := table.Instruction(i.Language)
	reason := Reason{Policy: instructionName}
	if i.Language == byTable {
		choice = a.Choice.Instruction.Value
		reason.Evidence = a.Choice.Instruction.Evidence()
	}
	switch {
	case choice == table.Labels:
		return plan // that is label alignment
	case choice == table.Keep:
		reason.Why = "the policy table has no instruction language for this model, task and language"
	case !facts.restatable():
		reason.Why = "the request asks for more than the bare answer, so a restatement could change it"
	case a.Match.Prompt == nil && a.Task == reading.Summarize && facts.Expected == detect.Unknown && facts.inferred():
		reason.Why = "the summary's language is in doubt, and a restatement could change it"
	case i.Language == byTable && facts.leansOnGuess(languageFor(choice, a)):
		reason.Why = "the answer's language is a guess, and the task in another language would have to name it"
	default:
		return facts.instruct(plan, languageFor(choice, a), reason)
	}
	return plan.because(reason)
}

func languageFor(choice table.Instruction, a *Assignment) detect.Language {
	if choice == table.English {
		return detect.English
	}
	return a.Language
}

// leansOnGuess reports whether putting the task in the language would take a sentence that asks for a guessed one.
func (f *Facts) leansOnGuess(language detect.Language) bool {
	return language != f.Assignment.Instruction && f.Certainty() == reading.Guess && f.keepingLanguage(language) != ""
}

// restatable reports whether putting the task in our words leaves what was asked for as it is.
func (f *Facts) restatable() bool {
	a := &f.Assignment
	return a.Match.Prompt != nil || a.short() || a.Task == reading.Translate || a.Task == reading.Summarize
}
