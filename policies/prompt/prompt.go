// Package prompt holds registered prompts: templates with slots and a wording for each language.
// It finds the one that a request was made from, so that another wording can take its place.
// docs/prompts.md describes the files and the rules of matching.
package prompt

import (
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// A Prompt is one prompt of an app, in each of its languages. It must not be changed once it is
// in a registry.
type Prompt struct {
	Name string
	Task reading.Task
	// Wordings all have the same slots.
	Wordings map[detect.Language]*Wording
	// Labels are in the same order in each language.
	Labels map[detect.Language][]string
	// Examples are keyed by the language of their content.
	Examples map[detect.Language][]Example
	// Roles names the slot that plays a role, where the slot's own name does not say.
	Roles map[string]string
	// File is where the prompt was read from, if anywhere.
	File string
}

// An Example is a filled prompt and its right answer. Slots may leave out the slot for the labels.
// Where the prompt has no slot for the content, the key Content holds the user's turn.
type Example struct {
	Slots  map[string]string
	Answer string
}

// The roles that a slot can play in a task.
const (
	Content  = "content"
	Word     = "word"
	Question = "question"
	Labels   = "labels"
)

func roles() []string { return []string{Content, Word, Question, Labels} }

// usualNames lists the slot names that imply a role, the surest first.
func usualNames(role string) string {
	switch role {
	case Content:
		return "content passage sentence review text document article paragraph comment message ticket " +
			"email input context"
	case Word:
		return "word target_word complex_word term"
	case Question:
		return "question query"
	case Labels:
		return "labels categories classes options choices"
	}
	return ""
}

// Languages returns the languages of the wordings, in a fixed order.
func (p *Prompt) Languages() []detect.Language { return languagesOf(p.Wordings) }

// Slots returns the names of the prompt's slots, sorted.
func (p *Prompt) Slots() []string {
	for _, wording := range p.Wordings {
		return wording.Slots()
	}
	return nil
}

// Slot returns the name of the slot that plays the role, by Roles or by its usual name, or "".
func (p *Prompt) Slot(role string) string { return p.SlotAmong(p.Slots(), role) }

// SlotAmong is Slot for a caller that has the names of the slots.
func (p *Prompt) SlotAmong(slots []string, role string) string {
	if slot, given := p.Roles[role]; given {
		return slot
	}
	for name := range strings.SplitSeq(usualNames(role), " ") {
		for _, slot := range slots {
			if strings.EqualFold(slot, name) && !p.assigned(slot) {
				return slot
			}
		}
	}
	return ""
}

func (p *Prompt) assigned(slot string) bool {
	for _, taken := range p.Roles {
		if taken == slot {
			return true
		}
	}
	return false
}

// slotsByRole says which slot plays each role. A user turn must hold its content somewhere, so there the
// only slot without a role is taken for it. In a system turn that slot may be a mere setting.
func (p *Prompt) slotsByRole(turnIsUsers bool) map[string]string {
	slots := p.Slots()
	slotOf, spare := map[string]string{}, slices.Clone(slots)
	for _, role := range roles() {
		slotOf[role] = p.SlotAmong(slots, role)
		spare = slices.DeleteFunc(spare, func(slot string) bool { return slot == slotOf[role] })
	}
	if turnIsUsers && slotOf[Content] == "" && len(spare) == 1 {
		slotOf[Content] = spare[0]
	}
	return slotOf
}

func languagesOf[T any](byLanguage map[detect.Language]T) []detect.Language {
	return slices.Sorted(maps.Keys(byLanguage))
}
