package evalsuite

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
)

// manyItems returns the options of a run on so many distinct items, against a model that answers at once.
func manyItems(b *testing.B, count int) Options {
	o := german(b, serveModel(b, func(standin.Request) (string, error) { return "gut", nil }), dataset.Classify)
	o.Data.Own = []string{filepath.Join(b.TempDir(), "items.jsonl")}
	o.Concurrency = 16
	o.Settings.Prompts = []string{suite.Target}
	file, err := os.Create(o.Data.Own[0])
	check(b, err)
	defer file.Close()
	rows := bufio.NewWriter(file)
	for i := range count {
		fmt.Fprintf(rows, `{"language":"de","label":"positive","text":"Bestellung %d kam schnell an und funktioniert einwandfrei."}`+"\n", i)
	}
	check(b, rows.Flush())
	return o
}

// BenchmarkAsk measures a run without its scoring: reading, the proxy, the recording, the model server and the samples.
func BenchmarkAsk(b *testing.B) {
	for name, sets := range map[string][]string{
		"bypass": {suite.Bypass}, "bypass+default": {suite.Default}, "every set": nil,
	} {
		b.Run(name, func(b *testing.B) {
			o := manyItems(b, b.N)
			o.Sets = sets
			runner, err := Prepare(b.Context(), o)
			check(b, err)
			defer runner.Close()
			b.ResetTimer()
			check(b, samples.Write(io.Discard, runner.Run, runner.Entries(b.Context(), nil)))
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "items/s")
			b.ReportMetric(float64(runner.Tally().Requests)/b.Elapsed().Seconds(), "requests/s")
		})
	}
}

// BenchmarkMemory gives the live heap of a whole run, scoring included, after a tenth of the items and
// after the last. Set the number of items with -benchtime, as in 500000x.
func BenchmarkMemory(b *testing.B) {
	o := manyItems(b, b.N)
	o.Sets = []string{suite.Only("labels")}
	runner, err := Prepare(b.Context(), o)
	check(b, err)
	defer runner.Close()
	var done atomic.Int64
	_, err = runner.Finish(b.Context(), func() {
		if unit, ok := map[int]string{b.N / 10: "MB-at-a-tenth", b.N: "MB-at-the-end"}[int(done.Add(1))]; ok {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, unit)
		}
	})
	check(b, err)
}
