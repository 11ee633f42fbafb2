package proxy

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/config"
	"glossa/proxy/loop"
	"glossa/proxy/record"
	"glossa/proxy/tracing"
	"glossa/proxy/upstream"
)

var (
	// 499 is nginx's status for the same thing. No client ever sees it.
	errClientGone = &wire.Error{Status: 499, Code: "client_gone", Message: "the client closed the connection"}
	errBusy       = &wire.Error{Status: http.StatusServiceUnavailable, Code: "memory_full",
		Message: "open requests hold all of Glossa's limits.memory; try again shortly"}
	errCrowded = &wire.Error{Status: http.StatusTooManyRequests, Code: "too_many_requests",
		Message: "Glossa has as many open requests as its limits.requests allows; try again shortly"}
	errBrokenBody = &wire.Error{Status: http.StatusBadRequest, Code: "incomplete_body", Message: "the request's body broke off"}
)

// A request is one client's call, from its header to the last byte of the response.
// It owns copies of all that it needs, since fasthttp recycles its own.
type request struct {
	loop.Call
	*generation
	proxy *Proxy
	// caller is nil without client keys, and origin is empty unless an allowed web page calls.
	caller *config.Caller
	origin string
	record record.Record
	parent tracing.Parent

	ctx      context.Context
	cancel   context.CancelCauseFunc
	unwatch  func()
	bodyRead bool
}

// handle serves a request whose path starts with a prefix of the given length that is not ours.
func (p *Proxy) handle(c *fiber.Ctx, prefix int) error {
	r := p.newRequest()
	r.noteParent(&c.Request().Header)
	path := c.Context().URI().PathOriginal()
	reply, err := r.serve(c.Context(), string(path[min(prefix, len(path)):]))
	if err != nil {
		reply = r.refusal(loop.Failure(err))
	}
	r.respond(c.Context(), reply)
	return nil
}

// refuseMalformed answers what fasthttp could not parse.
func (p *Proxy) refuseMalformed(c *fiber.Ctx, err error) error {
	failure := &wire.Error{Status: http.StatusBadRequest, Code: "malformed_request", Message: "the request is not valid HTTP/1.1, or was not sent in time"}
	if errors.Is(err, fiber.ErrRequestHeaderFieldsTooLarge) {
		failure.Status, failure.Message = http.StatusRequestHeaderFieldsTooLarge, "the request's header is larger than 32 KiB"
	}
	r := p.newRequest()
	r.respond(c.Context(), r.refusal(failure))
	return nil
}

func (p *Proxy) newRequest() *request {
	r := &request{generation: p.current.Load(), proxy: p, record: record.Record{ID: newID(), Start: time.Now(), Endpoint: "other"}}
	p.open.Add(1)
	r.Record, r.Lease = &r.record, p.memory.Lease()
	r.ctx, r.cancel = context.WithCancelCause(p.ctx)
	return r
}

// newID returns 128 random bits. The runtime's generator is ChaCha8, so they cannot be guessed.
func newID() string {
	var id [16]byte
	binary.LittleEndian.PutUint64(id[:8], rand.Uint64())
	binary.LittleEndian.PutUint64(id[8:], rand.Uint64())
	return hex.EncodeToString(id[:])
}

func (r *request) serve(c *fasthttp.RequestCtx, path string) (reply loop.Reply, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = loop.Recovered(r.proxy.logger, value)
		}
	}()
	if r.origin = r.allowedOrigin(&c.Request.Header); r.origin != "" {
		if reply, ok := preflight(&c.Request.Header); ok {
			return reply, nil
		}
	}
	if failure := r.accept(c, path); failure != nil {
		return reply, failure
	}
	controls, err := r.planner.Controls(r.API, r.caller, func(name string) string { return string(c.Request.Header.Peek(name)) })
	if err != nil {
		return reply, err
	}
	if err := r.readBody(c); err != nil {
		return reply, err
	}
	if conn, ok := c.Conn().(*watchedConn); ok {
		r.unwatch = conn.watch(func() { r.cancel(errClientGone) })
	}
	if r.Generates {
		return r.generate(controls)
	}
	if r.Path == feedbackPath {
		return r.feedback()
	}
	return r.loop.Forward(r.ctx, r.Call)
}

// accept checks the caller and the path, and copies what goes upstream.
func (r *request) accept(c *fasthttp.RequestCtx, rawPath string) *wire.Error {
	pattern, path, badPath := r.routes.match(rawPath)
	r.record.Endpoint = cmp.Or(pattern, r.record.Endpoint)
	api, known := wire.APIAt(path)
	r.API, r.Generates = api, known && c.IsPost()
	var refused *wire.Error
	if r.caller, refused = r.admit(&c.Request.Header); refused != nil || badPath != nil {
		return cmp.Or(refused, badPath)
	}
	if r.proxy.open.Load() > int64(r.config.Limits.Requests) {
		return errCrowded
	}
	r.Method, r.Path, r.Query = string(c.Method()), path, string(c.URI().QueryString())
	// Glossa must be able to read the answer, and with a conversation id llama-server
	// goes on generating after the connection closes.
	r.Header = upstream.CopyHeader(c.Request.Header.All()).Without("Accept-Encoding", "X-Conversation-Id")
	if r.caller != nil {
		r.Header, r.record.Client = r.Header.WithoutKeys(), r.caller.Name // that key is for Glossa alone
	}
	if r.origin != "" {
		r.Header = r.Header.Without("Origin") // the settings allow it, where Ollama would not
	}
	return nil
}

func (r *request) readBody(c *fasthttp.RequestCtx) (err error) {
	limit := r.config.Limits.Body
	stream := c.RequestBodyStream()
	if stream == nil { // an app that mounts the proxy has read it already
		stream = bytes.NewReader(c.Request.Body())
	}
	r.Body, err = r.Lease.ReadAll(stream, c.Request.Header.ContentLength(), int(limit))
	switch {
	case errors.Is(err, budget.ErrTooLarge):
		return &wire.Error{Status: http.StatusRequestEntityTooLarge, Code: "body_too_large",
			Message: fmt.Sprintf("the request's body is larger than Glossa's limit of %s (limits.body)", limit)}
	case errors.Is(err, budget.ErrExhausted):
		return errBusy
	case err != nil:
		return errBrokenBody
	}
	r.bodyRead = true
	return nil
}

// finish releases all that the request holds, and files its record.
func (r *request) finish() {
	if r.unwatch != nil {
		r.unwatch()
	}
	r.cancel(nil)
	r.Lease.Close()
	r.record.Duration = time.Since(r.record.Start)
	r.keep() // while the request counts as open, since closing the store waits for those
	r.trace()
	r.proxy.open.Add(-1)
	r.proxy.metrics.Count(&r.record)
	r.proxy.traffic.Add(&r.record)
	r.record.Log(r.proxy.logger)
	if r.proxy.OnRecord != nil {
		finished := r.record // a copy, so that keeping it does not keep the body
		r.proxy.OnRecord(&finished)
	}
}
