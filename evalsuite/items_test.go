package evalsuite

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/report"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
)

func TestALanguageWithoutItemsIsNamed(t *testing.T) {
	m := serveModel(t, func(standin.Request) (string, error) { return inGerman, nil })
	var notes, summary bytes.Buffer
	o := german(t, m, "")
	o.Suites, o.Sets, o.Notes = nil, []string{suite.Bypass}, &notes
	o.Data, o.Settings.Repeats = dataset.Options{Languages: []string{"th", "zh-TW", "fi"}, Limit: 8}, 1
	found := run(t, o)
	if lacks := found.Part(dataset.Confusion).Lacks; !slices.Equal(lacks, []string{"fi"}) {
		t.Errorf("confusion lacks %v", lacks)
	}
	check(t, report.WriteSummary(&summary, found))
	for _, text := range []string{notes.String(), summary.String()} {
		if !strings.Contains(text, "confusion has no items in fi.") {
			t.Errorf("Finnish is not named in %q", text)
		}
	}
	if !strings.Contains(notes.String(), "Left out: suite commas") {
		t.Errorf("a suite was dropped without a word: %q", &notes)
	}
}

func TestABriefRunHasEverySuiteAndFewCalls(t *testing.T) {
	const mostCalls = 1500
	runner, err := Prepare(t.Context(), Options{Model: "fake", Out: t.TempDir(), Quick: true, DryRun: true})
	check(t, err)
	var said bytes.Buffer
	check(t, errors.Join(runner.Estimate(t.Context(), &said), runner.Close()))
	t.Log(&said)
	calls := runner.Tally().Missing
	if calls == 0 || calls > mostCalls || len(runner.Run.Parts) != len(dataset.Suites()) {
		t.Errorf("%d calls for %d suites", calls, len(runner.Run.Parts))
	}
}

func TestAppsCountsCorrectedAnswersHoweverSlowTheServer(t *testing.T) {
	m := serveModel(t, func(request standin.Request) (string, error) {
		if replies := standin.Replies(request.HTTP.Header); replies != nil {
			return replies[0], nil
		}
		if bytes.Contains(request.Body, []byte("Deutsch")) {
			return inGerman, nil
		}
		return inEnglish, nil
	})
	o := german(t, m, dataset.Apps)
	o.Sources.Overrides = map[string]any{
		"sets.default.guard": map[string]any{"deadline": "1ns", "opinion_deadline": "1ns"},
	}
	found := run(t, o)
	i := slices.IndexFunc(found.Outcomes, func(o results.Outcome) bool { return o.Set == suite.Default })
	if got := found.Outcomes[i]; got.Corrected != (results.Count{N: 10, Of: 10}) || got.AnsweredWhenCorrected.N != 0 {
		t.Errorf("%+v", found.Outcomes)
	}
}
