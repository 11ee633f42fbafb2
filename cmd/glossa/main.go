// Command glossa is a proxy that makes language models answer in the right language.
package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"glossa/proxy/config"
)

type commands struct {
	Audit   auditCommand   `cmd:"" help:"Find the wrong-language answers in logged traffic."`
	Serve   serveCommand   `cmd:"" help:"Run the proxy."`
	Demo    demoCommand    `cmd:"" help:"Run the proxy before a stand-in for a model, and show what it does."`
	Check   checkCommand   `cmd:"" help:"Validate the configuration and the language packs."`
	Detect  detectCommand  `cmd:"" help:"Print the language of each line of text."`
	Explain explainCommand `cmd:"" help:"Show how chat requests are read, and what would be sent upstream."`
	heavyCommands

	Experiment experimentCommand `cmd:"" help:"Read the results of live A/B tests."`

	Completion completionCommand `cmd:"" help:"Print the completion script of a shell."`
	Complete   completeCommand   `cmd:"" name:"__complete" hidden:"" passthrough:""`
	Version    kong.VersionFlag  `help:"Print the version."`
}

func main() {
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	parsed := kong.Parse(&commands{},
		kong.Name("glossa"),
		kong.Description("An OpenAI-compatible proxy that makes models answer in the right language."),
		kong.Vars{"version": versionLine()},
		kong.ShortUsageOnError(),
	)
	if err := parsed.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "glossa:", err)
		os.Exit(1)
	}
}

// configFlag is shared by the commands that load the settings.
type configFlag struct {
	Config string `short:"c" placeholder:"FILE" env:"GLOSSA_CONFIG" help:"YAML file of settings."`
}

func (f configFlag) sources() config.Sources {
	return config.Sources{File: f.Config, Environ: os.Environ()}
}

// untilInterrupted returns a context that ends at the first SIGINT or SIGTERM. A second one kills the process.
func untilInterrupted() context.Context {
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
