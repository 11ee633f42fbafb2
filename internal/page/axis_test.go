package page

import (
	"slices"
	"testing"
)

func TestAxisSpansZeroAndTheValuesInRoundSteps(t *testing.T) {
	for _, c := range [][2][]float64{
		{{-7.5, 9.3}, {-10, -5, 0, 5, 10}},
		{{61, 88}, {0, 20, 40, 60, 80, 100}},
		{{-3}, {-3, -2, -1, 0}},
		{nil, {0, 1}},
	} {
		if got := newAxis(c[0], 0, 100).ticks; !slices.Equal(got, c[1]) {
			t.Errorf("%v: ticks %v, want %v", c[0], got, c[1])
		}
	}
}
