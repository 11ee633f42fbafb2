package store

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glossa/proxy/internal/experiment"
)

var newFixture = flag.Bool("new-fixture", false, "write the fixture of a new Version; those of old versions stay as they are")

func fixture(version int) string { return fmt.Sprintf("testdata/version-%d.db.gz", version) }

func writeFixture(t *testing.T) {
	path := filepath.Join(t.TempDir(), "glossa.db")
	s, e := running(t, Location{Path: path})
	for n := range 300 {
		r := newRecord(e, n, n/2)
		r.Start = time.Date(2027, 1, 1, 0, n, 0, 0, time.UTC)
		s.Add(r)
	}
	_, err := s.AddFeedback(t.Context(), Feedback{idOf(10), "stars", 4.5})
	must(t, err)
	must(t, s.close())
	content, err := os.ReadFile(path)
	must(t, err)
	file, err := os.OpenFile(fixture(Version), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644)
	must(t, err)
	packed := gzip.NewWriter(file)
	_, err = packed.Write(content)
	must(t, errors.Join(err, packed.Close(), file.Close()))
}

func unpackFixture(t *testing.T, version int) Location {
	file, err := os.Open(fixture(version))
	must(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	must(t, err)
	content, err := io.ReadAll(unpacked)
	path := filepath.Join(t.TempDir(), "glossa.db")
	must(t, errors.Join(err, os.WriteFile(path, content, 0o600)))
	return Location{Path: path}
}

func TestStoresOfEveryVersionAreStillRead(t *testing.T) {
	if *newFixture {
		writeFixture(t)
	}
	for version := 1; version <= Version; version++ {
		s, e := running(t, unpackFixture(t, version))
		r, err := s.Record(t.Context(), "chatcmpl-10")
		must(t, err)
		want := newRecord(e, 10, 5)
		if r.ID != want.ID || r.Assignment != want.Assignment ||
			r.Duration != want.Duration || r.Delivered != want.Delivered ||
			r.Start.Minute() != 10 || r.Attempts[0].Upstream != "gpu" ||
			r.Reasons[0] != want.Reasons[0] || r.Usage != want.Usage {
			t.Errorf("version %d: got %+v", version, r)
		}
		report := s.wantRequests(300)
		if rows := s.rows("glossa_records WHERE experiment = 'exp1'"); rows != 300 {
			t.Errorf("version %d: SQL finds %d records", version, rows)
		}
		sum := func(metric string) (total float64) {
			for _, arm := range report.Metric(metric).Arms {
				if arm.Mean != nil {
					total += *arm.Mean * float64(arm.Observations)
				}
			}
			return total
		}
		got := fmt.Sprintf("%d %.0f %.0f %.0f %.1f",
			report.Units(), sum(experiment.WrongLanguage), sum("tokens"), sum("total_time_ms"), sum("feedback.stars"))
		if got != "150 30 104850 194850 4.5" {
			t.Errorf("version %d: got %s", version, got)
		}
	}
}

func TestAStoreOfALaterVersionIsLeftAlone(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		first, e := running(t, p.Location)
		first.exec(fmt.Sprintf("INSERT INTO %s (version_id, is_applied) VALUES (%d, true)", versionTable, Version+1))
		s := open(t, p.Location)
		s.add(e, 0, 1)
		_, readErr := OpenReader(t.Context(), p.Location)
		for _, err := range []error{readErr, s.Flush(t.Context())} {
			if err == nil || !strings.Contains(err.Error(), "upgrade Glossa") || s.rows("glossa_records") > 0 {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestReadingCreatesNoFileAndWritingAPrivateOne(t *testing.T) {
	location := Location{Path: filepath.Join(t.TempDir(), "glossa.db")}
	if _, err := OpenReader(t.Context(), location); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	running(t, location)
	if info, err := os.Stat(location.Path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestABadURLIsRefusedWithoutBeingQuoted(t *testing.T) {
	_, err := Open(Options{Location: Location{URL: "postgres://me:hunter2%zz@localhost:port/db"}})
	if err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v", err)
	}
}
