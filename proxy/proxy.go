// Package proxy is Glossa's HTTP server. It admits a request, has it read and planned for,
// hands it to the attempt loop, and makes its record.
package proxy

import (
	"context"
	"log/slog"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"glossa/internal/budget"
	"glossa/proxy/config"
	"glossa/proxy/loop"
	"glossa/proxy/record"
)

// A Proxy serves one configuration.
type Proxy struct {
	// OnRecord, if set before serving, is given each finished record. It must not block.
	OnRecord func(*record.Record)

	config    *config.Config
	logger    *slog.Logger
	planner   *Planner
	loop      *loop.Loop
	routes    routes
	memory    *budget.Budget
	histories map[string]*loop.History
	registry  *prometheus.Registry
	metrics   *record.Metrics

	// ctx is the parent of every upstream call. It ends when shutdown runs out of patience.
	ctx      context.Context
	abort    context.CancelCauseFunc
	draining atomic.Bool
}

// New returns a proxy for a configuration, which must have an upstream.
func New(cfg *config.Config, logger *slog.Logger) (*Proxy, error) {
	if cfg.Primary == nil {
		return nil, config.ErrNoUpstream
	}
	p := &Proxy{
		config: cfg, logger: logger, planner: NewPlanner(cfg), routes: newRoutes(cfg.Forward),
		memory: budget.New(int(cfg.Limits.Memory)), histories: map[string]*loop.History{}, registry: prometheus.NewRegistry(),
	}
	p.loop = &loop.Loop{
		Primary: cfg.Primary, Fallback: cfg.FallbackServer, FallbackModel: cfg.Fallback.Model, Translator: cfg.TranslatorService,
		Heartbeat: cfg.Heartbeat, MaxAnswer: int(cfg.Limits.Body), Logger: logger,
	}
	for name := range cfg.PolicySets {
		p.histories[name] = loop.NewHistory(cfg.ThinkingModels, cfg.Learn)
	}
	p.metrics = record.NewMetrics(p.registry)
	p.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "glossa_body_memory_bytes", Help: "Memory in bodies and held text, out of limits.memory."},
			func() float64 { return float64(p.memory.Used()) }))
	p.ctx, p.abort = context.WithCancelCause(context.Background())
	return p, nil
}
