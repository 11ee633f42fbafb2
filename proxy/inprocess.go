package proxy

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"github.com/valyala/fasthttp"

	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/record"
)

// A Call is a request with a JSON body, from the program that runs the proxy.
type Call struct {
	Path   string
	Header map[string]string
	Body   []byte
}

// Do takes a call through the proxy without a port, and returns the response's body, up to limits.body.
// The planner reads it in place of the proxy's own, with whatever that has learnt.
func (p *Proxy) Do(ctx context.Context, planner *Planner, call Call) ([]byte, record.Record) {
	r := p.newRequest(nil)
	apart := *r.generation
	apart.planner = planner
	r.generation = &apart
	var body []byte
	r.serveLocally(ctx, call.local(), call.Path, func(_ int, _ bool, response io.Reader) {
		body, _ = io.ReadAll(io.LimitReader(response, int64(r.config.Limits.Body))) // the record tells of a failure
	})
	return body, r.record
}

// local returns the call as a client on this machine would send it.
func (call Call) local() *fasthttp.RequestCtx {
	c := new(fasthttp.RequestCtx)
	c.Request.SetBodyRaw(call.Body)
	header := &c.Request.Header
	header.SetMethod(http.MethodPost)
	header.SetRequestURI(call.Path)
	header.SetHost("localhost")
	header.SetContentType("application/json")
	header.SetContentLength(len(call.Body))
	for name, value := range call.Header {
		header.Set(name, value)
	}
	return c
}

// serveLocally answers a request that came by no socket, and has read take the response.
// It finishes the record, under the given endpoint.
func (r *request) serveLocally(
	ctx context.Context, c *fasthttp.RequestCtx, endpoint string, read func(status int, events bool, body io.Reader),
) {
	defer context.AfterFunc(ctx, func() { r.cancel(errClientGone) })()
	reply, err := r.serve(c, c.Request.Header.RequestURI())
	if err != nil {
		reply = r.refusal(loop.Failure(err))
	}
	r.record.Endpoint = endpoint
	r.respond(c, reply)
	defer func() { _ = c.Response.CloseBodyStream() }()
	body := c.Response.BodyStream()
	if body == nil {
		body = bytes.NewReader(c.Response.Body())
	}
	read(reply.Status, reply.Events, body)
}
