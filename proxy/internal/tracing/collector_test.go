package tracing

import (
	"strings"
	"testing"
)

func only(name, value string) func(string) string {
	return func(asked string) string { return map[string]string{name: value}[asked] }
}

func TestAnEndpointIsTakenWithOrWithoutItsPath(t *testing.T) {
	for endpoint, want := range map[string]string{
		"http://c:4318": "http://c:4318/v1/traces", "https://c/otlp/": "https://c/otlp/v1/traces",
		"http://c/v1/traces": "http://c/v1/traces",
	} {
		if got, err := NewCollector(endpoint, only("", "")); err != nil || got.url != want {
			t.Errorf("%s: got %+v and %v, want %s", endpoint, got, err, want)
		}
	}
}

func TestTracingIsOffWithoutAnEndpointOrWithTheSDKDisabled(t *testing.T) {
	for endpoint, getenv := range map[string]func(string) string{
		"": only("OTEL_EXPORTER_OTLP_ENDPOINT", "http://c"), "http://c": only("OTEL_SDK_DISABLED", "TRUE"),
	} {
		if got, err := NewCollector(endpoint, getenv); got != nil || err != nil {
			t.Errorf("%q: got %+v and %v, want neither", endpoint, got, err)
		}
	}
}

func TestABadValueIsNamedButNotQuoted(t *testing.T) {
	for _, c := range []struct{ endpoint, variable, value, want string }{
		{"secret:4317", "", "", "not an http or https URL"},
		{"http://c", "OTEL_EXPORTER_OTLP_HEADERS", "Authorization: Bearer secret==", "HEADERS cannot be read"},
		{"http://c", "OTEL_EXPORTER_OTLP_TRACES_HEADERS", "key=%secret", "HEADERS cannot be read"},
		{"http://c", "OTEL_EXPORTER_OTLP_TIMEOUT", "10s", "milliseconds"},
	} {
		_, err := NewCollector(c.endpoint, only(c.variable, c.value))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
