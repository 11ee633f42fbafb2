package proxy

import (
	"slices"
	"strings"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/template"
	"glossa/proxy/config"
	"glossa/proxy/upstream"
)

// maxModelName bounds the one piece of a request that outlives it, in records and histories.
const maxModelName = 128

// A Planner reads requests and plans for them. Serving and "glossa explain" share it.
// It learns the templates of the requests that it reads, and is safe for concurrent use.
type Planner struct {
	config *config.Config
	// templates is nil if nothing is learnt.
	templates *template.Learner
}

// NewPlanner returns the planner of a configuration.
func NewPlanner(cfg *config.Config) *Planner { return newPlanner(cfg, template.NewLearner) }

// NewRepeatablePlanner returns a planner that always learns the same from the same requests. It is for logs.
func NewRepeatablePlanner(cfg *config.Config) *Planner {
	return newPlanner(cfg, template.NewUnsaltedLearner)
}

func newPlanner(cfg *config.Config, newLearner func() *template.Learner) *Planner {
	p := &Planner{config: cfg}
	if cfg.Learn {
		p.templates = newLearner()
	}
	return p
}

// read establishes the facts that do not depend on the policy set. It completes the controls by the rules.
func (p *Planner) read(request *wire.Request, controls *Controls) *policies.Facts {
	return p.Read(request, controls, p.templates.Learn(controls.caller.Key, &request.Conversation))
}

// Learn is the half of reading that depends on the requests before, for one without a client key.
func (p *Planner) Learn(request *wire.Request) template.Match {
	return p.templates.Learn("", &request.Conversation)
}

// Read is the other half, which may be done for many requests at once.
func (p *Planner) Read(request *wire.Request, controls *Controls, learnt template.Match) *policies.Facts {
	controls.follow(p.config.Rules, request, learnt)
	facts := p.config.Knowledge.Read(request, strings.Clone(modelName(request)), controls.hints(learnt))
	facts.Client = controls.caller.Name
	facts.HasFallback = p.config.HasFallback()
	facts.HasTranslator = p.config.TranslatorService != nil
	facts.Truncates = request.API.IsOllama() || (p.config.Pool != nil && p.config.Pool.Has(upstream.Ollama))
	facts.ContinuesReasoning = p.config.Pool == nil || slices.ContainsFunc(p.config.Pool.Servers, continuesReasoning)
	facts.Settle(controls.Language.Variety, &p.config.Supported)
	return facts
}

func continuesReasoning(server *upstream.ModelServer) bool { return server.Kind().ContinuesReasoning() }

func modelName(request *wire.Request) string {
	return request.Model[max(0, len(request.Model)-maxModelName):]
}
