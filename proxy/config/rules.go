package config

import (
	"errors"
	"fmt"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
)

// userLanguage is how a rule asks for the user's own language.
const userLanguage = "user"

// A Rule says what the operator wants for some requests. Each of its parts may be empty.
type Rule struct {
	When     Condition
	Language string
	Task     reading.Task
	Policy   string

	// Choice is Language, ready for use.
	Choice LanguageChoice `koanf:"-"`
}

// A Condition fits the requests that fit all of its parts.
type Condition struct {
	// Contains is looked for in the system prompt and the learnt template, and Prompt is that template's id.
	Contains, Prompt string
	// Model is a pattern, Client a client's name, and Endpoint a path.
	Model, Client, Endpoint string
}

// A LanguageChoice is what a header, a rule or a setting says of the language. The zero value says nothing.
type LanguageChoice struct {
	// By is reading.ByHeader or reading.BySetting if Variety is given.
	By      reading.Rule
	Variety policies.Variety
	// User asks for the user's own language, whatever the prompt orders.
	User bool
}

func fixedLanguage(tag string) (LanguageChoice, error) {
	if tag == "" {
		return LanguageChoice{}, nil
	}
	variety, err := policies.ParseVariety(tag)
	if err != nil {
		return LanguageChoice{}, fmt.Errorf("language: %w", err)
	}
	return LanguageChoice{By: reading.BySetting, Variety: variety}, nil
}

func (b *builder) language() (err error) {
	b.Choice, err = fixedLanguage(b.Language)
	return err
}

func (b *builder) supported() (err error) {
	for i, tag := range b.Languages.Supported {
		variety, err := oneLanguage(tag)
		if err != nil {
			return fmt.Errorf("languages.supported[%d]: %w", i, err)
		}
		b.Supported.Varieties = append(b.Supported.Varieties, variety)
	}
	if b.Languages.Fallback == "" {
		return nil
	}
	if len(b.Languages.Supported) == 0 {
		return errors.New("languages.fallback: it needs languages.supported; to fix one language, set language")
	}
	b.Supported.Fallback, err = oneLanguage(b.Languages.Fallback)
	if err != nil {
		return fmt.Errorf("languages.fallback: %w", err)
	}
	return nil
}

func oneLanguage(tag string) (policies.Variety, error) {
	variety, err := policies.ParseVariety(strings.TrimSpace(tag))
	if err != nil || variety.Language == detect.Unknown {
		return variety, fmt.Errorf("%.40q is not a known language; use a BCP 47 tag such as de or pt-BR", tag)
	}
	return variety, nil
}

func (b *builder) rules() error {
	for i := range b.Rules {
		err := b.rule(&b.Rules[i])
		if err != nil {
			return fmt.Errorf("rules[%d].%w", i, err)
		}
	}
	return nil
}

func (b *builder) rule(rule *Rule) (err error) {
	if _, known := wire.APIAt(rule.When.Endpoint); !known && rule.When.Endpoint != "" {
		const advice = "is not the path of an API that Glossa reads, such as /v1/responses"
		return fmt.Errorf("when.endpoint: %q %s", rule.When.Endpoint, advice)
	}
	if strings.EqualFold(rule.Language, userLanguage) {
		rule.Choice.User = true
	} else {
		rule.Choice, err = fixedLanguage(rule.Language)
	}
	if err != nil {
		return fmt.Errorf("%w, or %s", err, userLanguage)
	}
	if rule.Task != "" {
		rule.Task, err = reading.ParseTask(string(rule.Task))
	}
	if err != nil {
		return fmt.Errorf("task: %w", err)
	}
	if rule.Policy != "" {
		rule.Policy, err = b.ParseSet(rule.Policy)
	}
	if err != nil {
		return fmt.Errorf("policy: %w", err)
	}
	return nil
}

// tasksReplaced refuses the key that rules replace, and shows the rules that say the same.
func tasksReplaced(value any) error {
	var tasks []struct{ Model, Endpoint, Task string }
	if decode(value, &tasks) != nil || len(tasks) == 0 {
		return errors.New(`tasks: rules replace this key; remove it, or write rules: [{when: {model: m}, task: chat}]`)
	}
	var rules []string
	for _, task := range tasks {
		var when []string
		if task.Model != "" {
			when = append(when, fmt.Sprintf("model: %q", task.Model))
		}
		if task.Endpoint != "" {
			when = append(when, "endpoint: "+task.Endpoint)
		}
		rules = append(rules, fmt.Sprintf("{when: {%s}, task: %s}", strings.Join(when, ", "), task.Task))
	}
	return fmt.Errorf("tasks: rules replace this key; in its place write rules: [%s]", strings.Join(rules, ", "))
}
