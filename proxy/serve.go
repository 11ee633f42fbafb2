package proxy

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/gofiber/fiber/v2"
	"golang.org/x/net/netutil"

	"glossa/internal/wire"
)

const (
	// maxHeader leaves room for the long tokens that identity providers issue.
	maxHeader = 32 << 10
	// readTimeout bounds the upload of one request. Nothing bounds the length of an answer.
	readTimeout = 5 * time.Minute
	idleTimeout = 2 * time.Minute
)

var errShutdown = &wire.Error{
	Status: http.StatusServiceUnavailable, Code: "shutting_down",
	Message: "Glossa is shutting down; send the request again",
}

// Listeners are the two open ports of a proxy.
type Listeners struct{ API, Admin net.Listener }

// Listen opens the configured ports.
func (p *Proxy) Listen() (Listeners, error) {
	cfg := p.current.Load().config
	api, err := net.Listen("tcp", cfg.Listen)
	if err != nil {
		return Listeners{}, fmt.Errorf("opening the API's port (choose another with --listen): %w", err)
	}
	admin, err := net.Listen("tcp", cfg.Admin.Listen)
	if err != nil {
		err = fmt.Errorf("opening the admin port (choose another with --admin-listen): %w", err)
		return Listeners{}, errors.Join(err, api.Close())
	}
	if cfg.Certificate != nil {
		api = tls.NewListener(api, &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			return p.current.Load().config.Certificate, nil
		}})
	}
	return Listeners{api, admin}, nil
}

// Serve answers requests until ctx ends. It then lets open ones finish for the drain period,
// ends the rest with an error, and closes the proxy.
func (p *Proxy) Serve(ctx context.Context, listeners Listeners) error {
	app := p.newApp()
	admin := p.newAdminServer()
	stopped := make(chan error, 2)
	go func() { stopped <- app.Listener(&watchedListener{Listener: listeners.API, proxy: p}) }()
	go func() { stopped <- admin.Serve(netutil.LimitListener(listeners.Admin, maxAdminConnections)) }()

	var err error
	select {
	case err = <-stopped:
		err = fmt.Errorf("a listener failed: %w", err)
	case <-ctx.Done():
	}
	p.shutDown(app)
	_ = listeners.API.Close() // in case the server had not taken it yet
	_ = admin.Close()
	return err
}

func (p *Proxy) shutDown(app *fiber.App) {
	p.draining.Store(true)
	const grace = time.Second // for error events to reach their clients
	drain := p.current.Load().config.Drain
	abortTimer := time.AfterFunc(drain, func() { p.abort(errShutdown) })
	defer abortTimer.Stop()
	if err := app.ShutdownWithTimeout(drain + grace); err != nil {
		p.logger.Warn("some connections were still open at the end of the drain period")
	}
	p.Close()
}

func (p *Proxy) newApp() *fiber.App {
	app := fiber.New(fiber.Config{
		DisableStartupMessage: true, DisableDefaultContentType: true,
		ReadBufferSize: maxHeader, ReadTimeout: readTimeout, IdleTimeout: idleTimeout,
		// The handler reads bodies itself, to count them against the cap on memory.
		StreamRequestBody: true, DisablePreParseMultipartForm: true,
		Concurrency:  math.MaxInt32, // the listener has the cap
		ErrorHandler: p.refuseMalformed,
	})
	server := app.Server()
	server.SecureErrorLogMessage, server.CloseOnShutdown = true, true
	server.Logger = silentLogger{}
	app.Use(func(c *fiber.Ctx) error { return p.handle(c, 0) })
	return app
}

// silentLogger drops fasthttp's own lines. They are about connections, and can quote what was sent.
type silentLogger struct{}

func (silentLogger) Printf(string, ...any) {}
