// Package tracing turns finished records into OpenTelemetry spans, and exports them as OTLP over HTTP.
package tracing

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"glossa/proxy/internal/record"
)

const (
	// backlog is how many records may wait to become spans. It only has to cover a pause in scheduling.
	backlog = 1024
	// lastExport is how long a shutdown waits for a collector that does not answer.
	lastExport = 2 * time.Second
)

// A Request is what spans need to know of a request besides its record.
type Request struct {
	// Traceparent and Tracestate are its W3C trace context, as its headers spell it.
	Traceparent, Tracestate string
	Method                  string
	// Provider names the provider behind an upstream.
	Provider func(upstream string) string
}

type finished struct {
	record record.Record
	Request
}

// A Tracer makes and sends spans in the background. What it cannot keep up with or deliver is dropped.
type Tracer struct {
	queue chan *finished
	// stop asks for the last export, abandon breaks it off, and done is closed after it.
	stop, abandon context.CancelFunc
	done          chan struct{}
}

// Start returns a tracer, which must be closed. The SDK reads its own OTEL_* variables from the environment.
func Start(collector *Collector, logger *slog.Logger) *Tracer {
	t := &Tracer{queue: make(chan *finished, backlog), done: make(chan struct{})}
	running, stop := context.WithCancel(context.Background())
	exporting, abandon := context.WithCancel(context.Background())
	t.stop, t.abandon = stop, abandon
	service, err := resource.New(running, resource.WithAttributes(attribute.String("service.name", "glossa")),
		resource.WithTelemetrySDK(), resource.WithFromEnv())
	if err != nil {
		logger.Warn("a part of OTEL_RESOURCE_ATTRIBUTES was left out; write it like name=value,name=value")
	}
	exporter := otlptrace.NewUnstarted(newUploader(exporting, collector, logger))
	_ = exporter.Start(running) // the uploader's Start cannot fail
	go t.run(running, sdk.NewTracerProvider(sdk.WithBatcher(exporter), sdk.WithResource(service)))
	return t
}

// Add takes a copy of a finished record. It never blocks.
func (t *Tracer) Add(r *record.Record, request Request) {
	select {
	case t.queue <- &finished{*r, request}:
	default:
	}
}

// Close sends the spans of the records added so far. It does nothing on a nil Tracer.
func (t *Tracer) Close() {
	if t == nil {
		return
	}
	defer time.AfterFunc(lastExport, t.abandon).Stop()
	t.stop()
	<-t.done
}

func (t *Tracer) run(running context.Context, provider *sdk.TracerProvider) {
	defer close(t.done)
	tracer := provider.Tracer("glossa")
	for {
		select {
		case next := <-t.queue:
			next.trace(tracer)
		case <-running.Done():
			for range len(t.queue) {
				(<-t.queue).trace(tracer)
			}
			_ = provider.Shutdown(context.Background()) // the uploader logs failures, and Close bounds the wait
			return
		}
	}
}

// trace makes the request's span, and below it one for each attempt and second opinion.
func (f *finished) trace(tracer trace.Tracer) {
	r := &f.record
	end := r.Start.Add(r.Duration)
	headers := propagation.MapCarrier{"traceparent": f.Traceparent, "tracestate": f.Tracestate}
	ctx, span := tracer.Start(propagation.TraceContext{}.Extract(context.Background(), headers), r.Endpoint,
		trace.WithSpanKind(trace.SpanKindServer), trace.WithTimestamp(r.Start))
	if !span.IsRecording() {
		return
	}
	for i := range r.Attempts {
		attempt := &r.Attempts[i]
		_, child := tracer.Start(ctx, string(attempt.Move),
			trace.WithSpanKind(trace.SpanKindClient), trace.WithTimestamp(attempt.Start))
		cost := attempt.Cost
		if len(r.Attempts) == 1 {
			cost = r.Usage
		}
		f.describeCall(child, attempt.Upstream, attempt.Model, cost)
		describeAttempt(child, attempt)
		child.End(trace.WithTimestamp(cmp.Or(attempt.End, end)))
	}
	for i := range r.Opinions {
		opinion := &r.Opinions[i]
		_, child := tracer.Start(ctx, "second opinion",
			trace.WithSpanKind(trace.SpanKindClient), trace.WithTimestamp(opinion.Start))
		f.describeCall(child, opinion.Upstream, opinion.Model, opinion.Cost)
		describeOpinion(child, opinion)
		child.End(trace.WithTimestamp(cmp.Or(opinion.End, end)))
	}
	describeRequest(span, r, f.Method)
	span.End(trace.WithTimestamp(end))
}
