package stats

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// rate returns the sums for k successes among n units with one observation each.
func rate(k, n int) Clusters {
	hits, units := float64(k), float64(n)
	return Clusters{n, hits, units, hits, hits, units}
}

func gain(a, b Clusters) Estimate {
	ea, _ := a.Estimate()
	eb, _ := b.Estimate()
	return Difference(ea, eb)
}

func TestSequentialMatchesKnownValues(t *testing.T) {
	var s Sequential
	near(t, "100 λ", s.information(100), 0.158723)
	for units, want := range map[int]float64{500: 3.855055, 5000: 3.035209, 50000: 3.241723} {
		near(t, "K", s.K(units), want)
	}
	difference := gain(rate(2250, 2500), rate(2325, 2500))
	near(t, "se", difference.SE, 0.007878)
	nearInterval(t, s.Interval(difference, 5000), Interval{0.03, 0.006088, 0.053912})
	near(t, "p", s.P(difference, 5000), 0.004776)
}

func TestPEqualsAlphaAtTheEdgeOfTheInterval(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Sequential{rapid.Float64Range(1e-4, 0.5).Draw(t, "alpha"), rapid.IntRange(100, 1e6).Draw(t, "horizon")}
		units := rapid.IntRange(1, 1e8).Draw(t, "units")
		near(t, "p", s.P(Estimate{s.K(units), 1}, units), s.Alpha)
	})
}

// winnerShare runs experiments with 49 looks, and returns the share in which any look found a difference.
func winnerShare(rateB float64, interval func(Estimate, int) Interval) float64 {
	const runs, looks, step = 300, 49, 100
	random, winners := rand.New(rand.NewPCG(3, 4)), 0
	for range runs {
		var hits [2]int
		for n := 1; n <= looks*step; n++ {
			for arm, p := range [2]float64{0.9, rateB} {
				if random.Float64() < p {
					hits[arm]++
				}
			}
			if n%step != 0 {
				continue
			}
			a, b := rate(hits[0], n), rate(hits[1], n)
			if RateDecidable(a, b) && !interval(gain(a, b), 2*n).Contains(0) {
				winners++
				break
			}
		}
	}
	return float64(winners) / runs
}

func TestPeekingFoolsOnlyTheFixedInterval(t *testing.T) {
	fixed := winnerShare(0.9, func(e Estimate, _ int) Interval { return e.Interval(Alpha) })
	valid := winnerShare(0.9, Sequential{}.Interval)
	planted := winnerShare(0.93, Sequential{}.Interval)
	if fixed < 0.2 || valid > Alpha || planted < 0.95 {
		t.Errorf("false winners: fixed %v, always valid %v; planted gain found in %v", fixed, valid, planted)
	}
}

func TestThinDataIsNotDecidable(t *testing.T) {
	for name, arms := range map[string][2]Clusters{
		"few units":    {rate(50, 99), rate(50, 500)},
		"no variation": {rate(200, 200), rate(200, 200)},
		"few failures": {rate(195, 200), rate(196, 200)},
	} {
		if RateDecidable(arms[0], arms[1]) {
			t.Errorf("%s: decidable", name)
		}
	}
}
