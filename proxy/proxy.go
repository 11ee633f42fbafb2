// Package proxy is Glossa's HTTP server. It admits a request, has it read and planned for,
// hands it to the attempt loop, and makes its record.
package proxy

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"glossa/internal/budget"
	"glossa/proxy/config"
	"glossa/proxy/internal/admin"
	"glossa/proxy/internal/record"
	"glossa/proxy/internal/tracing"
)

// A Proxy serves requests, by Serve or in another program's Fiber app by Mount.
type Proxy struct {
	// OnRecord, if set before serving, is given each finished record. It must not block.
	OnRecord func(*record.Record)
	// Demo, if set before serving, makes the console open onto the playground.
	Demo *admin.Demo

	current   atomic.Pointer[generation]
	reloading sync.Mutex
	reloads   reloadMetrics
	recording recording

	logger *slog.Logger
	memory *budget.Budget
	// open counts the requests in progress.
	open     atomic.Int64
	registry *prometheus.Registry
	metrics  *record.Metrics
	traffic  *admin.Traffic
	// tracer is nil unless spans are exported.
	tracer *tracing.Tracer

	// ctx is the parent of every upstream call. It ends when the proxy is closed.
	ctx      context.Context
	abort    context.CancelCauseFunc
	draining atomic.Bool
}

// New returns a proxy for a configuration, which must have an upstream. It must be served or closed.
func New(cfg *config.Config, logger *slog.Logger) (*Proxy, error) {
	if cfg.Pool == nil {
		return nil, config.ErrNoUpstream
	}
	p := &Proxy{
		logger: logger, memory: budget.New(int(cfg.Limits.Memory)),
		registry: prometheus.NewRegistry(), traffic: admin.NewTraffic(),
	}
	p.ctx, p.abort = context.WithCancelCause(context.Background())
	p.metrics = record.NewMetrics(p.registry)
	p.reloads = newReloadMetrics(p.registry)
	if err := p.openStore(cfg); err != nil {
		return nil, err
	}
	if cfg.Collector != nil {
		p.tracer = tracing.Start(cfg.Collector, logger)
	}
	p.current.Store(p.newGeneration(cfg, nil))
	p.registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), gauges{p})
	return p, nil
}

// Close ends the requests in progress with an error, and closes the connections to upstreams and the store.
func (p *Proxy) Close() {
	p.abort(errShutdown)
	p.current.Load().retire()
	p.closeStore()
	p.tracer.Close()
}
