package proxy

import (
	"encoding/json"
	"errors"
	"fmt"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/config"
)

// An Explanation says what Glossa would do with a request. Unlike a record, it quotes the request.
type Explanation struct {
	Policy string `json:"policy"`
	// MatchedRule is the place in the settings of the rule that fits, such as rules[0].
	MatchedRule string `json:"matched_rule,omitempty"`
	// Unread says why the request is forwarded as it is, without a reading.
	Unread   string             `json:"unread,omitempty"`
	Template *ExplainedTemplate `json:"template,omitempty"`
	Reading  *ExplainedReading  `json:"reading,omitempty"`
	Plan     *ExplainedPlan     `json:"plan,omitempty"`
	// Body is the first attempt's.
	Body json.RawMessage `json:"body"`
}

// An ExplainedTemplate is the text that earlier requests have shown to be the app's own.
type ExplainedTemplate struct {
	ID    string     `json:"id,omitempty"`
	Texts []Evidence `json:"texts"`
}

// An ExplainedReading is a reading.Reading with its languages as tags.
type ExplainedReading struct {
	Language    string               `json:"language"`
	Variety     string               `json:"variety,omitempty"`
	Also        []string             `json:"also_accepted,omitempty"`
	Rule        reading.Rule         `json:"rule"`
	Certainty   reading.Certainty    `json:"certainty"`
	Explicit    bool                 `json:"explicit"`
	Evidence    *Evidence            `json:"evidence,omitempty"`
	Instruction string               `json:"instruction_language"`
	Context     string               `json:"context_language"`
	Discussed   []string             `json:"discussed,omitempty"`
	Task        reading.Task         `json:"task"`
	Assignment  *ExplainedAssignment `json:"task_details,omitempty"`
}

// An ExplainedAssignment says how the task was recognised, and what was found of it.
type ExplainedAssignment struct {
	Firm     bool           `json:"firm"`
	By       policies.Basis `json:"recognised_by"`
	Prompt   string         `json:"prompt,omitempty"`
	Bare     bool           `json:"bare_answer"`
	Language string         `json:"content_language"`
	Labels   []string       `json:"labels,omitempty"`
}

// Evidence is some text of the request, and the index of its message.
type Evidence struct {
	Message int    `json:"message"`
	Text    string `json:"text"`
}

// An ExplainedPlan is a policies.Plan.
type ExplainedPlan struct {
	Reasons    []policies.Reason `json:"reasons"`
	First      policies.Step     `json:"first"`
	Ladder     []policies.Step   `json:"ladder,omitempty"`
	FormLadder []policies.Step   `json:"check_ladder,omitempty"`
	Pivot      string            `json:"pivot,omitempty"`
	Repair     *policies.Step    `json:"repair,omitempty"`
}

// Explain plans for a request's body as the proxy does. It learns templates from each request, but sees no answers.
func (p *Planner) Explain(api wire.API, body []byte, controls Controls) (Explanation, error) {
	explanation := Explanation{Policy: controls.Set, Body: body}
	chat, err := api.Parse(body)
	switch {
	case errors.Is(err, wire.ErrUnreadable):
		explanation.Unread = err.Error()
		return explanation, nil
	case err != nil:
		return explanation, err
	}
	facts := p.read(chat, &controls)
	explanation.Policy = controls.Set
	if controls.rule != nil {
		explanation.MatchedRule = fmt.Sprintf("rules[%d]", *controls.rule)
	}
	if controls.Set == config.Bypass {
		explanation.Unread = "the policy set only forwards"
		return explanation, nil
	}
	plan := p.config.PolicySets[controls.Set].Plan(facts)
	explanation.Reading = explainReading(facts)
	explanation.Body = chat.Edit(plan.Edits(facts, plan.First))
	explanation.Template = explainTemplate(facts)
	explanation.Plan = &ExplainedPlan{
		Reasons: plan.Reasons, First: plan.First, Ladder: plan.Ladder, FormLadder: plan.FormLadder, Pivot: plan.Pivot,
	}
	if plan.Repairs > 0 {
		explanation.Plan.Repair = &plan.Repair
	}
	return explanation, nil
}

func explainTemplate(facts *policies.Facts) *ExplainedTemplate {
	if len(facts.TemplateSpans()) == 0 {
		return nil
	}
	explained := &ExplainedTemplate{ID: facts.Template}
	for _, span := range facts.TemplateSpans() {
		explained.Texts = append(explained.Texts, Evidence{span.Message, span.Text(facts.Conversation)})
	}
	return explained
}

func explainReading(facts *policies.Facts) *ExplainedReading {
	r := &facts.Reading
	explained := &ExplainedReading{
		Language: policies.FormatLanguage(r.Expected), Also: tags(r.Also), Rule: r.Rule, Explicit: r.Explicit,
		Instruction: r.Instruction.String(), Context: r.Context.String(), Discussed: tags(r.Discussed), Task: r.Task,
		Certainty: r.Certainty(), Variety: facts.Variety.Tag,
	}
	if r.Evidence.Text != "" {
		explained.Evidence = &Evidence{r.Evidence.Message, r.Evidence.Text}
	}
	if a := &facts.Assignment; a.Basis != "" {
		explained.Assignment = &ExplainedAssignment{
			Firm: a.Firm(), By: a.Basis, Bare: a.Bare, Language: a.Language.String(), Labels: a.Labels,
		}
		if a.Match.Prompt != nil {
			explained.Assignment.Prompt = a.Match.Prompt.Name
		}
	}
	return explained
}

func tags(languages []detect.Language) (tags []string) {
	for _, language := range languages {
		tags = append(tags, language.String())
	}
	return tags
}
