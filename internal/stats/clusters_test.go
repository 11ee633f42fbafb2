package stats

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestClusteredErrorMatchesKnownValue(t *testing.T) {
	var c Clusters
	for _, unit := range [][2]float64{{9, 10}, {1, 4}, {2, 2}, {0, 3}, {5, 6}, {0, 0}} {
		c.Add(unit[0], unit[1])
	}
	e, _ := c.Estimate()
	near(t, "mean", e.Value, 0.68)
	near(t, "se", e.SE, 0.162579)
}

func TestOneUnitHasUnknownError(t *testing.T) {
	var c Clusters
	c.Add(3, 10)
	if e, ok := c.Estimate(); ok || e.Value != 0.3 {
		t.Errorf("got %v, %v", e, ok)
	}
}

func TestConstantObservationsHaveNoError(t *testing.T) {
	var c Clusters
	for m := range 1000 {
		c.Add(0.1*float64(m), float64(m))
	}
	if e, _ := c.Estimate(); e.SE != 0 {
		t.Errorf("se = %g", e.SE)
	}
}

func TestMergedSumsAgreeWithTheDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes := rapid.SliceOfN(rapid.IntRange(1, 50), 2, 40).Draw(t, "sizes")
		totals := make([]int, len(sizes))
		var halves [2]Clusters
		for g, m := range sizes {
			totals[g] = rapid.IntRange(0, m).Draw(t, "total")
			halves[g%2].Add(float64(totals[g]), float64(m))
		}
		halves[0].Merge(halves[1])
		units := float64(len(sizes))
		observations := float64(sum(sizes))
		squares := 0.0
		for g, m := range sizes {
			squares += math.Pow(float64(totals[g])-float64(sum(totals)*m)/observations, 2)
		}
		e, _ := halves[0].Estimate()
		near(t, "se", e.SE, math.Sqrt(units/(units-1)*squares)/observations)
	})
}

func TestArmsThatNeverVaryDifferOnlyByMoreThanRounding(t *testing.T) {
	constant := func(units int, value float64) (c Clusters) {
		for range units {
			c.Add(value, 1)
		}
		return c
	}
	if got := Contrast(constant(300, 0), constant(400, 1)); got.Value != 1 || math.Abs(got.SE-1.0/240) > 1e-12 {
		t.Errorf("nothing against all: got %+v", got)
	}
	a, b := constant(300, 0.1), constant(700, 0.1)
	if a.Mean() == b.Mean() || Decidable(a, b) {
		t.Errorf("means that rounding parts: got %+v", Contrast(a, b))
	}
}
