package stats

import (
	"strconv"
	"testing"
)

func TestUniformMatchesKnownValues(t *testing.T) {
	for unit, want := range map[string]float64{"user-1": 0.204635, "user-2": 0.637706, "ผู้ใช้": 0.910519} {
		near(t, unit, Uniform("arm", "exp1", unit), want)
	}
	near(t, "enrol", Uniform("enrol", "exp1", "user-1"), 0.731977)
	if Enrolled("exp1", "user-1", 0.73) || !Enrolled("exp1", "user-1", 0.74) {
		t.Error("user-1 should enrol between the shares 0.73 and 0.74")
	}
	a := Arm("exp1", "user-1", []float64{1, 1})
	b := Arm("exp1", "user-2", []float64{1, 1})
	if a != 0 || b != 1 {
		t.Errorf("arms = %d and %d, want 0 and 1", a, b)
	}
}

func TestEnrolledUnitsFollowTheWeights(t *testing.T) {
	weights, units := []float64{0, 2, 1, 0, 1, 0}, make([]int, 6)
	for i := range 20000 {
		if unit := strconv.Itoa(i); Enrolled("exp1", unit, 0.3) {
			units[Arm("exp1", unit, weights)]++
		}
	}
	if SampleRatio(units, weights).Mismatch() || !Wilson(sum(units), 20000, MismatchP).Contains(0.3) {
		t.Errorf("units = %v", units)
	}
}

func TestAssignmentDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Arm("exp1", "user-1", []float64{1, 1}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
