package policies

import (
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

// instruct puts the task in a language: a registered prompt is swapped for that wording, and an
// app's own words get a restatement beside them. The answer's language stays.
// The reason says what was done, or why nothing was.
func (f *Facts) instruct(plan Plan, language detect.Language, reason Reason) Plan {
	a := &f.Assignment
	edited := plan
	switch {
	case language == detect.Unknown:
		reason.Why = "the language to put the task in is in doubt"
	case language == a.Instruction && plan.askedLabels == nil:
		plan.instructedIn = language
		reason.Why = "the task is already put in " + language.Name()
	case a.Match.Prompt != nil && f.swap(&edited, language):
		reason.Fired = true
		reason.Why = "the registered prompt is swapped for its wording in " + language.Name()
	case a.Match.Prompt != nil && a.Match.Prompt.Wordings[language] != nil:
		reason.Why = "the labels of the wording in " + language.Name() + " could not be mapped back to the app's"
	case a.Match.Prompt == nil && a.allowsMore():
		reason.Why = "the app allows answers that a restatement would rule out"
	case a.Match.Prompt == nil && f.restate(&edited, language):
		reason.Fired = true
		reason.Why = "the task is restated in " + language.Name()
	default:
		reason.Why = "there is no wording of the task in " + language.Name()
	}
	if reason.Fired {
		plan, plan.instructedIn = edited, language
		plan.First.Reminder = f.keepingLanguage(language)
		if plan.First.Reminder != "" {
			reason.Why += ", and the answer is kept in " + f.Expected.Name()
		}
	}
	return plan.because(reason)
}

func (f *Facts) swap(plan *Plan, language detect.Language) bool {
	match := f.Assignment.Match
	wording := match.Prompt.Wordings[language]
	if wording == nil {
		return false
	}
	slots := match.Slots
	hasLabels := f.Task == reading.Classify || match.Prompt.Labels != nil
	if slot := match.Slot(prompt.Labels); slot != "" && plan.askedLabels != nil {
		slots = maps.Clone(slots)
		slots[slot] = listLabels(plan.askedLabels)
	} else if slot == "" && hasLabels && !f.carryLabels(plan, language) {
		return false
	}
	plan.rewrite = &wire.Rewrite{Message: match.Message, Part: match.Part, Text: wording.Fill(slots)}
	return true
}

// carryLabels reports whether the app will get its own labels from the prompt's wording in a language,
// and has the plan map them back if that wording brings others.
func (f *Facts) carryLabels(plan *Plan, language detect.Language) bool {
	match, own := f.Assignment.Match, f.Assignment.Labels
	declared, _ := labelsOfWording(match.Prompt, match.Language)
	labels, _ := labelsOfWording(match.Prompt, language)
	switch {
	case declared == nil || labels == nil: // nothing says which label stands for which
		for i, asked := range f.labelsAsked(plan) {
			wasNamed := mentions(match.Prompt.Wordings[match.Language], own[i])
			if wasNamed && !mentions(match.Prompt.Wordings[language], asked) {
				return false
			}
		}
		return len(own) > 0
	case slices.Equal(labels, own):
		return true
	case !f.canRespell() || len(labels) != len(own):
		return false
	}
	plan.askedLabels = labels
	*plan = f.respell(*plan)
	return true
}

// allowsMore reports whether the app accepts answers that the pack's restatement forbids: an escape
// such as NONE, or an answer to a question that is not copied from the passage.
func (a *Assignment) allowsMore() bool { return a.Escape || a.Task == reading.Extract && !a.Verbatim }

func (f *Facts) restate(plan *Plan, language detect.Language) bool {
	if f.Request.Addressee() != nil {
		plan.restatement = f.restatement(plan, language)
	}
	return plan.restatement != ""
}

// restatement returns the pack's sentence for the task, or "".
func (f *Facts) restatement(plan *Plan, language detect.Language) string {
	wording := f.Packs.Get(language).Task(string(f.Task))
	if wording == nil {
		return ""
	}
	return f.withLabels(plan, wording.Restatement)
}

func (f *Facts) withLabels(plan *Plan, sentence string) string {
	return strings.Replace(sentence, pack.LabelsSlot, listLabels(f.labelsAsked(plan)), 1)
}

// labelsAsked returns the labels that the model is asked to choose from, in the order of the app's.
func (f *Facts) labelsAsked(plan *Plan) []string {
	if plan.askedLabels != nil {
		return plan.askedLabels
	}
	return f.Assignment.Labels
}

func listLabels(labels []string) string { return strings.Join(labels, ", ") }
