package stats

import "testing"

func TestSampleRatioMatchesKnownValues(t *testing.T) {
	for _, c := range []struct {
		units    []int
		weights  []float64
		want     Ratio
		mismatch bool
	}{
		{[]int{5000, 5200}, []float64{1, 1}, Ratio{3.921569, 0.047670}, false},
		{[]int{5000, 5400}, []float64{1, 1}, Ratio{15.384615, 0.0000877}, true},
		{[]int{5000, 2600, 2400}, []float64{.5, .25, .25}, Ratio{8, 0.018316}, false},
		{[]int{0, 0}, []float64{1, 1}, Ratio{0, 1}, false},
		{[]int{5, 5, 1}, []float64{1, 1, 0}, Ratio{}, true},
	} {
		got := SampleRatio(c.units, c.weights)
		near(t, "X", got.ChiSquared, c.want.ChiSquared)
		near(t, "p", got.P, c.want.P)
		if got.Mismatch() != c.mismatch {
			t.Errorf("%v: mismatch = %v", c.units, got.Mismatch())
		}
	}
}
