package evalsuite

import (
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/internal/standin"
	"glossa/proxy/config"
)

const (
	inEnglish = "This answer is written in plain English, whatever the question may have been."
	inGerman  = "Diese Antwort ist auf Deutsch geschrieben, ganz gleich wie die Frage lautete."
)

// A fakeModel is a model server that counts its calls.
type fakeModel struct {
	*httptest.Server
	calls atomic.Int64
}

func serveModel(t testing.TB, answer func(standin.Request) (string, error)) *fakeModel {
	m := &fakeModel{}
	m.Server = httptest.NewServer(&standin.Model{
		Name: "fake", Owner: "llamacpp", Answer: func(request standin.Request) (standin.Answer, error) {
			m.calls.Add(1)
			text, err := answer(request)
			return standin.Answer{Text: text, PromptTokens: len(request.Body) / 4, CompletionTokens: len(text) / 4}, err
		},
	})
	t.Cleanup(m.Close)
	return m
}

func lastTurn(request standin.Request) string {
	return request.Messages[len(request.Messages)-1].Parts[0].String()
}

// forgetful answers a bare prompt of the starter set in English, and one that Glossa has added to in German.
func forgetful(t testing.TB) func(standin.Request) (string, error) {
	bare := germanItems(t, dataset.Confusion)
	return func(request standin.Request) (string, error) {
		if replies := standin.Replies(request.HTTP.Header); replies != nil {
			return replies[0], nil
		}
		if slices.ContainsFunc(bare, func(item dataset.Item) bool { return item.Text == lastTurn(request) }) {
			return inEnglish, nil
		}
		return inGerman, nil
	}
}

func germanItems(t testing.TB, name dataset.Suite) (items []dataset.Item) {
	t.Helper()
	selection, err := dataset.Open(name, dataset.Options{Languages: []string{"de"}})
	check(t, err)
	for item, err := range selection.Items() {
		check(t, err)
		items = append(items, item)
	}
	return items
}

// german returns the options of a run on a suite's German starter items.
func german(t testing.TB, m *fakeModel, name dataset.Suite) Options {
	return Options{
		Sources: config.Sources{Upstream: m.URL}, Model: "fake", Out: t.TempDir(), Concurrency: 4,
		Suites: []dataset.Suite{name}, Data: dataset.Options{Languages: []string{"de"}},
		Settings: samples.Settings{Seed: 1},
	}
}

func tryRun(t testing.TB, o Options) (*results.Results, error) {
	runner, err := Prepare(t.Context(), o)
	if err != nil {
		return nil, err
	}
	defer runner.Close()
	return runner.Finish(t.Context(), nil)
}

func run(t testing.TB, o Options) *results.Results {
	t.Helper()
	found, err := tryRun(t, o)
	check(t, err)
	return found
}

func verdictOn(t testing.TB, r *results.Results, policy string) *results.Verdict {
	t.Helper()
	i := slices.IndexFunc(r.Verdicts, func(v results.Verdict) bool { return v.Policy == policy })
	if i < 0 {
		t.Fatalf("no verdict on %s", policy)
	}
	return &r.Verdicts[i]
}

func overall(t testing.TB, r *results.Results, kind dataset.Kind, set string) results.Cell {
	t.Helper()
	cells := r.Select(func(c *results.Cell) bool {
		return c.Kind == kind && c.Set == set && c.Language == ""
	})
	if len(cells) != 1 {
		t.Fatalf("%d cells for %s", len(cells), set)
	}
	return cells[0]
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Fatalf("error %v, want one with %q", err, text)
	}
}
