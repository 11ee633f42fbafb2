package evalsuite

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/proxy"
	"glossa/proxy/config"
)

// deploy serves a Glossa before the model, and returns the options of a run against it.
func deploy(t *testing.T, m *fakeModel, file string) Options {
	cfg, err := config.Load(config.Sources{
		File: file, Upstream: m.URL,
		Overrides: map[string]any{"listen": loopback, "admin.listen": loopback, "learn": false},
	})
	check(t, err)
	server, err := proxy.New(cfg, slog.New(slog.DiscardHandler))
	check(t, err)
	listeners, err := server.Listen()
	check(t, err)
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listeners) }()
	t.Cleanup(func() { stop(); <-served })
	o := german(t, m, dataset.Confusion)
	o.Sources.Upstream = ""
	o.Proxy = "http://" + listeners.API.Addr().String()
	o.Notes = new(bytes.Buffer)
	return o
}

func TestDeployedGlossaIsJudgedOnTheSetsThatItHas(t *testing.T) {
	m := serveModel(t, forgetful(t))
	o := deploy(t, m, "")
	found := run(t, o)
	if len(found.Verdicts) != 1 || found.Verdicts[0].Finding != results.Helps ||
		found.Verdicts[0].Comparisons[0].With.Cost.Calls <= 1 {
		t.Errorf("verdicts: %+v", found.Verdicts)
	}
	if notes := o.Notes.(*bytes.Buffer).String(); !strings.Contains(notes, "--print-sets") {
		t.Errorf("notes: %q", notes)
	}
	calls := m.calls.Load()
	run(t, o)
	if m.calls.Load() != calls {
		t.Error("a finished run made new calls")
	}
}

func TestPrintedSetsGiveADeployedGlossaEveryVerdict(t *testing.T) {
	var sets bytes.Buffer
	file := filepath.Join(t.TempDir(), "glossa.yaml")
	check(t, WriteSets(&sets, config.Sources{}))
	check(t, os.WriteFile(file, sets.Bytes(), 0o600))
	o := deploy(t, serveModel(t, forgetful(t)), file)
	if guard := verdictOn(t, run(t, o), "guard"); guard.Finding != results.Helps || o.Notes.(*bytes.Buffer).Len() > 0 {
		t.Errorf("guard %+v, notes %q", guard, o.Notes)
	}
}

func TestProxyAndUpstreamAreNotMistakenForEachOther(t *testing.T) {
	m := serveModel(t, forgetful(t))
	o := deploy(t, m, "")
	o.Sources.Upstream, o.Proxy = o.Proxy, ""
	_, err := tryRun(t, o)
	wantError(t, err, "use --proxy")
	o.Sources.Upstream, o.Proxy = "", m.URL
	_, err = tryRun(t, o)
	wantError(t, err, "use --upstream")
}
