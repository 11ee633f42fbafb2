package tracing

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

// A Collector is where spans go.
type Collector struct {
	url     string
	header  http.Header
	timeout time.Duration
}

// NewCollector reads an endpoint, and the standard variables for an exporter's headers and timeout.
// It returns nil if tracing is off. Its errors quote no value, since any could hold a key.
func NewCollector(endpoint string, getenv func(string) string) (*Collector, error) {
	if endpoint == "" || strings.EqualFold(getenv("OTEL_SDK_DISABLED"), "true") {
		return nil, nil
	}
	address, err := url.Parse(endpoint)
	if err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https") {
		return nil, errors.New("it is not an http or https URL; write it like http://127.0.0.1:4318")
	}
	if !strings.HasSuffix(address.Path, "/v1/traces") {
		address = address.JoinPath("v1/traces")
	}
	option := func(name string) string {
		return cmp.Or(getenv("OTEL_EXPORTER_OTLP_TRACES_"+name), getenv("OTEL_EXPORTER_OTLP_"+name))
	}
	milliseconds, err := strconv.ParseUint(cmp.Or(option("TIMEOUT"), "10000"), 10, 32)
	if err != nil {
		return nil, errors.New("OTEL_EXPORTER_OTLP_TIMEOUT is not a number of milliseconds")
	}
	header, err := parseHeaders(option("HEADERS"))
	if err != nil {
		return nil, err
	}
	header.Set("Content-Type", "application/x-protobuf")
	return &Collector{address.String(), header, time.Duration(milliseconds) * time.Millisecond}, nil
}

func parseHeaders(list string) (http.Header, error) {
	header := http.Header{}
	for field := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		name, escaped, found := strings.Cut(field, "=")
		name = strings.TrimSpace(name)
		value, err := url.PathUnescape(escaped)
		if !found || err != nil || name == "" || strings.ContainsAny(name, " :") {
			return nil, errors.New("OTEL_EXPORTER_OTLP_HEADERS cannot be read; " +
				"write it like name=value,name=value, with values percent-encoded")
		}
		header.Set(name, strings.TrimSpace(value))
	}
	return header, nil
}

// An uploader posts batches, each once. It stands in for the SDK's otlptracehttp, which links all
// of gRPC and so takes megabytes of memory even with tracing off.
type uploader struct {
	*Collector
	// alive ends when no upload is worth waiting for any more.
	alive   context.Context
	client  *http.Client
	logger  *slog.Logger
	failing bool
}

func newUploader(alive context.Context, collector *Collector, logger *slog.Logger) *uploader {
	return &uploader{Collector: collector, alive: alive, logger: logger, client: &http.Client{
		Timeout: collector.timeout, Transport: &http.Transport{Proxy: http.ProxyFromEnvironment},
		// The headers may hold a key that is meant for this host alone.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (*uploader) Start(context.Context) error { return nil }

func (u *uploader) Stop(context.Context) error {
	u.client.CloseIdleConnections()
	return nil
}

// UploadTraces logs the start and the end of an outage. The SDK would print each error that it was given.
func (u *uploader) UploadTraces(_ context.Context, spans []*otlp.ResourceSpans) error {
	err := u.post(spans)
	switch {
	case err != nil && !u.failing:
		u.logger.Warn("spans are being dropped; check tracing.endpoint", "cause", err.Error())
	case err == nil && u.failing:
		u.logger.Info("spans are being exported again")
	}
	u.failing = err != nil
	return nil
}

func (u *uploader) post(spans []*otlp.ResourceSpans) error {
	body, err := proto.Marshal(&otlp.TracesData{ResourceSpans: spans}) // on the wire, the same as an export request
	if err != nil {
		return fmt.Errorf("encoding them: %w", err)
	}
	request, err := http.NewRequestWithContext(u.alive, http.MethodPost, u.url, bytes.NewReader(body))
	if err != nil {
		return errors.Unwrap(err) // less the URL, which may hold a key
	}
	request.Header = u.header.Clone()
	response, err := u.client.Do(request)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body) // so that the connection is kept
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("the collector answered %d", response.StatusCode)
	}
	return nil
}
