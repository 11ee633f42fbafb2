package main

import (
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"glossa/proxy"
	"glossa/proxy/config"
)

const (
	// headroom is allocated and never touched, so it is not resident. The collector then waits for so much more garbage
	// before each walk through the language packs. A higher GOGC would do that too, but would multiply a large heap.
	headroom = 32 << 20
	// loadingPace offsets the headroom while the packs load, or they would lie scattered over pages of garbage.
	loadingPace = 25
	// settled is when the garbage from loading is handed back: after the requests that were waiting for the start.
	settled = 100 * time.Millisecond
)

type listenFlags struct {
	Listen      string `placeholder:"ADDR" help:"Address of the API (default 127.0.0.1:8740)."`
	AdminListen string `placeholder:"ADDR" help:"Address of the console, metrics and health checks (default 127.0.0.1:8741)."`
}

func (f listenFlags) overrides() map[string]any {
	overrides := map[string]any{}
	if f.Listen != "" {
		overrides["listen"] = f.Listen
	}
	if f.AdminListen != "" {
		overrides["admin.listen"] = f.AdminListen
	}
	return overrides
}

type serveCommand struct {
	Upstream string `placeholder:"URL" help:"Base URL of the model server, with or without /v1."`
	listenFlags
	configFlag
}

func (c *serveCommand) Run() error {
	ctx, hangups := untilInterrupted(), make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer runtime.KeepAlive(make([]byte, headroom))
	sources := c.sources()
	sources.Upstream, sources.Overrides = c.Upstream, c.overrides()
	pace := debug.SetGCPercent(loadingPace)
	cfg, err := config.Load(sources)
	debug.SetGCPercent(pace)
	if err != nil {
		return err
	}
	limitCollector(cfg)
	logger := newLogger(cfg)
	server, err := proxy.New(cfg, logger)
	if err != nil {
		return err
	}
	listeners, err := server.Listen()
	if err != nil {
		return err
	}
	scheme := "http://"
	if cfg.Certificate != nil {
		scheme = "https://"
	}
	logger.Info("listening", "base_url", scheme+listeners.API.Addr().String()+"/v1", "admin", listeners.Admin.Addr().String(),
		"upstream", cfg.Pool.Servers[0].Address(), "upstreams", len(cfg.Pool.Servers), "policy", cfg.Policy)
	time.AfterFunc(settled, debug.FreeOSMemory)
	go config.Watch(ctx, sources, cfg, hangups, func(next *config.Config, err error) error {
		defer debug.FreeOSMemory()
		return server.Reload(next, err)
	})
	defer logger.Info("stopped")
	return server.Serve(ctx, listeners)
}

// limitCollector tells Go's collector what the limits allow, unless the operator has. Left to
// itself, it would let the process grow to twice what large bodies hold.
func limitCollector(cfg *config.Config) {
	const program, perRequest, mostRequests = 128 << 20, 64 << 10, 1 << 24
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(program + int64(cfg.Limits.Memory) + perRequest*int64(min(cfg.Limits.Requests, mostRequests)))
	}
}
