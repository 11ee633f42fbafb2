package proxy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"github.com/valyala/fasthttp"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// maxFields is well above what a browser and a chain of gateways send.
// Each field or cookie is held three times over, however short it is.
const maxFields = 512

var (
	errBusy = &wire.Error{Status: http.StatusServiceUnavailable, Code: "memory_full",
		Message: "open requests hold all of Glossa's limits.memory; try again shortly"}
	errCrowded = &wire.Error{Status: http.StatusTooManyRequests, Code: "too_many_requests",
		Message: "Glossa has as many open requests as its limits.requests allows; try again shortly"}
	errManyFields = &wire.Error{Status: http.StatusRequestHeaderFieldsTooLarge, Code: "malformed_request",
		Message: fmt.Sprintf("the request's header has more than %d fields and cookies", maxFields)}
	errBrokenBody = &wire.Error{
		Status: http.StatusBadRequest, Code: "incomplete_body",
		Message: "the request's body broke off, or took more than five minutes",
	}
)

// accept checks the caller and the path, and copies what goes upstream.
func (r *request) accept(c *fasthttp.RequestCtx, rawPath []byte) *wire.Error {
	route, badPath := r.route(&c.Request.Header, rawPath)
	r.record.Endpoint = cmp.Or(route.pattern, r.record.Endpoint)
	r.API = route.api
	r.Generates = route.known && c.IsPost()
	var refused *wire.Error
	r.caller, refused = r.admit(&c.Request.Header)
	if refused != nil || badPath != nil {
		return cmp.Or(refused, badPath)
	}
	if r.proxy.open.Load() > int64(r.config.Limits.Requests) {
		return errCrowded
	}
	raw := c.Request.Header.RawHeaders()
	if bytes.Count(raw, []byte("\n"))+bytes.Count(raw, []byte(";")) > maxFields+1 { // the blank line is no field
		return errManyFields
	}
	r.Method = http.MethodPost
	r.Path = route.path
	r.Query = string(c.URI().QueryString())
	if !c.IsPost() {
		r.Method = string(c.Method())
	}
	r.AzurePrefix = route.azurePrefix
	r.WebSocket = asksForWebSocket(&c.Request.Header)
	r.Header = upstream.CopyRequestHeader(&c.Request.Header)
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
		return r.errTooLarge()
	case errors.Is(err, budget.ErrExhausted):
		return errBusy
	case err != nil:
		return errBrokenBody
	}
	return nil
}

func (r *request) errTooLarge() *wire.Error {
	return &wire.Error{Status: http.StatusRequestEntityTooLarge, Code: "body_too_large",
		Message: fmt.Sprintf("the request's body is larger than Glossa's limit of %s (limits.body)",
			r.config.Limits.Body)}
}
