package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The usual numbers of resamples, which are sacreBLEU's.
const (
	BootstrapDraws    = 1000
	PermutationRounds = 10000
)

// tieTolerance lets a resampled difference that only rounding made smaller count as equal.
const tieTolerance = 1e-9

// Corpus compares two arms by a score that is computed from summed counts, such as chrF, BLEU or macro-F1.
// A mean of per-item scores would be a different number. The same seed gives the same result.
type Corpus struct {
	// A and B hold each item's counts in the two arms, item for item. All counts have one length.
	// Sum an item's repeats into one entry. Leave A nil to get Bootstrap's interval for B's own score.
	A, B [][]float64
	// Score turns summed counts into a score. It must not keep or change its argument.
	Score func(sum []float64) float64
}

// Bootstrap returns B's score minus A's with a percentile interval, from draws resamples of the items,
// the same for both arms. Under two items ok is false. A small alpha needs 20/alpha draws or more.
func (c Corpus) Bootstrap(draws int, alpha float64, seed uint64) (i Interval, ok bool) {
	if len(c.B) == 0 {
		return Interval{}, false
	}
	observed := c.observed()
	if len(c.B) < 2 || draws < 1 {
		return around(observed, 0), false
	}
	random, sums := rand.New(rand.NewPCG(seed, 0)), c.newSums()
	differences := make([]float64, draws)
	for d := range differences {
		differences[d] = c.difference(sums, func(int) (int, bool) { return random.IntN(len(c.B)), false })
	}
	slices.Sort(differences)
	return Interval{observed, quantile(differences, alpha/2), quantile(differences, 1-alpha/2)}, true
}

// Permutation returns the two-sided p-value for "the arms score the same", from rounds in which
// a coin swaps each item's arms. It is never below 1/(rounds+1), and is 1 if either arm is empty.
func (c Corpus) Permutation(rounds int, seed uint64) float64 {
	if len(c.A) == 0 || len(c.B) == 0 {
		return 1
	}
	random, sums := rand.NewPCG(seed, 0), c.newSums()
	observed, extreme := math.Abs(c.observed()), 0
	for range rounds {
		swapped := c.difference(sums, func(item int) (int, bool) { return item, random.Uint64()&1 == 1 })
		if math.Abs(swapped) >= observed-tieTolerance {
			extreme++
		}
	}
	return float64(1+extreme) / float64(1+rounds)
}

func (c Corpus) newSums() []float64 { return make([]float64, 2*len(c.B[0])) }

func (c Corpus) observed() float64 {
	return c.difference(c.newSums(), func(item int) (int, bool) { return item, false })
}

// difference scores one resample. For each place in it, pick names the item and whether its arms are swapped.
func (c Corpus) difference(sums []float64, pick func(place int) (item int, swap bool)) float64 {
	clear(sums)
	arms := [2][]float64{sums[:len(sums)/2], sums[len(sums)/2:]}
	for place := range c.B {
		item, swap := pick(place)
		a, b := arms[0], arms[1]
		if swap {
			a, b = b, a
		}
		AddCounts(b, c.B[item])
		if c.A != nil {
			AddCounts(a, c.A[item])
		}
	}
	if c.A == nil {
		return c.Score(arms[1])
	}
	return c.Score(arms[1]) - c.Score(arms[0])
}

// AddCounts adds counts to total in place and returns it. A nil total starts a new sum.
func AddCounts(total, counts []float64) []float64 {
	if total == nil {
		return slices.Clone(counts)
	}
	for i, count := range counts {
		total[i] += count
	}
	return total
}

// quantile interpolates between the two nearest of the sorted values.
func quantile(sorted []float64, q float64) float64 {
	whole, fraction := math.Modf(q * float64(len(sorted)-1))
	below := sorted[int(whole)]
	above := sorted[min(int(whole)+1, len(sorted)-1)]
	return below + fraction*(above-below)
}
