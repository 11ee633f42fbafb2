package store

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"glossa/internal/detect"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
)

// A place is a database that is absent until appear is called, and the statements that make it misbehave.
type place struct {
	Location
	appear func()
	// lock holds up writers until a rollback, and fill makes writes fail for lack of room until free.
	lock, fill, free string
}

func inSQLite(t testing.TB) place {
	folder := filepath.Join(t.TempDir(), "odd ?#% name")
	must(t, os.WriteFile(folder, nil, 0o600))
	return place{
		Location: Location{Path: filepath.Join(folder, "glossa.db")},
		appear:   func() { must(t, os.Remove(folder)) },
		lock:     "BEGIN IMMEDIATE", fill: "PRAGMA max_page_count = 1", free: "PRAGMA max_page_count = 1000000",
	}
}

// whileAbsent runs a test on each kind of database, before that is there.
func whileAbsent(t *testing.T, test func(*testing.T, place)) {
	t.Parallel()
	for name, kind := range kinds() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, kind(t))
		})
	}
}

// onEach runs a test on each kind of database.
func onEach(t *testing.T, test func(*testing.T, place)) {
	whileAbsent(t, func(t *testing.T, p place) {
		p.appear()
		test(t, p)
	})
}

type testStore struct {
	*Store
	t   testing.TB
	log lockedText
	// close may be called before the test's end does so.
	close func() error
}

func open(t testing.TB, location Location, changes ...func(*Options)) *testStore {
	s := &testStore{t: t}
	options := Options{
		Location: location, Buffer: 64 << 20, CaseRetention: time.Hour,
		Logger: slog.New(slog.NewTextHandler(&s.log, nil)),
	}
	for _, change := range changes {
		change(&options)
	}
	var err error
	s.Store, err = Open(options)
	must(t, err)
	s.close = sync.OnceValue(func() error {
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		if s.Status().Problem != nil {
			ctx, cancel = context.WithTimeout(ctx, 4*flushEvery)
			defer cancel()
		}
		return s.Close(ctx)
	})
	t.Cleanup(func() { _ = s.close() })
	return s
}

// running opens a store and declares exp1 in it.
func running(t testing.TB, location Location, changes ...func(*Options)) (*testStore, *experiment.Experiment) {
	s, e := open(t, location, changes...), newExperiment(t, "exp1", 1)
	must(t, s.Declare(t.Context(), []*experiment.Experiment{e}))
	return s, e
}

func newExperiment(t testing.TB, id string, weight float64) *experiment.Experiment {
	arms := []experiment.Arm{
		{Name: "control", Weight: 1, Policy: "observe"}, {Name: "guarded", Weight: weight, Policy: "default"},
	}
	e, err := experiment.New(experiment.Declaration{Definition: experiment.Definition{ID: id, Arms: arms}},
		func(name string) (experiment.Set, error) { return experiment.Set{Name: name}, nil })
	must(t, err)
	return e
}

func idOf(n int) string { return fmt.Sprintf("%032x", n) }

// newRecord returns the n-th record, of the user with the given number. Every tenth is in the wrong language.
func newRecord(e *experiment.Experiment, n, user int) *record.Record {
	verdict := judge.OK
	if n%10 == 0 {
		verdict = judge.OffTarget
	}
	r := &record.Record{
		ID: idOf(n), Completion: fmt.Sprint("chatcmpl-", n), Start: time.Now(),
		Endpoint: "/v1/chat/completions", Status: 200, Duration: time.Duration(500+n%999) * time.Millisecond,
		Set: "observe", Model: "qwen3", Language: detect.English + detect.Language(user%20),
		Rule: reading.ByHeader, Task: reading.Chat, First: verdict, Delivered: verdict,
		Reasons:  []policies.Reason{{Policy: "guard", Why: "a language is expected"}},
		Attempts: []record.Attempt{{Move: policies.First, Upstream: "gpu", Status: 200, Verdict: verdict, Used: true}},
	}
	r.Usage.Prompt, r.Usage.Completion = 200, n%500
	if e != nil {
		r.Assignment, _ = experiment.Assign([]*experiment.Experiment{e},
			&experiment.Request{User: fmt.Sprint("user-", user)})
	}
	return r
}

// add adds the records from one number up to another, each of a user of its own.
func (s *testStore) add(e *experiment.Experiment, from, to int) {
	for n := from; n < to; n++ {
		s.Add(newRecord(e, n, n))
	}
}

func (s *testStore) flush() {
	s.t.Helper()
	must(s.t, s.Flush(s.t.Context()))
}

func (s *testStore) report() *experiment.Report {
	s.t.Helper()
	s.flush()
	report, err := s.Report(s.t.Context(), "exp1")
	must(s.t, err)
	return report
}

func (s *testStore) wantRequests(want int) *experiment.Report {
	s.t.Helper()
	report := s.report()
	if got := report.Arms[0].Requests + report.Arms[1].Requests; got != want {
		s.t.Errorf("the report has %d requests, want %d", got, want)
	}
	return report
}

func (s *testStore) exec(statement string) {
	s.t.Helper()
	_, err := s.db.writes.ExecContext(s.t.Context(), statement)
	must(s.t, err)
}

func (s *testStore) rows(table string) (count int) {
	s.t.Helper()
	must(s.t, s.db.reads.QueryRowContext(s.t.Context(), "SELECT count(*) FROM "+table).Scan(&count))
	return count
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
