package proxy

import (
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	common "go.opentelemetry.io/proto/otlp/common/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	up "glossa/internal/testupstream"
	"glossa/proxy/config"
)

const (
	traceID, callerSpanID = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
	unflaggedParent       = "00-" + traceID + "-" + callerSpanID
)

// startTraced runs a proxy that exports to a collector, which answers with collect.
func startTraced(t *testing.T, collect up.Reply, replies ...up.Reply) (*rig, *up.Server) {
	collector, upstream := up.Start(t, collect), up.Start(t, replies...)
	settings := fmt.Sprintf("upstreams: [{name: gpu, url: %q, kind: generic}]\ntracing: {endpoint: %q}", upstream.URL, collector.URL)
	return startWith(t, upstream, settings, "OTEL_EXPORTER_OTLP_HEADERS=x-api-key=collector%20secret"), collector
}

func exportedSpans(t *testing.T, collector *up.Server) (spans []*otlp.Span) {
	for _, call := range collector.Calls() {
		var batch otlp.TracesData
		must(t, proto.Unmarshal([]byte(call.Raw), &batch))
		spans = append(spans, batch.ResourceSpans[0].ScopeSpans[0].Spans...)
	}
	return spans
}

func textOf(span *otlp.Span, name string) string {
	for _, attribute := range span.Attributes {
		if attribute.Key == name {
			return attribute.Value.GetStringValue()
		}
	}
	return ""
}

func TestARetriedRequestIsExportedBelowItsCallerByShutdown(t *testing.T) {
	t.Setenv("OTEL_SERVICE_NAME", "edge-glossa")
	bothWays(t, func(t *testing.T, stream bool) {
		r, collector := startTraced(t, up.JSON(http.StatusOK, ""), up.Say(english), up.Say(german))
		answer := r.ask(chat(question, stream), "Traceparent", unflaggedParent+"-01",
			"Authorization", "Bearer client-secret").wantText(german)
		r.stop()
		spans := exportedSpans(t, collector)
		if len(spans) != 4 {
			t.Fatalf("got the spans %v, want two attempts, a second opinion and a request", spans)
		}
		request := spans[3]
		equal(t, "opinion", spans[2].Name+" "+textOf(spans[2], "glossa.vote"), "chat m agrees")
		equal(t, "method", textOf(request, "http.request.method"), http.MethodPost)
		equal(t, "certainty", textOf(request, "glossa.certainty"), "guess")
		equal(t, "parent", hex.EncodeToString(request.TraceId)+hex.EncodeToString(request.ParentSpanId),
			traceID+callerSpanID)
		equal(t, "request", request.Name+" "+textOf(request, "glossa.id"),
			chatPath+" "+answer.header.Get("X-Glossa-Id"))
		for i, want := range []string{"first gpu off_target", "retry gpu ok"} {
			attempt := spans[i]
			equal(t, "attempt", textOf(attempt, "glossa.move")+" "+textOf(attempt, "glossa.upstream")+" "+
				textOf(attempt, "glossa.verdict"), want)
			equal(t, "name", attempt.Name+" "+textOf(attempt, "gen_ai.operation.name"), "chat m chat")
			equal(t, "provider",
				textOf(attempt, "gen_ai.provider.name")+" "+textOf(attempt, "gen_ai.request.model"), "generic m")
			equal(t, "has tokens", slices.ContainsFunc(attempt.Attributes, func(a *common.KeyValue) bool {
				return a.Key == "gen_ai.usage.output_tokens" && a.Value.GetIntValue() > 0
			}), true)
			equal(t, "its parent", string(attempt.ParentSpanId), string(request.SpanId))
			equal(t, "within the request", request.StartTimeUnixNano < attempt.StartTimeUnixNano &&
				attempt.StartTimeUnixNano < attempt.EndTimeUnixNano &&
				attempt.EndTimeUnixNano <= request.EndTimeUnixNano, true)
		}
		export := collector.Calls()[0]
		equal(t, "headers", export.Header.Get("Content-Type")+" "+export.Header.Get("X-Api-Key"),
			"application/x-protobuf collector secret")
		contains(t, "export", export.Raw, "edge-glossa")
		for _, private := range []string{"Himmel", "sky", "secret"} {
			lacks(t, "export", export.Raw, private)
		}
	})
}

func TestSpansFollowTheCallersSamplingAndMarkFailures(t *testing.T) {
	r, collector := startTraced(t, up.JSON(http.StatusOK, ""),
		up.Say(german), up.JSON(http.StatusInternalServerError, "{}"))
	r.ask(chat(question, false), "Traceparent", unflaggedParent+"-00").wantText(german)
	cutInsideALetter := `"` + strings.Repeat("я", maxModelName) + `x"`
	r.ask(strings.Replace(chat(question, false), `"m"`, cutInsideALetter, 1), "Traceparent", "nonsense")
	r.stop()
	spans := exportedSpans(t, collector)
	if len(spans) != 2 {
		t.Fatalf("got the spans %v, want only the second request's two", spans)
	}
	equal(t, "length of the parent's id", len(spans[1].ParentSpanId), 0)
	for _, span := range spans {
		equal(t, span.Name, span.Status.Code, otlp.Status_STATUS_CODE_ERROR)
	}
}

func TestACollectorThatHangsHoldsUpNoRequestAndNoShutdown(t *testing.T) {
	for name, value := range map[string]string{"OTEL_BSP_MAX_QUEUE_SIZE": "4", "OTEL_BSP_MAX_EXPORT_BATCH_SIZE": "1"} {
		t.Setenv(name, value)
	}
	r, collector := startTraced(t, up.Hang, up.Say(german))
	for range 20 {
		r.ask(chat(question, false)).wantText(german)
	}
	collector.Await(t, 1)
	stopped := make(chan struct{})
	go func() { r.stop(); close(stopped) }()
	within(t, stopped, "the shutdown")
	equal(t, "warnings", strings.Count(r.log.String(), "spans are being dropped"), 1)
	lacks(t, "log", r.log.String(), "secret")
}

func TestChangingTheCollectorTakesARestart(t *testing.T) {
	r := start(t, "")
	r.sources.Overrides["tracing.endpoint"] = r.upstream.URL
	contains(t, "error", fmt.Sprint(r.proxy.Reload(config.Load(r.sources))), "tracing: changing it takes a restart")
}
