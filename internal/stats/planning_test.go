package stats

import "testing"

func TestPlanningMatchesKnownSizes(t *testing.T) {
	if units, _ := unitsFor(Z(Alpha), 0.9*0.1+0.93*0.07, 0.03); units != 1353 {
		t.Errorf("one look needs %d units, want 1353", units)
	}
	units, _ := Sequential{}.UnitsPerArm(0.03, 0.9*0.1+0.93*0.07)
	if cost := float64(units) / 1353; cost < 1.85 || cost > 1.95 {
		t.Errorf("peeking costs %.2f times the units, want about 1.9", cost)
	}
}

func TestNoEffectHasNoPlan(t *testing.T) {
	if units, ok := (Sequential{}).UnitsPerArm(0, 0.5); ok {
		t.Errorf("planned %d units", units)
	}
}
