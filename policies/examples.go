package policies

import (
	"glossa/internal/wire"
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
	if !a.Firm() || !facts.open() || (!a.short() && a.Match.Prompt == nil) {
		return plan
	}
	on, evidence := e.When.decide(a.Choice.Examples)
	reason := Reason{Policy: examplesName, Evidence: evidence}
	if !on {
		reason.Why = "the policy table does not give examples to this model for this task"
		return plan.because(reason)
	}
	examples := facts.examples(&plan)
	switch {
	case a.OwnExamples:
		reason.Why = "the app brought its own examples"
	case a.Escape && a.Match.Prompt == nil:
		reason.Why = "the app allows another answer, which the examples would not show"
	case !facts.Request.API.HasTurns() || facts.Request.Unseen:
		reason.Why = "the request has no place for turns before it"
	case len(examples) == 0:
		reason.Why = "there are no examples that fit this language, answer format and labels"
	case facts.Truncates && overflows(facts.Request, examples):
		reason.Why = "they might overflow the context, and this server would not say so"
	default:
		plan.examples = examples
		reason.Fired = true
		reason.Why = "examples in " + a.Language.Name() + " go before the request"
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
