package store

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"glossa/proxy/internal/experiment"
)

func TestACleanShutdownLosesNothing(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 0, 2500)
		s.add(nil, 2500, 2600)
		must(t, s.close())

		again := open(t, p.Location)
		if report := again.wantRequests(2500); report.Units() != 2500 || report.Loss != (experiment.Loss{}) {
			t.Errorf("%d units, and %+v", report.Units(), report.Loss)
		}
		listings, err := again.Experiments(t.Context())
		must(t, err)
		if len(listings) != 1 || listings[0].ID != "exp1" ||
			listings[0].Requests != 2500 || time.Since(listings[0].From) > time.Minute {
			t.Errorf("got %+v", listings)
		}
		if _, err := again.Report(t.Context(), "exp2"); !errors.Is(err, ErrNotFound) {
			t.Errorf("got %v", err)
		}
	})
}

func TestReplicasThatStartTogetherShareTheirUnits(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		var replicas sync.WaitGroup
		for replica := range 3 {
			s, e := open(t, p.Location), newExperiment(t, "exp1", 1)
			replicas.Go(func() {
				err := s.Declare(t.Context(), []*experiment.Experiment{e})
				for n := range maxLooseWrites + 6 {
					s.Add(newRecord(e, replica*1000+n, n))
					_ = s.Flush(t.Context()) // what fails stays in the buffer
				}
				if err := errors.Join(err, s.close()); err != nil {
					t.Error(err)
				}
			})
		}
		replicas.Wait()
		if units := open(t, p.Location).wantRequests(3 * (maxLooseWrites + 6)).Units(); units != maxLooseWrites+6 {
			t.Errorf("%d units", units)
		}
	})
}

func TestARepeatedWriteChangesNothing(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 0, 10)
		batches := s.buffer.waiting(true)
		s.flush()
		for _, b := range batches {
			must(t, s.write(t.Context(), b))
		}
		s.wantRequests(10)
	})
}

func TestRecordsWaitForAnAbsentDatabase(t *testing.T) {
	whileAbsent(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 0, 3000)
		_, err := s.AddFeedback(t.Context(), Feedback{idOf(1), "helpful", 1})
		if s.Flush(t.Context()) == nil || err == nil || errors.Is(err, ErrNotFound) ||
			s.Status().Buffered != 3000 || s.Status().Problem == nil {
			t.Errorf("feedback got %v, and the status is %+v", err, s.Status())
		}
		p.appear()
		s.wantRequests(3000)
		log := s.log.String()
		if s.Status() != (Status{Counts: Counts{Written: 3000}}) ||
			strings.Count(log, "cannot be written") != 1 || !strings.Contains(log, "written again") {
			t.Errorf("the status is %+v, and the log:\n%s", s.Status(), log)
		}
	})
}

func TestWhatOverflowsTheBufferIsCountedInTheResults(t *testing.T) {
	whileAbsent(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location, func(o *Options) { o.Buffer = 100_000 })
		s.add(e, 0, 3000)
		counts := s.Status().Counts
		if counts.Buffered < 50 || counts.Buffered > 1000 || counts.Buffered+counts.Lost != 3000 {
			t.Fatalf("got %+v", counts)
		}
		p.appear()
		s.flush()
		s.add(e, 3000, 3010)
		report := s.wantRequests(counts.Buffered + 10)
		if report.Loss.Records != counts.Lost || !strings.Contains(report.Warnings[0], "of 3,010 records were lost") {
			t.Errorf("got %+v and %q", report.Loss, report.Warnings)
		}
	})
}

func TestClosingWithoutADatabaseSaysWhatWasLost(t *testing.T) {
	whileAbsent(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 0, 7)
		_ = s.Flush(t.Context())
		if err := s.close(); err == nil || !strings.HasPrefix(err.Error(), "7 records were lost") {
			t.Errorf("got %v", err)
		}
	})
}

func TestASlowDatabaseHoldsUpNoRecord(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		other, err := connect(p.Location)
		must(t, err)
		defer other.close()
		conn, err := other.writes.Conn(t.Context())
		must(t, err)
		defer conn.Close()
		_, err = conn.ExecContext(t.Context(), p.lock)
		must(t, err)
		for round := range 3 { // this could not end if adding waited for the writer
			s.add(e, round*1000, (round+1)*1000)
			time.Sleep(flushEvery)
		}
		if counts := s.Status().Counts; counts != (Counts{Buffered: 3000}) {
			t.Errorf("got %+v", counts)
		}
		_, err = conn.ExecContext(t.Context(), "ROLLBACK")
		must(t, err)
		s.wantRequests(3000)
	})
}

func TestAFullDatabaseTakesNoPartOfABatch(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.flush()
		s.exec(p.fill)
		s.add(e, 0, 3000)
		if err := s.Flush(t.Context()); err == nil || !strings.Contains(err.Error(), "full") {
			t.Errorf("got %v", err)
		}
		s.exec(p.free)
		s.wantRequests(3000)
		if _, err := s.Record(t.Context(), idOf(0)); err != nil {
			t.Error(err)
		}
	})
}

func TestARunThatNeverEndedIsWarnedOfOnceItsReplicaStartsAgain(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		named := func(replica string) func(*Options) { return func(o *Options) { o.Replica = replica } }
		killed, e := running(t, p.Location, named("a"))
		killed.add(e, 0, 1)
		must(t, killed.close())
		if p.URL != "" {
			other, _ := running(t, p.Location, named("b"))
			other.flush()
		}
		db, err := connect(p.Location)
		must(t, err)
		defer db.close()
		_, err = db.writes.ExecContext(t.Context(), "UPDATE glossa_runs SET ended = 0")
		must(t, err)
		loss := open(t, p.Location, named("a")).report().Loss
		if loss.Interruptions != 1 || loss.String() != "unknown" {
			t.Errorf("got %#v", loss)
		}
	})
}

func TestARunThatWentSilentIsWarnedOf(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		old := newRecord(e, 0, 0)
		old.Start = time.Now().Add(-time.Hour)
		s.Add(old)
		s.add(e, 1, 2)
		if loss := s.report().Loss; loss.Interruptions != 0 {
			t.Errorf("a live run counts: %+v", loss)
		}
		must(t, s.close())
		again := open(t, p.Location)
		again.flush()
		again.exec("UPDATE glossa_runs SET newest = newest - 600000")
		if loss := again.report().Loss; loss.Interruptions != 1 {
			t.Errorf("of one run that ended and one that is silent: %+v", loss)
		}
	})
}
