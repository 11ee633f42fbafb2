package proxy

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"go.uber.org/goleak"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/config"
	"glossa/proxy/internal/record"
)

func TestMain(m *testing.M) {
	// fasthttp's own clock and idle-worker sweep outlive a server.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/valyala/fasthttp.updateServerDate.func1"),
		goleak.IgnoreAnyFunction("github.com/valyala/fasthttp.(*workerPool).Start.func2"))
}

const (
	question = "Warum ist der Himmel tagsüber blau und am Abend manchmal rot?"
	german   = "Der Himmel wirkt blau, weil die Luft kurzwelliges Licht viel stärker streut als langwelliges."
	english  = "The sky looks blue because the air scatters short wavelengths of light much more than long ones."
	// englishSoFar is a stream that has gone past the end of its first sentence.
	englishSoFar = english + " At sunset the"
	french       = "Le ciel paraît bleu parce que l'air diffuse beaucoup plus les ondes courtes que les ondes longues."
	// patience bounds every wait, so that a fault fails its test and does not hang it.
	patience = time.Minute
)

// A rig is a running proxy before a scripted upstream.
type rig struct {
	*testing.T
	proxy    *Proxy
	sources  config.Sources
	upstream *up.Server
	url      string
	adminURL string
	client   *http.Client
	records  chan *record.Record
	log      lockedBuffer
	// stop shuts the proxy down and waits for it.
	stop func()
}

// start runs a proxy before a generic upstream. settings is more YAML.
func start(t *testing.T, settings string, replies ...up.Reply) *rig {
	return startKind(t, "generic", settings, replies...)
}

func startKind(t *testing.T, kind, settings string, replies ...up.Reply) *rig {
	upstream := up.Start(t, replies...)
	return startWith(t, upstream, fmt.Sprintf("upstreams: [{url: %q, kind: %s}]\n%s", upstream.URL, kind, settings))
}

func startWith(t *testing.T, upstream *up.Server, settings string, environ ...string) *rig {
	t.Helper()
	r := newRig(t, upstream, settings, environ...)
	r.serve()
	return r
}

func newRig(t *testing.T, upstream *up.Server, settings string, environ ...string) *rig {
	t.Helper()
	sources := config.Sources{File: tempFile(t, "glossa.yaml", settings), Environ: environ,
		Overrides: map[string]any{"listen": "127.0.0.1:0", "admin.listen": "127.0.0.1:0"}}
	cfg, err := config.Load(sources)
	must(t, err)
	r := &rig{
		T: t, sources: sources, upstream: upstream, records: make(chan *record.Record, 4096), client: &http.Client{
			Timeout: patience, Transport: &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 64}},
	}
	r.proxy, err = New(cfg, slog.New(slog.NewJSONHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	must(t, err)
	r.proxy.OnRecord = func(finished *record.Record) { r.records <- finished }
	return r
}

func (r *rig) serve() {
	listeners, err := r.proxy.Listen()
	must(r.T, err)
	r.url = "http://" + listeners.API.Addr().String()
	r.adminURL = "http://" + listeners.Admin.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- r.proxy.Serve(ctx, listeners) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			r.Error(err)
		}
	})
	r.Cleanup(func() {
		r.client.CloseIdleConnections()
		r.stop()
		if r.proxy.memory.Used() != 0 {
			r.Errorf("%d bytes of the budget were never given back", r.proxy.memory.Used())
		}
	})
}

// chat returns a request with one user turn. fields are more members, such as `"n":2`.
func chat(text string, stream bool, fields ...string) string {
	fields = append(fields,
		fmt.Sprintf(`"stream":%t,"messages":[{"role":"user","content":%s}]`, stream, wire.Quote(text)))
	return `{"model":"m",` + strings.Join(fields, ",") + "}"
}

// bothWays runs a test with whole and with streamed answers.
func bothWays(t *testing.T, test func(t *testing.T, stream bool)) {
	t.Helper()
	t.Run("whole", func(t *testing.T) { test(t, false) })
	t.Run("streamed", func(t *testing.T) { test(t, true) })
}

func (r *rig) request(ctx context.Context, method, url, body string, header ...string) *http.Request {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	must(r.T, err)
	request.Header.Set("Content-Type", "application/json")
	for field := range slices.Chunk(header, 2) {
		request.Header.Set(field[0], field[1])
		if field[0] == "Host" {
			request.Host = field[1]
		}
	}
	return request
}

// An answer is a response, which may still be arriving.
type answer struct {
	t      *testing.T
	status int
	header http.Header
	source io.Closer
	reader *bufio.Reader
	// body is what has been read so far.
	body string
}

func (r *rig) open(method, url, body string, header ...string) *answer {
	r.Helper()
	response, err := r.client.Do(r.request(r.Context(), method, url, body, header...))
	must(r.T, err)
	r.Cleanup(func() { response.Body.Close() })
	return &answer{
		t: r.T, status: response.StatusCode, header: response.Header,
		source: response.Body, reader: bufio.NewReader(response.Body),
	}
}

// begin sends a chat request, and returns once the response's header is in.
func (r *rig) begin(body string, header ...string) *answer {
	r.Helper()
	return r.open(http.MethodPost, r.url+chatPath, body, header...)
}

// ask sends a chat request, and reads all of the response.
func (r *rig) ask(body string, header ...string) *answer {
	r.Helper()
	return r.begin(body, header...).all()
}

func (r *rig) metrics() string { return r.open(http.MethodGet, r.adminURL+"/metrics", "").all().body }

// record returns the next finished record.
func (r *rig) record() *record.Record {
	r.Helper()
	return within(r.T, r.records, "a record")
}

func (r *rig) wantCalls(count int) []up.Call {
	r.Helper()
	calls := r.upstream.Calls()
	if len(calls) != count {
		r.Fatalf("the upstream got %d calls, want %d\nlog: %s", len(calls), count, r.log.String())
	}
	return calls
}

func (a *answer) all() *answer {
	a.t.Helper()
	rest, err := io.ReadAll(a.reader)
	must(a.t, err)
	a.body += string(rest)
	return a
}

// until reads lines of a stream until one holds text.
func (a *answer) until(text string) *answer {
	a.t.Helper()
	for line := ""; !strings.Contains(line, text); a.body += line {
		var err error
		line, err = a.reader.ReadString('\n')
		if err != nil {
			a.t.Fatalf("waiting for %q: %v after %s", text, err, a.body)
		}
	}
	return a
}

// values returns the strings at a path in each chunk, leaving out empty ones. In the path,
// "@" stands for the first choice's delta or message.
func (a *answer) values(path string) (values []string) {
	chunks, part := []string{a.body}, "choices.0.message"
	if strings.HasPrefix(a.header.Get("Content-Type"), "text/event-stream") {
		chunks, part = nil, "choices.0.delta"
		for line := range strings.Lines(a.body) {
			if data, ok := strings.CutPrefix(line, "data:"); ok {
				chunks = append(chunks, data)
			}
		}
	}
	for _, chunk := range chunks {
		if value := gjson.Get(chunk, strings.Replace(path, "@", part, 1)).String(); value != "" {
			values = append(values, value)
		}
	}
	return values
}

func (a *answer) joined(path string) string { return strings.Join(a.values(path), "") }

// wantText checks that the response is one good answer with the given content: one id, one role, one finish.
func (a *answer) wantText(text string) *answer {
	a.t.Helper()
	equal(a.t, "status", a.status, http.StatusOK)
	equal(a.t, "content", a.joined("@.content"), text)
	equal(a.t, "error", a.joined("error"), "")
	equal(a.t, "ids", len(slices.Compact(a.values("id"))), 1)
	equal(a.t, "roles", len(a.values("@.role")), 1)
	equal(a.t, "finishes", len(a.values("choices.0.finish_reason")), 1)
	if strings.HasPrefix(a.body, "data:") {
		equal(a.t, "end markers", strings.Count(a.body, "[DONE]"), 1)
	}
	return a
}

// wantHeader checks fields given as name, value, name, value.
func (a *answer) wantHeader(fields ...string) *answer {
	a.t.Helper()
	for field := range slices.Chunk(fields, 2) {
		equal(a.t, field[0], a.header.Get(field[0]), field[1])
	}
	return a
}

func (a *answer) wantError(status int, code, cause string) {
	a.t.Helper()
	equal(a.t, "status", a.status, status)
	equal(a.t, "error code", a.joined("error.code"), code)
	contains(a.t, "error message", a.joined("error.message"), cause)
}

func tempFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// eventually waits for a condition that background work brings about.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %.2000v\nwant %.2000v", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func contains(t testing.TB, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s lacks %q: %.3000s", what, part, got)
	}
}

func lacks(t testing.TB, what, got, part string) {
	t.Helper()
	if strings.Contains(got, part) {
		t.Errorf("%s has %q: %.3000s", what, part, got)
	}
}

func within[T any](t testing.TB, channel <-chan T, what string) (value T) {
	t.Helper()
	select {
	case value = <-channel:
	case <-time.After(patience):
		t.Fatalf("waited in vain for %s", what)
	}
	return value
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
