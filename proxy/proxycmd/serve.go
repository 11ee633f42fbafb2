package proxycmd

import (
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"glossa/proxy"
	"glossa/proxy/config"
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
	ConfigFlag
}

func (c *serveCommand) Run() error {
	ctx := UntilInterrupted()
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	sources := c.Sources()
	sources.Upstream = c.Upstream
	sources.Overrides = c.overrides()
	cfg, err := config.Load(sources)
	if err != nil {
		return err
	}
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
	logger.Info("listening",
		"base_url", scheme+listeners.API.Addr().String()+"/v1", "admin", listeners.Admin.Addr().String(),
		"upstream", cfg.Pool.Servers[0].Address(), "upstreams", len(cfg.Pool.Servers), "policy", cfg.Policy)
	tuneCollector(cfg)
	go config.Watch(ctx, sources, cfg, hangups, func(next *config.Config, err error) error {
		defer debug.FreeOSMemory()
		return server.Reload(next, err)
	})
	defer logger.Info("stopped")
	return server.Serve(ctx, listeners)
}
