//go:build lingua

package detect

import (
	"strings"
	"testing"
	"time"

	"github.com/pemistahl/lingua-go"
)

// BenchmarkAgainstLingua runs both detectors on the same sentences, taking turns.
// It has a build tag because lingua-go links 120 MB of models and loads them into 2 GB.
func BenchmarkAgainstLingua(b *testing.B) {
	samples := shuffled(oddLines(languageID(b, "sentences")))[:2000]
	theirs := lingua.NewLanguageDetectorBuilder().FromAllLanguages().WithPreloadedLanguageModels().Build()
	isDetectedByLingua := func(s sample) bool {
		l, _ := theirs.DetectLanguageOf(s.text)
		return strings.EqualFold(l.IsoCode639_1().String(), s.tag)
	}
	var ourTime, theirTime time.Duration
	for b.Loop() {
		start := time.Now()
		b.ReportMetric(share(samples, isDetected), "glossa-%right")
		middle := time.Now()
		b.ReportMetric(share(samples, isDetectedByLingua), "lingua-%right")
		ourTime += middle.Sub(start)
		theirTime += time.Since(middle)
	}
	sentences := float64(b.N * len(samples))
	b.ReportMetric(float64(ourTime)/sentences, "glossa-ns/sentence")
	b.ReportMetric(float64(theirTime)/sentences, "lingua-ns/sentence")
	b.ReportMetric(float64(theirTime)/float64(ourTime), "times-faster")
}
