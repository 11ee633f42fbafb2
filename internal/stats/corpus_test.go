package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func meanCorpus(items [][2]float64) Corpus {
	c := Corpus{Score: func(sum []float64) float64 { return sum[0] / sum[1] }}
	for _, item := range items {
		c.A = append(c.A, []float64{item[0], 1})
		c.B = append(c.B, []float64{item[1], 1})
	}
	return c
}

func TestIdenticalArmsShowNoDifference(t *testing.T) {
	c := meanCorpus(sixItems())
	c.A = c.B
	near(t, "p", c.Permutation(PermutationRounds, 1), 1)
	i, _ := c.Bootstrap(BootstrapDraws, Alpha, 1)
	nearInterval(t, i, Interval{})
}

func TestPermutationApproachesTheShareOfAllSwaps(t *testing.T) {
	if p := meanCorpus(sixItems()).Permutation(PermutationRounds, 1); math.Abs(p-0.25) > 0.015 {
		t.Errorf("p = %v, want about 16/64", p)
	}
}

func TestBootstrapOfAMeanAgreesWithPairedT(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var items [][2]float64
	var paired Paired
	for range 300 {
		a := 10 * random.Float64()
		b := a + random.NormFloat64()
		items = append(items, [2]float64{a, b})
		paired.Add(a, b)
	}
	want, _ := paired.Interval(Alpha)
	got, _ := meanCorpus(items).Bootstrap(BootstrapDraws, Alpha, 7)
	if math.Abs(got.Low-want.Low) > 0.02 || math.Abs(got.High-want.High) > 0.02 {
		t.Errorf("bootstrap %v, t %v", got, want)
	}
	again, _ := meanCorpus(items).Bootstrap(BootstrapDraws, Alpha, 7)
	other, _ := meanCorpus(items).Bootstrap(BootstrapDraws, Alpha, 8)
	if again != got || other == got {
		t.Errorf("the seed should decide the result: %v, %v, %v", got, again, other)
	}
}

func TestBootstrapOfOneArmBoundsItsScore(t *testing.T) {
	c := meanCorpus(sixItems())
	c.A = nil
	i, ok := c.Bootstrap(BootstrapDraws, Alpha, 1)
	near(t, "score", i.Value, 4.25/6)
	if !ok || i.Low < 0.5 || i.High > 1 || i.Low == i.High {
		t.Errorf("got %v, %v", i, ok)
	}
}

func TestTooFewItemsGiveNoEvidence(t *testing.T) {
	for n := range 2 {
		c := meanCorpus(sixItems()[:n])
		if _, ok := c.Bootstrap(10, Alpha, 1); ok || c.Permutation(10, 1) != 1 {
			t.Errorf("%d items gave a result", n)
		}
	}
}
