package store

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"glossa/proxy/internal/experiment"
)

func TestRecordsAreFoundAfterTheirKeysAreSpread(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		const count = spreadAt/keySize/2 + 3*batchRecords
		s, e := running(t, p.Location)
		s.add(e, 0, count)
		s.flush()
		if spread := s.rows("glossa_keys WHERE bucket >= 0"); spread != buckets {
			t.Errorf("%d rows of spread keys", spread)
		}
		for n := 0; n < count; n += count / 11 {
			for _, id := range []string{idOf(n), fmt.Sprint("chatcmpl-", n)} {
				if r, err := s.Record(t.Context(), id); err != nil || r.ID != idOf(n) {
					t.Fatalf("%s: %+v, %v", id, r, err)
				}
			}
		}
		if _, err := s.Record(t.Context(), idOf(count)); !errors.Is(err, ErrNotFound) {
			t.Errorf("got %v", err)
		}
	})
}

func TestLightTrafficLeavesFewRowsToRead(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		const count = maxLooseWrites + 5
		s, e := running(t, p.Location)
		for n := range count {
			s.add(e, n, n+1)
			s.flush()
		}
		s.wantRequests(count)
		_, err := s.Record(t.Context(), idOf(0))
		if err != nil || s.rows("glossa_outcomes") > 10 || s.rows("glossa_keys") > 10 {
			t.Errorf("%v, with %d pages and %d rows of keys", err, s.rows("glossa_outcomes"), s.rows("glossa_keys"))
		}
	})
}

func TestRetentionTakesOldRecordsAndOnlyWholeExperiments(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, live := running(t, p.Location)
		ended := newExperiment(t, "ended", 1)
		must(t, s.Declare(t.Context(), []*experiment.Experiment{ended}))
		for n, e := range []*experiment.Experiment{live, ended, nil} {
			old := newRecord(e, n, n)
			old.Start = time.Now().Add(-2 * time.Hour)
			s.Add(old)
			_, err := s.AddFeedback(t.Context(), Feedback{old.ID, "helpful", 1})
			must(t, err)
		}
		s.exec("UPDATE glossa_feedback SET received = received - 7200000")
		s.add(live, 3, 4)
		must(t, s.close())

		s = open(t, p.Location, func(o *Options) { o.Retention = time.Hour })
		if report := s.wantRequests(2); report.Metric("feedback.helpful") == nil || s.rows("glossa_feedback") != 1 {
			t.Errorf("%d pieces of feedback are left", s.rows("glossa_feedback"))
		}
		for n, want := range []error{ErrNotFound, ErrNotFound, ErrNotFound, nil} {
			if _, err := s.Record(t.Context(), idOf(n)); !errors.Is(err, want) {
				t.Errorf("record %d: got %v, want %v", n, err, want)
			}
		}
		if report, err := s.Report(t.Context(), "ended"); err != nil || report.Units() != 0 {
			t.Errorf("got %+v, %v", report, err)
		}
		if err := s.Declare(t.Context(), []*experiment.Experiment{newExperiment(t, "ended", 2)}); err == nil {
			t.Error("its id is free again")
		}
	})
}
