package proxy

import (
	"cmp"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/glob"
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
func NewPlanner(cfg *config.Config) *Planner {
	p := &Planner{config: cfg}
	if cfg.Learn {
		p.templates = template.NewLearner()
	}
	return p
}

// Plan reads the request and applies its policy set. failing says what traffic has shown of a model.
func (p *Planner) Plan(request *wire.Request, controls Controls, failing func(string, detect.Language) bool) (*policies.Facts, policies.Plan) {
	facts := p.read(request, controls)
	return facts, p.plan(facts, controls.Set, failing)
}

// read establishes the facts that do not depend on the policy set.
func (p *Planner) read(request *wire.Request, controls Controls) *policies.Facts {
	model := strings.Clone(request.Model[max(0, len(request.Model)-maxModelName):])
	for _, rule := range p.config.Tasks {
		if controls.Hints.Task == "" && glob.Match(cmp.Or(rule.Model, "*"), model) && (rule.Endpoint == "" || rule.Endpoint == request.API.Path()) {
			controls.Hints.Task = rule.Task
		}
	}
	controls.Hints.Template = p.templates.Learn(controls.caller.Key, &request.Conversation)
	facts := p.config.Knowledge.Read(request, model, controls.Hints)
	facts.Client = controls.caller.Name
	facts.HasFallback, facts.HasTranslator = p.config.HasFallback(), p.config.TranslatorService != nil
	facts.Truncates = p.config.Pool != nil &&
		slices.ContainsFunc(p.config.Pool.Servers, func(s *upstream.ModelServer) bool { return s.Kind() == upstream.Ollama })
	return facts
}

func (p *Planner) plan(facts *policies.Facts, set string, failing func(string, detect.Language) bool) policies.Plan {
	facts.Failing = failing(facts.Model, facts.Expected)
	return p.config.PolicySets[set].Plan(facts)
}
