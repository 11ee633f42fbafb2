package proxy

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/glob"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/upstream"
)

// The request headers that steer Glossa.
const (
	LanguageHeader = "X-Glossa-Language"
	TaskHeader     = "X-Glossa-Task"
	PolicyHeader   = "X-Glossa-Policy"
)

// maxModelName bounds the one piece of a request that outlives it, in records and histories.
const maxModelName = 128

// A Planner reads requests and plans for them. Serving and "glossa explain" share it.
type Planner struct {
	config *config.Config
}

// NewPlanner returns the planner of a configuration.
func NewPlanner(cfg *config.Config) *Planner {
	return &Planner{config: cfg}
}

// Controls are what a request's headers and the settings choose for it.
type Controls struct {
	Set   string
	Hints reading.Hints
}

// Controls reads Glossa's headers through header, which returns "" for one that is absent.
func (p *Planner) Controls(header func(name string) string) (controls Controls, err error) {
	controls = Controls{Set: p.config.Policy, Hints: p.config.Hints}
	if value := header(PolicyHeader); value != "" {
		if controls.Set, err = p.config.ParseSet(value); err != nil {
			return controls, badHeader(PolicyHeader, err)
		}
	}
	if value := header(LanguageHeader); value != "" {
		controls.Hints.Rule = reading.ByHeader
		if controls.Hints.Language, err = policies.ParseLanguage(value); err != nil {
			return controls, badHeader(LanguageHeader, err)
		}
	}
	if value := header(TaskHeader); value != "" {
		if controls.Hints.Task, err = policies.ParseTask(value); err != nil {
			return controls, badHeader(TaskHeader, err)
		}
	}
	return controls, nil
}

func badHeader(name string, err error) *wire.Error {
	return &wire.Error{Status: http.StatusBadRequest, Code: "invalid_header", Message: fmt.Sprintf("%s: %v", name, err)}
}

// Plan reads the request and applies its policy set. failing says what traffic has shown of a model.
func (p *Planner) Plan(chat *wire.Request, controls Controls, failing func(string, detect.Language) bool) (*policies.Facts, policies.Plan) {
	model := strings.Clone(chat.Model[max(0, len(chat.Model)-maxModelName):])
	for _, rule := range p.config.Tasks {
		if controls.Hints.Task == "" && glob.Match(cmp.Or(rule.Model, "*"), model) && cmp.Or(rule.Endpoint, chatPath) == chatPath {
			controls.Hints.Task = rule.Task
		}
	}
	facts := p.config.Knowledge.Read(chat, model, controls.Hints)
	facts.Failing = failing(model, facts.Expected)
	facts.HasFallback, facts.HasTranslator = p.config.FallbackServer != nil, p.config.TranslatorService != nil
	facts.Truncates = p.config.Primary != nil && p.config.Primary.Kind() == upstream.Ollama
	return facts, p.config.PolicySets[controls.Set].Plan(facts)
}
