package proxy

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"glossa/proxy/config"
	"glossa/proxy/internal/store"
)

// storeCloseTimeout is how long a shutdown waits for an absent database, if records are still buffered.
const storeCloseTimeout = 10 * time.Second

// recording is a proxy's store. It outlives reloads.
type recording struct {
	// store is nil until some configuration needs it.
	store    atomic.Pointer[store.Store]
	settings config.Store
	// feedback counts the requests that are waiting for the store.
	feedback atomic.Int64
}

// Store returns the proxy's store, or nil if it has none. A reload may open one.
func (p *Proxy) Store() *store.Store { return p.recording.store.Load() }

// openStore opens the store if a configuration needs it, and registers its experiments there.
// It must be the last step that can refuse a configuration, since an experiment's id is taken for good.
func (p *Proxy) openStore(cfg *config.Config) error {
	if open := p.Store(); open != nil {
		if cfg.Store != p.recording.settings {
			return errors.New("store: changing it takes a restart")
		}
		return open.Declare(p.ctx, cfg.Running)
	}
	if !cfg.NeedsStore() || p.ctx.Err() != nil {
		return nil
	}
	host, _ := os.Hostname() // without it, a replica's unclean stop is only noticed later
	opened, err := store.Open(store.Options{
		Location: cfg.Store.Location(), Replica: host + " " + cfg.Listen,
		Buffer: int(cfg.Store.Buffer), Logger: p.logger,
		Retention: time.Duration(cfg.Store.Retention), CaseRetention: time.Duration(cfg.Store.CaseRetention),
	})
	if err != nil {
		return err
	}
	if err := opened.Declare(p.ctx, cfg.Running); err != nil {
		return errors.Join(err, opened.Close(p.ctx))
	}
	p.recording.settings = cfg.Store
	p.recording.store.Store(opened)
	measureStore(p.registry, opened)
	p.logger.Info("recording", "store", opened.Location(), "experiments", len(cfg.Running))
	return nil
}

func measureStore(registry prometheus.Registerer, s *store.Store) {
	factory := promauto.With(registry)
	counter := func(name, help string, value func() float64) {
		factory.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, value)
	}
	gauge := func(name, help string, value func() float64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
	}
	counter("glossa_store_records_written_total", "Records that the store has taken.",
		func() float64 { return float64(s.Status().Written) })
	counter("glossa_store_records_lost_total", "Records dropped because store.buffer was full.",
		func() float64 { return float64(s.Status().Lost) })
	gauge("glossa_store_records_buffered", "Records that wait to be written.",
		func() float64 { return float64(s.Status().Buffered) })
	gauge("glossa_store_up", "0 while the store cannot be written.", func() float64 {
		if s.Status().Problem != nil {
			return 0
		}
		return 1
	})
}

// closeStore writes what is left. The requests in progress must have been told to end.
func (p *Proxy) closeStore() {
	p.reloading.Lock()
	defer p.reloading.Unlock()
	if p.Store() == nil {
		return
	}
	const lastRecords = time.Second
	for began := time.Now(); p.open.Load() > 0 && time.Since(began) < lastRecords; {
		time.Sleep(time.Millisecond)
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeCloseTimeout)
	defer cancel()
	s := p.recording.store.Swap(nil)
	if err := s.Close(ctx); err != nil {
		p.logger.Error("the store was not closed in good order", "cause", err.Error())
	}
}

// keep hands the finished record of a generation, or of a refusal, to the store.
func (r *request) keep() {
	if s := r.proxy.Store(); s != nil && (r.record.Set != "" || r.record.Refused()) {
		s.Add(&r.record)
	}
}
