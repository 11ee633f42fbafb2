package tracing

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/internal/record"
)

// Names follow OpenTelemetry's conventions for HTTP and generative AI where those have one.

var knownMethods = []string{"CONNECT", "DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT", "TRACE"}

func describeRequest(span trace.Span, r *record.Record, method string) {
	if !slices.Contains(knownMethods, method) {
		method = "_OTHER"
	}
	setText(span, "http.request.method", method)
	setText(span,
		"http.route", r.Endpoint,
		"error.type", r.Failure,
		"glossa.id", r.ID,
		"glossa.client", r.Client,
		"glossa.policy", r.Set,
		"glossa.experiment", r.Assignment.Experiment,
		"glossa.arm", r.Assignment.Arm,
		"glossa.model", r.Model,
	)
	span.SetAttributes(attribute.Int("http.response.status_code", r.Status))
	// A refusal with a 4xx is the client's error. A failure after a 200 is a broken stream.
	if r.Status >= http.StatusInternalServerError || (r.Failure != "" && r.Status < http.StatusBadRequest) {
		span.SetStatus(codes.Error, r.Failure)
	}
	if !r.Judged() {
		return
	}
	setText(span,
		"glossa.language", r.LanguageTag(),
		"glossa.task", string(r.Task),
		"glossa.certainty", string(r.Certainty),
		"glossa.prompt", r.Template,
		"glossa.first", string(r.First),
		"glossa.delivered", string(r.Delivered),
		"glossa.not_retried", r.Withheld,
	)
	span.SetAttributes(attribute.Int("glossa.input_tokens", r.Usage.Prompt),
		attribute.Int("glossa.output_tokens", r.Usage.Completion))
}

// describeCall names and describes the span of a call to a model. Only these have gen_ai attributes, so that
// a sum over a trace counts each token once. The translator is no upstream, and no model.
func (f *finished) describeCall(span trace.Span, upstream, model string, cost record.Tokens) {
	if upstream == "" {
		return
	}
	operation := "chat"
	if api, _ := wire.APIAt(f.record.Endpoint); !api.HasTurns() {
		operation = "text_completion"
	}
	model = strings.ToValidUTF8(cmp.Or(model, f.record.Model), "?")
	span.SetName(strings.TrimSpace(operation + " " + model))
	setText(span,
		"gen_ai.operation.name", operation,
		"gen_ai.provider.name", f.Provider(upstream),
		"gen_ai.request.model", model,
		"glossa.upstream", upstream,
	)
	span.SetAttributes(attribute.Int("gen_ai.usage.input_tokens", cost.Prompt),
		attribute.Int("gen_ai.usage.output_tokens", cost.Completion))
}

func describeAttempt(span trace.Span, a *record.Attempt) {
	setText(span,
		"glossa.move", string(a.Move),
		"glossa.verdict", string(a.Verdict),
		"glossa.fault", string(a.Fault),
		"glossa.found", a.Found,
		"glossa.rejected", string(a.Rejected),
	)
	span.SetAttributes(attribute.Bool("glossa.used", a.Used))
	if a.Status != 0 {
		span.SetAttributes(attribute.Int("http.response.status_code", a.Status))
	}
	if a.Status == 0 || a.Status >= http.StatusBadRequest {
		span.SetStatus(codes.Error, "")
	}
}

func describeOpinion(span trace.Span, o *record.Opinion) {
	setText(span,
		"glossa.move", string(policies.Ask),
		"glossa.found", o.Found,
		"glossa.vote", string(o.Vote),
	)
	if o.Status != 0 {
		span.SetAttributes(attribute.Int("http.response.status_code", o.Status))
	}
	if o.Vote == record.Unanswered || o.Vote == record.TimedOut {
		span.SetStatus(codes.Error, string(o.Vote))
	}
}

// setText sets attributes given as name, value, name, value, less the empty ones.
// One string that is not UTF-8, such as a client's name for a model, would cost the whole batch.
func setText(span trace.Span, pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		if value := pairs[i+1]; value != "" {
			span.SetAttributes(attribute.String(pairs[i], strings.ToValidUTF8(value, "?")))
		}
	}
}
