package stats

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// near compares with a published value, which is rounded to six decimals.
func near(t rapid.TB, name string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-6) {
		t.Errorf("%s = %.8f, want %.8f", name, got, want)
	}
}

func nearInterval(t rapid.TB, got, want Interval) {
	t.Helper()
	near(t, "value", got.Value, want.Value)
	near(t, "low", got.Low, want.Low)
	near(t, "high", got.High, want.High)
}

func TestWilsonMatchesKnownIntervals(t *testing.T) {
	nearInterval(t, Wilson(0, 20, Alpha), Interval{0, 0, 0.161125})
	nearInterval(t, Wilson(81, 263, Alpha), Interval{81.0 / 263, 0.255289, 0.366210})
	nearInterval(t, Wilson(95, 100, Alpha), Interval{0.95, 0.888250, 0.978456})
	nearInterval(t, Wilson(0, 0, Alpha), Interval{0, 0, 1})
}

func TestWilsonHoldsTheRateAndMirrors(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 1e7).Draw(t, "n")
		k := rapid.IntRange(0, n).Draw(t, "k")
		i := Wilson(k, n, Alpha)
		if !i.Contains(i.Value) || i.Low < 0 || i.High > 1 {
			t.Fatalf("got %v", i)
		}
		near(t, "mirrored bound", Wilson(n-k, n, Alpha).High, 1-i.Low)
	})
}

func TestNegativeScaleKeepsBoundsInOrder(t *testing.T) {
	nearInterval(t, Estimate{2, 1}.Interval(Alpha).Scale(-1), Interval{-2, -3.959964, -0.040036})
}

func TestEntropyIsInNats(t *testing.T) {
	near(t, "shares", Entropy([]float64{0.8, 0.2}), 0.500402)
	near(t, "bits", Entropy([]int{8, 0, 2})/math.Ln2, 0.721928)
	near(t, "nothing", Entropy([]int{}), 0)
}
