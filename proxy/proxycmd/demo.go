package proxycmd

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/internal/demo"
)

type demoCommand struct{ listenFlags }

func (c *demoCommand) Run() error {
	ctx, stop := context.WithCancel(UntilInterrupted())
	defer stop()
	script, err := demo.LoadScript()
	if err != nil {
		return err
	}
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("opening the stand-in's port: %w", err)
	}
	modelURL := "http://" + port.Addr().String() + "/v1"
	overrides := c.overrides()
	overrides["log.level"] = "warn"
	cfg, err := config.Load(config.Sources{Upstream: modelURL, Overrides: overrides, Environ: consoleVariables()})
	if err != nil {
		return err
	}
	model := &http.Server{Handler: script.Model(cfg.Knowledge.Packs), ReadHeaderTimeout: time.Minute}
	defer model.Close()
	go func() { _ = model.Serve(port) }() // if it fails, so does the first question

	server, err := proxy.New(cfg, newLogger(cfg))
	if err != nil {
		return err
	}
	server.Demo = script.Playground()
	listeners, err := server.Listen()
	if err != nil {
		return err
	}
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listeners) }()
	err = script.Show(ctx, os.Stdout, modelURL, "http://"+listeners.API.Addr().String()+"/v1")
	if err != nil && ctx.Err() == nil {
		stop()
		return errors.Join(err, <-served)
	}
	if ctx.Err() == nil {
		openPlayground(listeners.Admin.Addr())
	}
	return <-served
}
