package stats

import (
	"testing"

	"pgregory.net/rapid"
)

func TestHolmMatchesKnownValues(t *testing.T) {
	got := Holm([]float64{0.01, 0.04, 0.03, 0.005})
	for i, want := range []float64{0.03, 0.06, 0.06, 0.02} {
		near(t, "p", got[i], want)
	}
}

func TestHolmKeepsOrderAndStaysUnderBonferroni(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SliceOf(rapid.Float64Range(0, 1)).Draw(t, "p")
		got := Holm(p)
		for i := range p {
			inBounds := p[i] <= got[i] && got[i] <= min(1, p[i]*float64(len(p)))
			if !inBounds || p[i] <= p[0] && got[i] > got[0] {
				t.Fatalf("got %v", got)
			}
		}
	})
}
