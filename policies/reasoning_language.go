package policies

import (
	"errors"

	"glossa/internal/detect"
	"glossa/internal/glob"
	"glossa/internal/wire"
)

const reasoningLanguageName = "reasoning_language"

// ReasoningLanguage begins a model's reasoning with a few words in the expected language, so that it goes on in that.
//
// Qi et al. (2025, "When Models Reason in Your Language") found that making models reason in the user's
// language costs accuracy. So no built-in set has this policy, and docs/measurements.md gives both effects.
type ReasoningLanguage struct {
	// Models are patterns for the models that reason between <think> tags. Any other would be derailed by one.
	Models []string
}

// Validate implements Policy.
func (r *ReasoningLanguage) Validate() error {
	if len(r.Models) == 0 {
		return errors.New(`models: list the models that reason between <think> tags, such as ["*smollm3*"]`)
	}
	return nil
}

// Apply implements Policy.
func (r *ReasoningLanguage) Apply(facts *Facts, plan Plan) Plan {
	request := facts.Request
	if !facts.steerable() || facts.Expected == detect.English || request.ThinkingOff {
		return plan
	}
	reason := Reason{Policy: reasoningLanguageName}
	pack := facts.Packs.Get(facts.Expected)
	switch {
	case !glob.MatchAny(r.Models, facts.Model) || plan.model != "":
		reason.Why = "the model is not listed as one that reasons"
	case request.API != wire.Chat || !facts.ContinuesReasoning:
		reason.Why = "the server cannot go on from begun reasoning in this API"
	case request.Constrained || request.Logprobs || request.Choices > 1:
		reason.Why = "begun reasoning does not go with a format, log probabilities or several choices"
	case pack == nil || pack.Reasoning == "" || facts.Romanised:
		reason.Why = "there are no opening words for the language as the user writes it"
	default:
		plan.reasoning = pack.Reasoning
		reason.Fired, reason.Why = true, "the reasoning is begun in the expected language"
	}
	return plan.because(reason)
}
