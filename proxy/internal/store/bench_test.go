//go:build unix

package store

import (
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
)

// fillBench stores a month of records. One in twenty has feedback.
func fillBench(b *testing.B, p place, records, perUnit int) *testStore {
	p.appear()
	s, e := running(b, p.Location)
	const month, round = 30 * 24 * time.Hour, 50_000
	for from := 0; from < records; from += round {
		must(b, s.db.transact(b.Context(), func(t *transaction) {
			for n := from; n < from+round; n++ {
				r := newRecord(e, n, n%(records/perUnit))
				r.Start = r.Start.Add(month/time.Duration(records)*time.Duration(n) - month)
				s.Add(r)
				if n%20 == 1 {
					t.exec("INSERT INTO glossa_feedback VALUES ($1, 'helpful', $2, 0, $3, $4)", r.ID, n/20%2, e.Digest, experiment.AppendOutcome(nil, r))
				}
			}
		}))
		s.flush()
	}
	return s
}

// reportCPU adds the time on all cores together, which other programs disturb less than they do the clock.
func reportCPU(b *testing.B) (stop func()) {
	spent := func() int64 {
		var usage syscall.Rusage
		must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	before := spent()
	return func() { b.ReportMetric(float64(spent()-before)/1e6/float64(b.N), "cpu-ms/op") }
}

// BenchmarkFiveMillionRecords takes a minute or two and 3.5 GB of disk to set up each case.
func BenchmarkFiveMillionRecords(b *testing.B) {
	for name, kind := range kinds() {
		for _, perUnit := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%d_per_unit", name, perUnit), func(b *testing.B) {
				const records = 5_000_000
				benchmarkReading(b, fillBench(b, kind(b), records, perUnit), records)
			})
		}
	}
}

func benchmarkReading(b *testing.B, s *testStore, records int) {
	b.Run("report", func(b *testing.B) {
		defer reportCPU(b)()
		for b.Loop() {
			s.wantRequests(records)
		}
		if info, err := os.Stat(s.db.Path); err == nil {
			b.ReportMetric(float64(info.Size())/float64(records), "disk-B/record")
		}
	})
	b.Run("look-up", func(b *testing.B) {
		defer reportCPU(b)()
		for n := 0; b.Loop(); n += 7919 {
			_, err := s.Record(b.Context(), idOf(n%records))
			must(b, err)
		}
	})
}

// BenchmarkWriting gives the CPU time for a thousand records, from Add to the commit.
func BenchmarkWriting(b *testing.B) {
	for name, kind := range kinds() {
		b.Run(name, func(b *testing.B) {
			p := kind(b)
			p.appear()
			s, e := running(b, p.Location)
			records := make([]*record.Record, 1000)
			for n := range records {
				records[n] = newRecord(e, n, n)
			}
			defer reportCPU(b)()
			for b.Loop() {
				for _, r := range records {
					s.Add(r)
				}
				s.flush()
			}
		})
	}
}
