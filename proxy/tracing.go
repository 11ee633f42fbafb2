package proxy

import (
	"github.com/valyala/fasthttp"

	"glossa/proxy/tracing"
)

// noteParent keeps the caller's trace context until the record is finished.
func (r *request) noteParent(header *fasthttp.RequestHeader) {
	if r.proxy.tracer != nil {
		r.parent = tracing.Parent{Traceparent: string(header.Peek("Traceparent")), Tracestate: string(header.Peek("Tracestate"))}
	}
}

// trace has spans made of the finished record.
func (r *request) trace() {
	if r.proxy.tracer != nil {
		r.proxy.tracer.Add(&r.record, r.parent)
	}
}
