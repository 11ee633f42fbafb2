package proxy

import (
	"github.com/valyala/fasthttp"

	"glossa/proxy/internal/tracing"
)

// noteParent keeps the caller's trace context until the record is finished.
func (r *request) noteParent(header *fasthttp.RequestHeader) {
	if r.proxy.tracer != nil {
		r.traced = tracing.Request{
			Traceparent: string(header.Peek("Traceparent")), Tracestate: string(header.Peek("Tracestate")),
			Method: string(header.Method()),
		}
	}
}

// trace has spans made of the finished record.
func (r *request) trace() {
	if r.proxy.tracer != nil {
		r.traced.Provider = r.provider
		r.proxy.tracer.Add(&r.record, r.traced)
	}
}

// provider returns OpenTelemetry's name for what serves the named upstream.
func (g *generation) provider(name string) string {
	for _, server := range g.config.ModelServers() {
		if server.Name == name {
			return server.Provider()
		}
	}
	return ""
}
