package detect

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// shuffled mixes the languages, so that the rows which one text needs are rarely in a near cache.
func shuffled(samples []sample) []sample {
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(samples), func(i, j int) {
		samples[i], samples[j] = samples[j], samples[i]
	})
	for i := range samples {
		samples[i].text = strings.Clone(samples[i].text) // the text itself is read in order, as a request is
	}
	return samples
}

func BenchmarkDetect(b *testing.B) {
	for _, kind := range []string{"sentences", "word-pairs", "single-words"} {
		b.Run(kind, func(b *testing.B) {
			samples := shuffled(languageID(b, kind))
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				Detect(samples[i%len(samples)].text)
			}
		})
	}
}

func BenchmarkScorer(b *testing.B) {
	for _, script := range []Script{Latin, Cyrillic, Han, Thai} {
		var samples []sample
		for _, s := range languageID(b, "sentences") {
			if l, _ := Parse(s.tag); l.Writes(script) {
				samples = append(samples, s)
			}
		}
		samples = shuffled(samples)
		b.Run(script.String()+"/whole", func(b *testing.B) { perLetter(b, samples, (*Scorer).Add) })
		b.Run(script.String()+"/word-by-word", func(b *testing.B) {
			perLetter(b, samples, func(s *Scorer, text string) {
				for word := range strings.SplitAfterSeq(text, " ") {
					s.Add(word)
				}
			})
		})
		b.Run(script.String()+"/margin-after-each-word", func(b *testing.B) {
			l, _ := Parse(samples[0].tag)
			perLetter(b, samples, func(s *Scorer, text string) {
				for word := range strings.SplitAfterSeq(text, " ") {
					s.Add(word)
					s.Margin(l)
				}
			})
		})
	}
}

func perLetter(b *testing.B, samples []sample, add func(*Scorer, string)) {
	var s Scorer
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		add(&s, samples[i%len(samples)].text)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(s.Letters()), "ns/letter")
}
