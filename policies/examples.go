package policies

import (
	"cmp"
	"maps"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

const examplesName = "examples"

// Examples shows the model solved cases in the content's language, as whole turns. They are the
// same bytes every time, so a server's prefix cache pays for them once.
//
// Enomoto et al. found that examples raise accuracy on simpler synonyms and extraction by five
// to six points, and make answers agree across instruction languages. They did not help
// classification, and they hurt Qwen2 on synonyms.
type Examples struct {
	When When
}

// Validate implements Policy.
func (e *Examples) Validate() error { return e.When.validate() }

// Apply implements Policy.
func (e *Examples) Apply(facts *Facts, plan Plan) Plan {
	a := &facts.Assignment
	if a.By == "" || !facts.open() || (!a.short() && a.Match.Prompt == nil) {
		return plan
	}
	on, evidence := e.When.decide(a.Choice.Examples)
	reason := Reason{Policy: examplesName, Evidence: evidence}
	if !on {
		reason.Why = "the policy table does not give examples to this model for this task"
		return plan.because(reason)
	}
	switch examples := facts.examples(plan); {
	case a.OwnExamples:
		reason.Why = "the app brought its own examples"
	case facts.Request.API == wire.Completions || facts.Request.Unseen:
		reason.Why = "the request has no place for turns before it"
	case len(examples) == 0:
		reason.Why = "there are no examples that fit this language, answer format and labels"
	case facts.Truncates && overflows(facts.Request, examples):
		reason.Why = "they might overflow the context, and this server would not say so"
	default:
		plan.examples, reason.Fired, reason.Why = examples, true, "examples in "+a.Language.Name()+" go before the request"
	}
	return plan.because(reason)
}

// overflows reports whether the prompt could pass Ollama's smallest default context. Other
// servers refuse such a prompt, and are then asked without the examples.
func overflows(request *wire.Request, examples []wire.Exchange) bool {
	const smallestContext, leastBytesPerToken = 4096, 2
	size := request.TextSize()
	for _, example := range examples {
		size += len(example.Question) + len(example.Answer)
	}
	return size/leastBytesPerToken+request.MaxTokens > smallestContext
}

// examples returns the solved cases in the prompt that the model will see, or nil if any does not fit.
func (f *Facts) examples(plan Plan) (exchanges []wire.Exchange) {
	a := &f.Assignment
	builtin := f.Prompts.Get("glossa/" + string(a.Task))
	template, source := cmp.Or(a.Match.Prompt, builtin), a.Match.Prompt
	if source == nil || source.Examples[a.Language] == nil {
		if source = builtin; source == nil || !a.short() || f.Request.Constrained {
			return nil
		}
	}
	wording := template.Wordings[cmp.Or(plan.instructedIn, a.Instruction, a.Language)]
	for _, example := range source.Examples[a.Language] {
		question, asked := f.exampleQuestion(plan, template, wording, renamed(example.Slots, source, template))
		answer, answered := f.exampleAnswer(plan, source, example.Answer)
		if !asked || !answered {
			return nil
		}
		exchanges = append(exchanges, wire.Exchange{Question: question, Answer: answer})
	}
	return exchanges
}

// renamed returns an example's values under the names that another prompt gives their roles.
func renamed(values map[string]string, from, to *prompt.Prompt) map[string]string {
	if from == to {
		return maps.Clone(values)
	}
	slots := map[string]string{}
	for _, role := range [...]string{prompt.Content, prompt.Word, prompt.Question} {
		if value, ok := values[from.Slot(role)]; ok {
			slots[cmp.Or(to.Slot(role), role)] = value
		}
	}
	return slots
}

func (f *Facts) exampleQuestion(plan Plan, template *prompt.Prompt, wording *prompt.Wording, slots map[string]string) (string, bool) {
	match := f.Assignment.Match
	if match.Prompt != nil && f.Request.Messages[match.Message].Role == wire.System {
		// The instruction is given once, and each user turn is only the content.
		return slots[prompt.Content], len(slots) == 1 && slots[prompt.Content] != ""
	}
	if wording == nil {
		return "", false
	}
	if slot := template.Slot(prompt.Labels); slot != "" {
		if slots[slot] = match.Slots[slot]; match.Prompt == nil || plan.askedLabels != nil {
			slots[slot] = listLabels(f.labelsAsked(plan))
		}
	}
	names := wording.Slots()
	return wording.Fill(slots), slices.Equal(names, slices.Sorted(maps.Keys(slots)))
}

// exampleAnswer returns the answer with the label that the model is asked for.
func (f *Facts) exampleAnswer(plan Plan, source *prompt.Prompt, answer string) (string, bool) {
	a := &f.Assignment
	if a.Task != reading.Classify {
		return answer, true
	}
	index := slices.Index(a.Labels, answer)
	switch sentiment := slices.Index([]string{"positive", "negative"}, answer); {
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
