package policies

import (
	"cmp"
	"fmt"
	"math"

	"glossa/internal/detect"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

const translationName = "translation"

// Translation gives each direction what the policy table says it needs: another model, a way
// through English, or the translator when the output is off target. The guard catches that output.
//
// Richburg and Carpuat found that a model's worst directions are far below its mean, and that
// Korean takes over three times the tokens of English. They tested none of these remedies.
type Translation struct {
	// RaiseLimit multiplies the client's limit on tokens, by target language.
	RaiseLimit map[string]float64 `koanf:"raise_limit"`

	factors map[detect.Language]float64
}

// Validate implements Policy.
func (t *Translation) Validate() error {
	const largest = 10
	t.factors = map[detect.Language]float64{}
	for tag, factor := range t.RaiseLimit {
		language, err := ParseLanguage(tag)
		if err != nil {
			return fmt.Errorf("raise_limit: %w", err)
		}
		if !(factor >= 1 && factor <= largest) {
			return fmt.Errorf("raise_limit.%s: %v is not between 1 and %d", tag, factor, largest)
		}
		t.factors[language] = factor
	}
	return nil
}

// Apply implements Policy.
func (t *Translation) Apply(facts *Facts, plan Plan) Plan {
	if facts.Task != reading.Translate || !facts.steerable() {
		return plan
	}
	choice := &facts.Assignment.Choice
	factor := cmp.Or(t.factors[facts.Expected], t.factors[detect.Unknown])
	if factor > 1 && facts.Request.MaxTokens > 0 {
		plan.maxTokens = int(math.Ceil(factor * float64(facts.Request.MaxTokens)))
		plan = plan.because(Reason{
			Policy: translationName, Fired: true, Why: "the limit on tokens is raised for " + facts.Expected.Name(),
		})
	}
	if model := choice.Model; model.Value != "" && model.Value != facts.Request.Model {
		plan.model = model.Value
		plan = plan.because(Reason{
			translationName, true, "this direction goes to the model " + model.Value, model.Evidence(),
		})
	}
	if choice.ViaEnglish.Value {
		plan = facts.viaEnglish(plan, Reason{Policy: translationName, Evidence: choice.ViaEnglish.Evidence()})
	}
	if choice.Translator.Value {
		plan = facts.backOff(plan, Reason{Policy: translationName, Evidence: choice.Translator.Evidence()})
	}
	return plan
}

func (f *Facts) viaEnglish(plan Plan, reason Reason) Plan {
	wording := f.Packs.Get(detect.English).Task(string(reading.Translate))
	a := &f.Assignment
	switch {
	case f.Expected == detect.English || cmp.Or(a.Language, f.Context) == detect.English:
		return plan
	case a.Content == "" || wording == nil || wording.Prompt == "":
		reason.Why = "the text to translate could not be told from the instruction, so it does not go through English"
	default:
		plan.Pivot = (&prompt.Wording{Text: wording.Prompt}).Fill(map[string]string{
			"text": a.Content, "language": "English",
		})
		reason.Fired, reason.Why = true, "the text is translated into English first"
	}
	return plan.because(reason)
}

// WithPivot returns the plan that gives the model the answer to Pivot, beside the app's own text.
func (p Plan) WithPivot(english string) Plan {
	p.aid = "The text to translate reads as follows in English. Translate from this version:\n" + english
	return p
}

func (f *Facts) backOff(plan Plan, reason Reason) Plan {
	reason.Why = "no translator is configured to back off to"
	if f.HasTranslator && f.repeatable() && f.Certainty() == reading.Firm {
		plan = plan.holding()
		plan.Ladder = append([]Step{{Move: Translate}}, plan.Ladder[:max(0, len(plan.Ladder)-1)]...)
		plan.guardsLanguage = true
		reason.Why = "output in the wrong language goes straight to the translator"
	}
	return plan.because(reason)
}
