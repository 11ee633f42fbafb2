package policies

import (
	"cmp"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

// examples returns the solved cases in the prompt that the model will see, or nil if any does not fit.
func (f *Facts) examples(plan *Plan) []wire.Exchange {
	a := &f.Assignment
	builtin := f.Prompts.Get("glossa/" + string(a.Task))
	template, source := cmp.Or(a.Match.Prompt, builtin), a.Match.Prompt
	if source == nil || source.Examples[a.Language] == nil {
		source = builtin
		if source == nil || !a.short() || f.Request.Constrained {
			return nil
		}
	}
	form := f.exampleForm(plan, source, template)
	exchanges := make([]wire.Exchange, len(source.Examples[a.Language]))
	for i, example := range source.Examples[a.Language] {
		question, asked := form.fill(example.Slots)
		answer, answered := f.exampleAnswer(plan, source, example.Answer)
		if !asked || !answered {
			return nil
		}
		exchanges[i] = wire.Exchange{Question: question, Answer: answer}
	}
	return exchanges
}

// An exampleForm turns the values of an example into a user's turn like the request's own.
type exampleForm struct {
	// contentOnly is set where the system's turn gives the instruction once, and each user turn is only the content.
	contentOnly bool
	// wording is nil if the prompt has none in the language.
	wording *prompt.Wording
	slots   []string
	// renames gives the wording's names for the example's slots, if the example is another prompt's.
	renames map[string]string
	// labels is the value of labelsSlot, if there is such a slot.
	labelsSlot, labels string
}

func (f *Facts) exampleForm(plan *Plan, source, template *prompt.Prompt) (form exampleForm) {
	a := &f.Assignment
	if source != template {
		form.renames = map[string]string{}
		for _, role := range [...]string{prompt.Content, prompt.Word, prompt.Question} {
			form.renames[source.Slot(role)] = cmp.Or(template.Slot(role), role)
		}
	}
	form.contentOnly = a.Match.Prompt != nil && f.Request.Messages[a.Match.Message].Role == wire.System
	form.wording = template.Wordings[cmp.Or(plan.instructedIn, a.Instruction, a.Language)]
	if form.contentOnly || form.wording == nil {
		return form
	}
	form.slots = form.wording.Slots()
	form.labelsSlot = template.SlotAmong(form.slots, prompt.Labels)
	if form.labelsSlot != "" {
		form.labels = a.Match.Slots[form.labelsSlot]
		if a.Match.Prompt == nil || plan.askedLabels != nil {
			form.labels = listLabels(f.labelsAsked(plan))
		}
	}
	return form
}

// fill reports false unless the example has a value for each slot, and no other.
func (e *exampleForm) fill(example map[string]string) (string, bool) {
	values := e.values(example)
	if e.contentOnly {
		return values[prompt.Content], len(values) == 1 && values[prompt.Content] != ""
	}
	lacks := func(slot string) bool { _, given := values[slot]; return !given }
	if e.wording == nil || len(values) != len(e.slots) || slices.ContainsFunc(e.slots, lacks) {
		return "", false
	}
	return e.wording.Fill(values), true
}

// values returns the example's values under the wording's names, and the labels with them.
func (e *exampleForm) values(example map[string]string) map[string]string {
	if e.renames == nil && e.labelsSlot == "" {
		return example
	}
	values := map[string]string{}
	for slot, value := range example {
		if e.renames == nil {
			values[slot] = value
		} else if name, ok := e.renames[slot]; ok {
			values[name] = value
		}
	}
	if e.labelsSlot != "" {
		values[e.labelsSlot] = e.labels
	}
	return values
}

// exampleAnswer returns the answer with the label that the model is asked for.
func (f *Facts) exampleAnswer(plan *Plan, source *prompt.Prompt, answer string) (string, bool) {
	a := &f.Assignment
	if a.Task != reading.Classify {
		return answer, true
	}
	index := slices.Index(a.Labels, answer)
	sentiment := slices.Index([]string{"positive", "negative"}, answer)
	switch {
	case source.Labels != nil && len(source.Labels[cmp.Or(a.LabelLanguage, detect.English)]) == len(a.Labels):
		index = source.LabelIndex(answer, a.Language)
	case sentiment >= 0 && a.Sentiment[sentiment] != "":
		index = slices.Index(a.Labels, a.Sentiment[sentiment])
	}
	if index < 0 {
		return answer, a.JSON && source == a.Match.Prompt && plan.askedLabels == nil
	}
	return f.labelsAsked(plan)[index], true
}
