// Command fiber is an app with routes of its own, which serves Glossa's API below /llm.
//
//	GLOSSA_UPSTREAM=http://127.0.0.1:8000 go run ./examples/fiber
package main

import (
	"context"
	"log"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/adaptor"

	"glossa/proxy"
	"glossa/proxy/config"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	cfg, err := config.Load(config.Sources{File: os.Getenv(config.FileVariable), Environ: os.Environ()})
	if err != nil {
		return err
	}
	glossa, err := proxy.New(cfg, slog.Default())
	if err != nil {
		return err
	}
	defer glossa.Close()

	// With StreamRequestBody, Glossa's limits on bodies apply as they arrive. A WriteTimeout would cut streams.
	app := fiber.New(fiber.Config{StreamRequestBody: true})
	app.Get("/", func(c *fiber.Ctx) error { return c.SendString("The app's own page.\n") })
	app.Get("/metrics", adaptor.HTTPHandler(glossa.AdminHandler()))
	glossa.Mount(app, "/llm")

	listener, err := net.Listen("tcp", cfg.Listen)
	if err != nil {
		return err
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	failed := make(chan error, 1)
	// WatchClients lets Glossa stop the model as soon as a client leaves.
	go func() { failed <- app.Listener(proxy.WatchClients(listener)) }()
	select {
	case err := <-failed:
		return err
	case <-interrupted.Done():
		return app.ShutdownWithTimeout(cfg.Drain)
	}
}
