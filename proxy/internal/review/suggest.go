package review

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
)

// repeated is how often Glossa must have been wrong about one app before a rule is offered.
const repeated = 2

// A Suggestion is a rule that would end a repeated mistake.
type Suggestion struct {
	// YAML is the rule, ready for the configuration.
	YAML string
	// Mistakes counts the reviewed cases under the rule in which the model was right, and Catches those in which
	// Glossa was.
	Mistakes, Catches int
}

type rule struct {
	When     condition    `yaml:"when,flow"`
	Language string       `yaml:"language,omitempty"`
	Task     reading.Task `yaml:"task,omitempty"`
	Policy   string       `yaml:"policy,omitempty"`
}

type condition struct {
	Prompt   string `yaml:"prompt,omitempty"`
	Contains string `yaml:"contains,omitempty"`
	Client   string `yaml:"client,omitempty"`
	Model    string `yaml:"model,omitempty"`
}

// condition names the app that a case came from, as narrowly as it can.
func (f *Finding) condition() condition {
	switch {
	case f.Template != "":
		return condition{Prompt: f.Template}
	case f.Opening != "":
		return condition{Contains: f.Opening}
	case f.Client != "":
		return condition{Client: f.Client}
	}
	return condition{Model: f.Model}
}

// Suggest returns a rule for each app about which Glossa was repeatedly wrong, the most mistakes first.
func Suggest(findings []Finding) (suggestions []Suggestion) {
	mistakes, catches := map[condition][]Finding{}, map[condition]int{}
	for _, finding := range findings {
		when := finding.condition()
		switch finding.WasRight {
		case Model:
			mistakes[when] = append(mistakes[when], finding)
		case Glossa:
			catches[when]++
		}
	}
	for when, wrong := range mistakes {
		if len(wrong) >= repeated && when != (condition{}) {
			suggestions = append(suggestions, Suggestion{ruleFor(when, wrong).String(), len(wrong), catches[when]})
		}
	}
	slices.SortFunc(suggestions, func(a, b Suggestion) int {
		return cmp.Or(b.Mistakes-a.Mistakes, cmp.Compare(a.YAML, b.YAML))
	})
	return suggestions
}

// ruleFor returns the rule under which the model's answers would all have been left alone. It names one language
// only if users of several got it, since the rule will steer every user of the app.
func ruleFor(when condition, mistakes []Finding) rule {
	r, usersOwn := rule{When: when}, true
	found, users := map[string]bool{}, map[string]bool{}
	for _, mistake := range mistakes {
		switch {
		case mistake.Fault == policies.BrokenForm:
			r.Task = reading.Chat
		case mistake.Fault == judge.StrayWord, mistake.Fault == judge.Echo, mistake.Rule == reading.ByHeader:
			r.Policy = "observe" // these are found whatever language a rule names
		default:
			r.Language = mistake.Found
			usersOwn = usersOwn && mistake.Found != "" && mistake.Found == mistake.UserLanguage
			found[mistake.Found], users[mistake.UserLanguage] = true, true
		}
	}
	switch {
	case len(found) == 0:
	case usersOwn:
		r.Language = "user"
	case len(found) > 1 || len(users) == 1 || found[""]:
		r.Language = "any"
	}
	return r
}

func (r rule) String() string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(map[string][]rule{"rules": {r}}) // strings, into memory
	return text.String()
}
