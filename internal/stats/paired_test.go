package stats

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func sixItems() [][2]float64 {
	return [][2]float64{{.5, .75}, {.25, .5}, {1, 1}, {0, .5}, {.75, .5}, {.5, 1}}
}

func TestPairedMatchesKnownInterval(t *testing.T) {
	var p Paired
	for _, item := range sixItems() {
		p.Add(item[0], item[1])
	}
	e, _ := p.Estimate()
	near(t, "se", e.SE, 0.119315)
	i, _ := p.Interval(Alpha)
	nearInterval(t, i, Interval{0.208333, -0.098376, 0.515043})
}

func TestPairedIntervalTouchesZeroAtItsPValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p Paired
		p.Add(0, 1)
		for _, gain := range rapid.SliceOfN(rapid.IntRange(-3, 0), 1, 30).Draw(t, "gains") {
			p.Add(0, float64(gain))
		}
		i, _ := p.Interval(p.P())
		near(t, "product of the bounds", i.Low*i.High, 0)
	})
}

func TestAFewEqualGainsAreNotProof(t *testing.T) {
	var p Paired
	for _, want := range []float64{1, 0.5, 0.25} {
		p.Add(0, 1)
		near(t, "p", p.P(), want)
	}
}

func TestMcNemarMatchesKnownValues(t *testing.T) {
	for counts, want := range map[[2]int]float64{
		{15, 5}: 0.041389, {5, 15}: 0.041389, {3, 0}: 0.25, {0, 0}: 1, {4, 3}: 1, {60000, 50000}: 0,
	} {
		near(t, fmt.Sprint(counts), McNemar(counts[0], counts[1]), want)
	}
}
