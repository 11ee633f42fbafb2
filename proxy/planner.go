package proxy

import (
	"fmt"
	"net/http"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/config"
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
	reader *reading.Reader
}

// NewPlanner returns the planner of a configuration.
func NewPlanner(cfg *config.Config) *Planner {
	return &Planner{config: cfg, reader: reading.NewReader(cfg.Library)}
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
func (p *Planner) Plan(chat *wire.ChatRequest, controls Controls, failing func(string, detect.Language) bool) (*policies.Facts, policies.Plan) {
	facts := &policies.Facts{
		Reading: p.reader.Read(&chat.Conversation, controls.Hints), Packs: p.config.Library,
		Model: strings.Clone(chat.Model[max(0, len(chat.Model)-maxModelName):]), Repeatable: !chat.SideEffects,
	}
	facts.Failing = failing(facts.Model, facts.Expected)
	if p.config.FallbackServer != nil {
		facts.Backstop = policies.Fallback
	} else if p.config.TranslatorService != nil {
		facts.Backstop = policies.Translate
	}
	return facts, p.config.PolicySets[controls.Set].Plan(facts)
}
