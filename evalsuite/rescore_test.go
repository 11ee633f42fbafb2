package evalsuite

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
	"glossa/proxy/config"
)

func TestScoringAgainAndReplayingGiveTheSameResults(t *testing.T) {
	m := serveModel(t, forgetful(t))
	o := german(t, m, dataset.Confusion)
	want := run(t, o)
	m.Close()
	for _, replay := range []bool{false, true} {
		got, err := Report(t.Context(), ReportOptions{Runs: []string{o.Out}, Out: t.TempDir(), Replay: replay})
		check(t, err)
		if !reflect.DeepEqual(got.Verdicts, want.Verdicts) ||
			!reflect.DeepEqual(got.Cells, want.Cells) || got.Signature != want.Signature {
			t.Errorf("replay %v: the results differ", replay)
		}
	}
}

func TestReplayThroughAChangedProxyCountsWhatTheRecordingLacks(t *testing.T) {
	o := german(t, serveModel(t, forgetful(t)), dataset.Confusion)
	run(t, o)
	changed := ReportOptions{Runs: []string{o.Out}, Out: t.TempDir(), Replay: true,
		Sources: config.Sources{Overrides: map[string]any{"sets.default.cooler": map[string]any{"factor": 0.1}}}}
	strict, err := Report(t.Context(), changed)
	check(t, err)
	changed.keepsStale = true
	lenient, err := Report(t.Context(), changed)
	check(t, err)
	if strict.Errors == 0 || strict.Stale != 0 || lenient.Errors != 0 || lenient.Stale != strict.Errors {
		t.Errorf("errors and stale answers: %d and %d, then %d and %d",
			strict.Errors, strict.Stale, lenient.Errors, lenient.Stale)
	}
}

func TestRunsAreJudgedTogetherOnlyForOneModel(t *testing.T) {
	m := serveModel(t, forgetful(t))
	a := german(t, m, dataset.Confusion)
	b := german(t, m, dataset.Simplify)
	other := german(t, m, dataset.Extract)
	b.Data.Limit, other.Data.Limit, other.Model = 2, 1, "other"
	items := run(t, a).Items() + run(t, b).Items()
	run(t, other)
	both, err := Report(t.Context(), ReportOptions{Runs: []string{a.Out, b.Out}, Out: t.TempDir()})
	check(t, err)
	if verdictOn(t, both, "guard").Overall(results.Alone).Items != items {
		t.Errorf("the guard's verdict does not rest on all %d items", items)
	}
	_, _, err = Open([]string{a.Out, other.Out})
	wantError(t, err, "use --against")
	_, _, err = Open([]string{a.Out, a.Out})
	wantError(t, err, "would count twice")
}

func TestCOMETScoresComeBackAndSurviveScoringAgain(t *testing.T) {
	o := german(t, serveModel(t, func(standin.Request) (string, error) { return inGerman, nil }), dataset.Translate)
	o.Data = dataset.Options{Directions: []dataset.Direction{{From: "en", To: "de"}}, Limit: 3}
	run(t, o)
	_, all, err := Open([]string{o.Out})
	check(t, err)
	var export bytes.Buffer
	check(t, ExportCOMET(&export, all))
	scores := regexp.MustCompile(`"src".*`).ReplaceAll(export.Bytes(), []byte(`"score":0.25}`))
	options := ReportOptions{Runs: []string{o.Out}, Out: o.Out, COMET: filepath.Join(t.TempDir(), "comet.jsonl")}

	check(t, os.WriteFile(options.COMET, scores[:bytes.IndexByte(scores, '\n')], 0o600))
	_, err = Report(t.Context(), options)
	wantError(t, err, "score every line")

	check(t, os.WriteFile(options.COMET, scores, 0o600))
	for range 2 {
		found, err := Report(t.Context(), options)
		check(t, err)
		if overall(t, found, "", suite.Default).Metrics[suite.COMET] != 25 {
			t.Errorf("with %+v: no COMET score", options)
		}
		options.COMET = ""
	}
}

// The files in testdata/v1 are as version 1 wrote them. They must never be made again.
func TestFilesOfVersion1StillOpen(t *testing.T) {
	const folder = "testdata/v1"
	old, err := results.Read(folder)
	check(t, err)
	if old.Model != "fake" || verdictOn(t, old, "guard").Overall(results.Alone).With.Score != 100 {
		t.Errorf("results: %+v", old)
	}
	for _, replay := range []bool{false, true} {
		found, err := Report(t.Context(), ReportOptions{Runs: []string{folder}, Out: t.TempDir(), Replay: replay})
		check(t, err)
		// No wording of Glossa's is in the calls of bypass, so those must always be found.
		cell := overall(t, found, dataset.Monolingual, suite.Bypass)
		if cell.Errors > 0 || cell.Cost.CompletionTokens == 0 {
			t.Errorf("replay %v: %+v", replay, cell)
		}
	}
	page, err := os.ReadFile(filepath.Join(folder, "report.html"))
	check(t, err)
	if !bytes.Contains(page, []byte(`data-version="1" data-signature="`+old.Signature)) {
		t.Error("the report lacks its version or signature")
	}
}
