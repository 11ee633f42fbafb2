// Package proxycmd has the commands of cmd/glossa that need only the proxy, one in each file. It is no stable API.
package proxycmd

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"glossa/proxy/config"
)

// Commands are those of every build. Kong reads them from the tags.
type Commands struct {
	Audit      auditCommand      `cmd:"" help:"Find the wrong-language answers in logged traffic."`
	Serve      serveCommand      `cmd:"" help:"Run the proxy."`
	Demo       demoCommand       `cmd:"" help:"Run the proxy before a stand-in for a model, and show what it does."`
	Check      checkCommand      `cmd:"" help:"Validate the configuration and the language packs."`
	Detect     detectCommand     `cmd:"" help:"Print the language of each line of text."`
	Explain    explainCommand    `cmd:"" help:"Show how chat requests are read, and what would be sent upstream."`
	Experiment experimentCommand `cmd:"" help:"Read the results of live A/B tests."`
}

// ConfigFlag is shared by the commands that load the settings.
type ConfigFlag struct {
	Config string `short:"c" placeholder:"FILE" env:"GLOSSA_CONFIG" help:"YAML file of settings."`
}

// Sources returns the file and the environment.
func (f ConfigFlag) Sources() config.Sources {
	return config.Sources{File: f.Config, Environ: os.Environ()}
}

// UntilInterrupted returns a context that ends at the first SIGINT or SIGTERM. A second one kills the process.
func UntilInterrupted() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

func newLogger(cfg *config.Config) *slog.Logger {
	options := &slog.HandlerOptions{Level: cfg.Log.Level}
	if cfg.Log.Format == "text" {
		return slog.New(slog.NewTextHandler(os.Stderr, options))
	}
	return slog.New(slog.NewJSONHandler(os.Stderr, options))
}
