package proxy

import (
	"context"
	"reflect"
	"slices"

	"glossa/policies"
	"glossa/proxy/config"
	"glossa/proxy/internal/loop"
	"glossa/proxy/upstream"
)

// A generation is one configuration at work. A request keeps the one that it started under.
type generation struct {
	config    *config.Config
	planner   *Planner
	loop      *loop.Loop
	routes    routes
	histories map[string]*loop.History
	// tasks is nil if nothing is learnt.
	tasks    *policies.TaskMemory
	holdsKey bool
	// stop ends its health checks.
	stop context.CancelFunc
}

// newGeneration puts cfg to work, with what was learnt under previous unless that is nil.
func (p *Proxy) newGeneration(cfg *config.Config, previous *generation) *generation {
	g := &generation{
		config: cfg, planner: NewPlanner(cfg), routes: newRoutes(cfg.Forward),
		histories: map[string]*loop.History{}, holdsKey: cfg.HoldsKey(),
	}
	g.loop = &loop.Loop{
		Pool: cfg.Pool, Fallback: cfg.FallbackServer,
		FallbackModel: cfg.Fallback.Model, Translator: cfg.TranslatorService,
		Heartbeat: cfg.Heartbeat, MaxAnswer: int(cfg.Limits.Body), Logger: p.logger,
	}
	for name := range cfg.PolicySets {
		g.histories[name] = loop.NewHistory(cfg.ThinkingModels, cfg.Learn)
	}
	if cfg.Learn {
		g.tasks = policies.NewTaskMemory()
	}
	if previous != nil {
		g.inherit(previous)
	}
	cfg.Pool.OnChange = func(server *upstream.ModelServer) {
		p.logger.Warn("an upstream's health changed", "upstream", server.Name, "healthy", server.Healthy())
	}
	var ctx context.Context
	ctx, g.stop = context.WithCancel(p.ctx)
	go cfg.Pool.Watch(ctx, cfg.Health.Interval)
	for _, server := range cfg.ModelServers() {
		server.Identify(ctx, nil)
	}
	return g
}

func (g *generation) inherit(previous *generation) {
	now, before := g.config, previous.config
	now.Pool.Inherit(before.Pool)
	if now.Learn && before.Learn {
		g.planner.templates = previous.planner.templates
	}
	if now.Learn != before.Learn || !slices.Equal(now.ThinkingModels, before.ThinkingModels) {
		return
	}
	g.tasks = previous.tasks
	for name, history := range previous.histories {
		if reflect.DeepEqual(now.Sets[name], before.Sets[name]) && g.histories[name] != nil {
			g.histories[name] = history
		}
	}
}

// retire lets go of the generation's idle connections. Its requests in progress go on.
func (g *generation) retire() {
	g.stop()
	g.config.Close()
}

// identifyUpstreams asks servers of unknown kind for it, with a client's key where that belongs.
func (g *generation) identifyUpstreams(ctx context.Context, header upstream.Header) {
	for _, server := range g.config.Pool.Servers {
		server.Identify(ctx, header)
	}
	if fallback := g.config.FallbackServer; fallback != nil {
		fallback.Identify(ctx, nil)
	}
}
