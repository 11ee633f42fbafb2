package proxycmd

import "testing"

func TestASmallHeapGrowsByAFixedAmountAndALargeOneByAQuarter(t *testing.T) {
	for live, want := range map[uint64]int{0: 600, 12 << 20: 400, 48 << 20: 100, 1 << 30: 25} {
		if got := growthPercent(live); got != want {
			t.Errorf("with %d bytes live: %d%%, want %d%%", live, got, want)
		}
	}
}
