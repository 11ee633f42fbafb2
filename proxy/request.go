package proxy

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/record"
	"glossa/proxy/internal/tracing"
)

// 499 is nginx's status for the same thing. No client ever sees it.
var errClientGone = &wire.Error{Status: 499, Code: "client_gone", Message: "the client closed the connection"}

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
	traced tracing.Request
	// read and drafts are set only under "capture: flagged".
	read   *reading.Reading
	drafts []loop.Draft

	ctx    context.Context
	cancel context.CancelCauseFunc
	// conn is nil unless the listener is from WatchClients. It is watched once the body is read.
	conn     *watchedConn
	bodyRead bool
}

// handle serves a request whose path starts with a prefix of the given length that is not ours.
func (p *Proxy) handle(c *fiber.Ctx, prefix int) error {
	r := p.newRequest(c.Context().Conn())
	r.noteParent(&c.Request().Header)
	path := c.Context().URI().PathOriginal()
	reply, err := r.serve(c.Context(), path[min(prefix, len(path)):])
	if err != nil {
		reply = r.refusal(loop.Failure(err))
	}
	r.respond(c.Context(), reply)
	return nil
}

// refuseMalformed answers what fasthttp could not parse.
func (p *Proxy) refuseMalformed(c *fiber.Ctx, err error) error {
	failure := &wire.Error{
		Status: http.StatusBadRequest, Code: "malformed_request",
		Message: "the request is not valid HTTP/1.1, or was not sent in time",
	}
	if errors.Is(err, fiber.ErrRequestHeaderFieldsTooLarge) {
		failure.Status = http.StatusRequestHeaderFieldsTooLarge
		failure.Message = "the request's header is larger than 32 KiB"
	}
	r := p.newRequest(c.Context().Conn())
	r.respond(c.Context(), r.refusal(failure))
	return nil
}

// newRequest returns a request on conn, which may be nil. It must be finished.
func (p *Proxy) newRequest(conn net.Conn) *request {
	r := &request{
		generation: p.current.Load(), proxy: p,
		record: record.Record{ID: newID(), Start: time.Now(), Endpoint: "other"},
	}
	p.open.Add(1)
	r.Record, r.Lease = &r.record, p.memory.Lease()
	r.conn, _ = conn.(*watchedConn)
	if r.conn != nil {
		r.ctx, r.cancel = r.conn.context(p.ctx)
	} else {
		r.ctx, r.cancel = context.WithCancelCause(p.ctx)
	}
	return r
}

// newID returns 128 random bits. The runtime's generator is ChaCha8, so they cannot be guessed.
func newID() string {
	var id [16]byte
	binary.LittleEndian.PutUint64(id[:8], rand.Uint64())
	binary.LittleEndian.PutUint64(id[8:], rand.Uint64())
	return hex.EncodeToString(id[:])
}

func (r *request) serve(c *fasthttp.RequestCtx, path []byte) (reply loop.Reply, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = loop.Recovered(r.proxy.logger, value)
		}
	}()
	r.origin = r.allowedOrigin(&c.Request.Header)
	if r.origin != "" {
		if reply, ok := preflight(&c.Request.Header); ok {
			return reply, nil
		}
	}
	if failure := r.accept(c, path); failure != nil {
		return reply, failure
	}
	controls, err := r.planner.Controls(r.API, r.caller, lookupIn(&c.Request.Header))
	if err != nil {
		return reply, err
	}
	if err := r.readBody(c); err != nil {
		return reply, err
	}
	r.bodyRead = true
	if r.conn != nil {
		r.conn.watch()
	}
	if r.Generates {
		return r.generate(controls)
	}
	if r.Path == feedbackPath {
		return r.feedback()
	}
	return r.loop.Forward(r.ctx, r.Call)
}

// lookupIn returns a function that gives the value of a header's field, or "".
func lookupIn(header *fasthttp.RequestHeader) func(name string) string {
	return func(name string) string { return string(header.Peek(name)) }
}

// finish releases all that the request holds, and files its record.
func (r *request) finish() {
	if r.conn != nil && r.bodyRead {
		r.conn.unwatch()
	}
	if r.conn == nil || r.record.Failure != "" { // a panic may have left an upstream call open
		r.cancel(nil)
	}
	r.keepCase()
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
