package bench

import "testing"

func TestRatioIsTheMedianOfEachRoundsOwn(t *testing.T) {
	// The ratio of the medians would be 1.5.
	if got := figure(ratios([]float64{20, 30, 200}, []float64{10, 20, 100})); got != "2.00" {
		t.Errorf("got %s, want 2.00", got)
	}
}
