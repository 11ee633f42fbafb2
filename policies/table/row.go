package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// An Instruction says which language a task's instruction should be in.
type Instruction string

// The choices of instruction language.
const (
	English Instruction = "english"
	// Target is the content's language.
	Target Instruction = "target"
	// Labels is the labels' language.
	Labels Instruction = "labels"
	// Keep leaves the instruction as the app wrote it.
	Keep Instruction = "keep"
)

// A Row gives settings for the requests that it applies to. A setting at its zero value is left
// to less specific rows.
type Row struct {
	When When
	// Reach, if set, limits the row to these content languages without making it more specific.
	// It marks where a general rule ends.
	Reach []detect.Language

	Instruction Instruction
	Examples    *bool
	LabelPivot  *bool
	// Model is the model that a translation is routed to.
	Model      string
	ViaEnglish *bool
	// Translator backs off to the translator when a translation is off target.
	Translator *bool

	// Evidence says why, and where that knowledge ends. It is required.
	Evidence string
	// Origin is the file and line that the row was read from.
	Origin string
}

// When says which requests a row applies to. An empty field fits any request, and a list fits
// if one of its entries does.
type When struct {
	// Models and Except are patterns, as in package glob. A model that fits Except is left out.
	Models, Except     []string
	Task               reading.Task
	Languages, Sources []detect.Language
}

// Validate reports the row's first fault, as "key: what is wrong: the fix".
func (r *Row) Validate() error {
	task, err := reading.ParseTask(string(r.When.Task))
	switch {
	case err != nil && r.When.Task != "":
		return fmt.Errorf("when: task: %w", err)
	case slices.Contains(r.When.Models, "") || slices.Contains(r.When.Except, ""):
		return errors.New("when: a model pattern is empty: remove it, or write \"*\" for any model")
	case slices.Contains(slices.Concat(r.When.Languages, r.When.Sources, r.Reach), detect.Unknown):
		return errors.New("when: a language is unknown: leave the key out to mean any language")
	case !slices.Contains([]Instruction{"", English, Target, Labels, Keep}, r.Instruction):
		return fmt.Errorf("instruction: %q is not a choice: use english, target, labels or keep", r.Instruction)
	case r.Model != "" && (task != reading.Translate || strings.ContainsAny(r.Model, "*?")):
		return errors.New("model: here it names the one model that translations are routed to, " +
			`and needs "task: translate"; to choose the models that the row is for, move it under when`)
	case !r.When.allows(reading.Translate) && (r.ViaEnglish != nil || r.Translator != nil || len(r.When.Sources) > 0):
		return fmt.Errorf("when: task: source, via_english and translator are for translate, not %s: "+
			"remove them or change the task", task)
	case r.Instruction == "" && r.Model == "" && cmp.Or(r.Examples, r.LabelPivot, r.ViaEnglish, r.Translator) == nil:
		return errors.New("it sets nothing: add one of instruction, examples, label_pivot, model, " +
			"via_english, translator")
	case strings.TrimSpace(r.Evidence) == "":
		return errors.New("evidence: missing: say what the row rests on, such as an eval run")
	}
	return nil
}

func (w *When) allows(task reading.Task) bool { return w.Task == "" || w.Task == task }
