package store

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/proxy/internal/experiment"
)

// packedBatch returns the largest batch of the fixture of version 1.
func packedBatch(t *testing.T) (id int64, data []byte) {
	reader, err := OpenReader(t.Context(), unpackFixture(t, 1))
	must(t, err)
	defer reader.Close()
	must(t, reader.db.reads.QueryRowContext(t.Context(), "SELECT id, records FROM glossa_batches ORDER BY length(records) DESC").Scan(&id, &data))
	return id, data
}

func TestAReportNeedsNoMigration(t *testing.T) {
	reader, err := OpenReader(t.Context(), unpackFixture(t, 1))
	must(t, err)
	defer reader.Close()
	if report, err := reader.Report(t.Context(), "exp1"); err != nil || report.Units() != 150 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestBatchesThatAnOldReplicaAddsAreFoundAndConverted(t *testing.T) {
	id, data := packedBatch(t)
	onEach(t, func(t *testing.T, p place) {
		s, _ := running(t, p.Location)
		s.flush()
		must(t, s.db.transact(t.Context(), func(tx *transaction) {
			tx.exec("INSERT INTO glossa_batches VALUES ($1, 0, $2)", id, data)
			tx.addLooseKeys(0, appendKey(nil, idOf(10), id))
		}))
		for range 2 {
			if r, err := s.Record(t.Context(), idOf(10)); err != nil || r.Completion != "chatcmpl-10" {
				t.Errorf("got %+v, %v", r, err)
			}
			_, err := s.convert(t.Context())
			must(t, err)
		}
		packed, rows := s.rows("glossa_batches"), s.rows("glossa_records")
		if packed != 0 || rows != 300 {
			t.Errorf("%d batches are left, and %d records were made", packed, rows)
		}
	})
}

func TestADamagedBatchYieldsOnlySoundRows(t *testing.T) {
	_, whole := packedBatch(t)
	whole = whole[:1000]
	rapid.Check(t, func(t *rapid.T) {
		damaged := append([]byte(nil), whole...)
		damaged[rapid.IntRange(0, len(whole)-1).Draw(t, "place")] = rapid.Byte().Draw(t, "byte")
		rows, _ := unpack(damaged)
		if _, err := findRows(rows, idOf(0)); err != nil || (len(rows) > 0 && !json.Valid(rows)) {
			t.Fatalf("%v in %s", err, rows)
		}
	})
}

// withBuiltIn returns exp1 where the set "default" has these settings, from those defaults.
func withBuiltIn(t *testing.T, settings, defaults map[string]any) []*experiment.Experiment {
	arms := []experiment.Arm{
		{Name: "control", Weight: 1, Policy: "observe"}, {Name: "guarded", Weight: 1, Policy: "default"},
	}
	e, err := experiment.New(experiment.Declaration{Definition: experiment.Definition{ID: "exp1", Arms: arms}},
		func(name string) (experiment.Set, error) {
			if name == "default" {
				return experiment.Set{Name: name, Settings: settings, Defaults: defaults}, nil
			}
			return experiment.Set{Name: name}, nil
		})
	must(t, err)
	return []*experiment.Experiment{e}
}

func TestAnExperimentGoesOnWhenAnUpgradeChangesABuiltInSet(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		before, old := running(t, p.Location)
		before.add(old, 0, 5)
		must(t, before.close())

		s, builtIn := open(t, p.Location), map[string]any{"guard": true}
		upgraded := withBuiltIn(t, builtIn, builtIn)
		must(t, s.Declare(t.Context(), upgraded))
		s.add(upgraded[0], 5, 12)
		_, err := s.AddFeedback(t.Context(), Feedback{idOf(7), "stars", 3})
		must(t, err)
		report := s.wantRequests(12)
		if report.Ratings() != 1 || !strings.Contains(report.Warnings[0], "was upgraded") {
			t.Errorf("%d ratings, and the warnings %q", report.Ratings(), report.Warnings)
		}
		if err := s.Declare(t.Context(), withBuiltIn(t, nil, builtIn)); !errors.Is(err, experiment.ErrChanged) {
			t.Errorf("a later change of the operator's gives %v", err)
		}
	})
}
