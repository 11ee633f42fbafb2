package evalsuite

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
	"glossa/internal/wire"
)

func TestGuardHelpsAModelThatForgetsTheLanguage(t *testing.T) {
	found := run(t, german(t, serveModel(t, forgetful(t)), dataset.Confusion))
	guard := verdictOn(t, found, "guard")
	alone := guard.Overall(results.Alone)
	if guard.Finding != results.Helps || alone.Base.Score != 0 || alone.With.Score < 90 || alone.With.Cost.Calls < 1.9 {
		t.Errorf("guard: %+v", guard)
	}
	if cooler := verdictOn(t, found, "cooler"); cooler.Finding != results.NoEvidence {
		t.Errorf("cooler: %+v", cooler)
	}
	metrics := overall(t, found, dataset.Monolingual, suite.Only("guard")).Metrics
	if metrics[suite.First+suite.LinePass] != 0 || metrics[suite.LinePass] < 90 {
		t.Errorf("first attempt and delivered: %v", metrics)
	}
}

func TestExamplesThatMisleadAreARegression(t *testing.T) {
	items := germanItems(t, dataset.Simplify)
	m := serveModel(t, func(request standin.Request) (string, error) {
		i := slices.IndexFunc(items, func(item dataset.Item) bool {
			return strings.Contains(lastTurn(request), item.Text)
		})
		if i < 0 || len(request.Messages) > 1 {
			return "falsch", nil
		}
		return items[i].Answers[0], nil
	})
	o := german(t, m, dataset.Simplify)
	o.Settings.Prompts, o.Policies = []string{suite.Target}, []string{"examples", "reminder"}
	found := run(t, o)
	if got := found.Regressions(); !slices.Equal(got, []string{"default", "examples"}) {
		t.Errorf("regressions %v", got)
	}
	if cases := verdictOn(t, found, "examples").Cases; cases.Better != nil || cases.Worse[0].With.Text != "falsch" {
		t.Errorf("cases: %+v", cases)
	}
}

func TestEverySuiteRunsFromTheBinaryAlone(t *testing.T) {
	o := german(t, serveModel(t, func(standin.Request) (string, error) { return inGerman, nil }), "")
	o.Suites, o.Data, o.Settings.Repeats = nil, dataset.Options{Limit: 2, Languages: []string{"de", "en", "ru"}}, 2
	found := run(t, o)
	for _, name := range dataset.Suites() {
		if len(found.Select(func(c *results.Cell) bool { return c.Suite == name && c.Set == suite.Default })) == 0 {
			t.Errorf("no scores for %s", name)
		}
	}
	if len(found.Verdicts) != 1+len(suite.Policies()) || found.Errors != 0 {
		t.Errorf("%d verdicts and %d errors", len(found.Verdicts), found.Errors)
	}
}

func TestInterruptedRunResumesAndFinishedRunCallsNothing(t *testing.T) {
	whole := serveModel(t, forgetful(t))
	want := run(t, german(t, whole, dataset.Confusion))

	ctx, interrupt := context.WithCancel(t.Context())
	m := serveModel(t, forgetful(t))
	o := german(t, m, dataset.Confusion)
	o.Concurrency = 1
	runner, err := Prepare(ctx, o)
	check(t, err)
	items := 0
	_, err = runner.Finish(ctx, func() {
		items++
		if items == 5 {
			interrupt()
		}
	})
	check(t, runner.Close())
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("interrupted run: %v", err)
	}
	if files, _ := os.ReadDir(o.Out); len(files) != 1 {
		t.Errorf("an interrupted run left %v", files)
	}
	resumed := run(t, o)
	if m.calls.Load() != whole.calls.Load() || resumed.Signature != want.Signature {
		t.Errorf("%d calls in two parts, and %d in one", m.calls.Load(), whole.calls.Load())
	}
	m.Close()
	if again := run(t, o); !reflect.DeepEqual(again, resumed) {
		t.Error("a finished run gave other results without its server")
	}
	if files, _ := os.ReadDir(o.Out); len(files) != 4 {
		t.Errorf("repeating a run left %v", files)
	}
}

func TestDryRunCountsTheCallsOfAModelThatNeedsNoRetry(t *testing.T) {
	m := serveModel(t, func(standin.Request) (string, error) { return inGerman, nil })
	o := german(t, m, dataset.Confusion)
	o.DryRun = true
	o.Out = filepath.Join(o.Out, "new")
	o.Settings.Repeats = 2
	runner, err := Prepare(t.Context(), o)
	check(t, err)
	check(t, errors.Join(runner.Estimate(t.Context(), new(bytes.Buffer)), runner.Close()))
	if _, err := os.Stat(o.Out); err == nil || m.calls.Load() > 0 {
		t.Fatal("a dry run called or wrote something")
	}
	o.DryRun = false
	run(t, o)
	if tally := runner.Tally(); int64(tally.Missing) != m.calls.Load() || tally.Missing >= tally.Requests {
		t.Errorf("foretold %+v, and made %d calls", tally, m.calls.Load())
	}
}

func TestRepeatsGetTheirOwnSeeds(t *testing.T) {
	m := serveModel(t, func(request standin.Request) (string, error) {
		return gjson.GetBytes(request.Body, "seed").Raw, nil
	})
	o := german(t, m, dataset.Confusion)
	o.Sets, o.Settings.Repeats, o.Data.Limit = []string{suite.Bypass}, 3, 4
	run(t, o)
	_, all, err := Open([]string{o.Out})
	check(t, err)
	seeds := map[string]bool{}
	for entry, err := range all {
		check(t, err)
		for _, sample := range entry.Samples {
			seeds[sample.Text] = true
		}
	}
	if len(seeds) != 12 {
		t.Errorf("12 samples had the seeds %v", seeds)
	}
}

func TestErrorsAreNotWrongAnswers(t *testing.T) {
	items := germanItems(t, dataset.Confusion)
	var mended atomic.Bool
	m := serveModel(t, func(request standin.Request) (string, error) {
		if strings.Contains(lastTurn(request), items[0].Text) && !mended.Load() {
			return "", &wire.Error{Status: http.StatusBadRequest, Message: "too long"}
		}
		return inGerman, nil
	})
	o := german(t, m, dataset.Confusion)
	found := run(t, o)
	cell := overall(t, found, items[0].Kind, suite.Bypass)
	if cell.Errors != 1 || cell.Metrics[suite.Score] != 100 || !strings.Contains(found.FirstError, "too long") {
		t.Errorf("cell %+v, first error %q", cell, found.FirstError)
	}
	mended.Store(true)
	if run(t, o).Errors != 0 {
		t.Error("the failed calls were not made again")
	}
}

func TestRunStopsWhenNothingIsAnswered(t *testing.T) {
	for status, want := range map[int]string{
		http.StatusNotFound: "check the URL, --model", http.StatusBadRequest: "items in a row got no answer",
	} {
		m := serveModel(t, func(standin.Request) (string, error) {
			return "", &wire.Error{Status: status, Message: "no"}
		})
		o := german(t, m, dataset.Confusion)
		_, err := tryRun(t, o)
		wantError(t, err, want)
		if files, _ := os.ReadDir(o.Out); len(files) > 0 {
			t.Errorf("status %d left %v", status, files)
		}
	}
}

func TestKeyReachesTheServerAndNoFile(t *testing.T) {
	const key = "sk-a-secret-of-the-test"
	items := germanItems(t, dataset.Confusion)
	m := serveModel(t, func(request standin.Request) (string, error) {
		switch {
		case request.HTTP.Header.Get("Authorization") != "Bearer "+key:
			return "", &wire.Error{Status: http.StatusUnauthorized}
		case lastTurn(request) == items[0].Text:
			return "", &wire.Error{Status: http.StatusBadRequest, Message: "bad request from " + key}
		}
		return inGerman, nil
	})
	o := german(t, m, dataset.Confusion)
	o.Sources.Environ = []string{upstreamKeyVariable + "=" + key}
	run(t, o)
	files, _ := filepath.Glob(filepath.Join(o.Out, "*"))
	for _, file := range files {
		content, _ := os.ReadFile(file)
		if bytes.Contains(content, []byte(key)) || !bytes.Contains(content, []byte("[redacted]")) {
			t.Errorf("%s holds the key, or lacks the error", file)
		}
	}
}

func TestFolderKeepsAnEarlierRunAndRefusesAnotherModel(t *testing.T) {
	o := german(t, serveModel(t, forgetful(t)), dataset.Confusion)
	o.Data.Limit = 2
	first := run(t, o)
	o.Data.Limit = 3
	run(t, o)
	aside, _ := filepath.Glob(filepath.Join(o.Out, "earlier-*"))
	if len(aside) != 1 {
		t.Fatalf("earlier runs: %v", aside)
	}
	if kept, err := results.Read(aside[0]); err != nil || kept.Signature != first.Signature {
		t.Errorf("the earlier run is gone: %v", err)
	}
	o.Model = "other"
	_, err := tryRun(t, o)
	wantError(t, err, `holds the answers of "fake"`)
}

func TestTwoRunsCannotShareAFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("folders are not locked here")
	}
	o := german(t, serveModel(t, forgetful(t)), dataset.Confusion)
	first, err := Prepare(t.Context(), o)
	check(t, err)
	defer first.Close()
	_, err = tryRun(t, o)
	wantError(t, err, "another run is using")
}

func TestBadOptionsFailBeforeAnyCall(t *testing.T) {
	m := serveModel(t, forgetful(t))
	for want, spoil := range map[string]func(*Options){
		`--policy: "gaurd"`:  func(o *Options) { o.Policies = []string{"gaurd"} },
		`--set: "mine"`:      func(o *Options) { o.Sets = []string{"mine"} },
		`--prompt: "german"`: func(o *Options) { o.Settings.Prompts = []string{"german"} },
		"raise --max-chars":  func(o *Options) { o.MaxChars = 1 },
	} {
		o := german(t, m, dataset.Simplify)
		spoil(&o)
		_, err := tryRun(t, o)
		wantError(t, err, want)
	}
	if m.calls.Load() > 0 {
		t.Errorf("%d calls", m.calls.Load())
	}
}

func TestLimitIsMetWithShortItems(t *testing.T) {
	s, err := openSource(dataset.Confusion, dataset.Options{Limit: 25}, 60)
	check(t, err)
	count := 0
	for item, err := range s.items() {
		check(t, err)
		if length(item) <= 60 {
			count++
		}
	}
	if part, _ := s.describe(); count != 25 || part.Items != 25 || part.Sets[0].Count != 25 {
		t.Errorf("%d short items, described as %+v", count, part)
	}
}

func TestTranslatedInstructionKeepsItsSlots(t *testing.T) {
	m := serveModel(t, func(request standin.Request) (string, error) {
		if request.Model == "translator" {
			return "Übersetzt {word}.\nAnmerkung", nil
		}
		return strings.ReplaceAll(lastTurn(request), "\n", " "), nil
	})
	o := german(t, m, dataset.Simplify)
	o.Translator, o.Settings.Prompts, o.Data.Limit = "translator", []string{suite.Translated}, 1
	run(t, o)
	_, all, _ := Open([]string{o.Out})
	for entry, err := range all {
		check(t, err)
		want := "Übersetzt {word}.  Übersetzt {word}: " + entry.Item.Text +
			" Übersetzt {word}: " + entry.Item.Word + " Übersetzt {word}:"
		if got := entry.Samples[0].Text; got != want {
			t.Errorf("asked %q, want %q", got, want)
		}
	}
}
