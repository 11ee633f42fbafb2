package page

import (
	"math"
	"testing"
)

func TestFormats(t *testing.T) {
	signed := Fixed(1).Signed()
	for _, c := range [][2]string{
		{signed.Interval(interval(2.5, -1, 6)), "+2.5 [−1.0, +6.0]"},
		{signed.Interval(interval(0.01, -0.01, 0)), "0.0 [0.0, 0.0]"},
		{Percent(0).Interval(interval(0.5, math.NaN(), 1)), "50%"},
		{Format(nil).Text(math.Inf(1)), missing},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
