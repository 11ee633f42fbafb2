package proxy

import (
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"glossa/proxy/config"
)

type reloadMetrics struct {
	total *prometheus.CounterVec
	good  prometheus.Gauge
}

func newReloadMetrics(registry prometheus.Registerer) reloadMetrics {
	factory := promauto.With(registry)
	m := reloadMetrics{
		factory.NewCounterVec(prometheus.CounterOpts{
			Name: "glossa_config_reloads_total", Help: "Reloads of the configuration.",
		}, []string{"result"}),
		factory.NewGauge(prometheus.GaugeOpts{
			Name: "glossa_config_last_reload_successful", Help: "Whether the files on disk are the ones in use.",
		}),
	}
	m.total.WithLabelValues("success")
	m.total.WithLabelValues("failure")
	m.good.Set(1)
	return m
}

// Reload makes new requests use cfg, and leaves those in progress alone. It takes the two results
// of config.Load. On any error the old configuration stays, with a log line and a metric.
func (p *Proxy) Reload(cfg *config.Config, err error) error {
	p.reloading.Lock()
	defer p.reloading.Unlock()
	previous := p.current.Load()
	if err == nil {
		err = reloadable(previous.config, cfg)
	}
	if err == nil {
		err = p.openStore(cfg)
	}
	if err != nil {
		p.logger.Error("the configuration was not reloaded; the old one stays in use", "cause", err.Error())
		p.reloads.total.WithLabelValues("failure").Inc()
		p.reloads.good.Set(0)
		return err
	}
	p.current.Store(p.newGeneration(cfg, previous))
	previous.retire()
	p.logger.Info("the configuration was reloaded")
	p.reloads.total.WithLabelValues("success").Inc()
	p.reloads.good.Set(1)
	return nil
}

// reloadable refuses a change to what is set up only once, and a file that was not saved whole.
func reloadable(old, cfg *config.Config) error {
	if cfg.Pool == nil {
		return config.ErrNoUpstream
	}
	for key, changed := range map[string]bool{
		"listen": cfg.Listen != old.Listen, "admin.listen": cfg.Admin.Listen != old.Admin.Listen,
		"tls (on or off)": (cfg.Certificate == nil) != (old.Certificate == nil),
		"limits.memory":   cfg.Limits.Memory != old.Limits.Memory,
		"log":             cfg.Log != old.Log, "tracing": cfg.Tracing != old.Tracing,
	} {
		if changed {
			return fmt.Errorf("%s: changing it takes a restart", key)
		}
	}
	return cfg.CheckWhole(old)
}
