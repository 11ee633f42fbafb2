//go:build unix

package audit

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"
)

// BenchmarkRun audits exchanges of 2 KB in ten languages. The time of the processor holds on a busy machine too.
func BenchmarkRun(b *testing.B) {
	const exchanges = 5000
	log, cfg := benchmarkLog(b, exchanges), load(b, "", "")
	defer debug.SetGCPercent(debug.SetGCPercent(200)) // about as the command sets it
	b.SetBytes(int64(len(log)))
	start := processorTime(b)
	for b.Loop() {
		run(b, log, Options{Config: cfg})
	}
	b.ReportMetric(float64((processorTime(b)-start).Microseconds())/float64(b.N*exchanges), "cpu-µs/exchange")
	b.ReportMetric(float64(len(log))/exchanges, "B/exchange")
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func benchmarkLog(b *testing.B, exchanges int) string {
	type sentences struct {
		Space                    string
		User, Questions, Answers []string
	}
	paths, _ := filepath.Glob("../../../internal/bench/sentences/*.yaml")
	languages := make([]sentences, len(paths))
	for i, path := range paths {
		content, err := os.ReadFile(path)
		must(b, err)
		must(b, yaml.Unmarshal(content, &languages[i]))
	}
	random := rand.New(rand.NewPCG(1, 1))
	var log strings.Builder
	for i := range exchanges {
		l := languages[i%len(languages)]
		write := func(from []string, bytes int) (text string) {
			for len(text) < bytes {
				text += strings.ReplaceAll(from[random.IntN(len(from))], "#", fmt.Sprint(random.IntN(900))) + l.Space
			}
			return text
		}
		log.WriteString(line("m", write(l.User, 750)+write(l.Questions, 1), write(l.Answers, 1000)))
	}
	return log.String()
}
