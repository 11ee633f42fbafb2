// Package stats holds the statistics of evals and live experiments.
//
// Always analyse the unit that was randomised: the item in an eval, the user or conversation in production.
// Repeats, retries and translations of one item are not new units.
//
//	One rate, one observation a unit       Wilson
//	Several observations a unit            Clusters
//	Two arms on the same items             Paired; McNemar for pass or fail with one try
//	Corpus scores (chrF, BLEU, macro-F1)   Corpus
//	Two live arms, read at any time        Difference, then Sequential
//	Many comparisons                       Holm
//
// Every alpha is two-sided. Results are finite, so that they encode as JSON: where the data cannot bound
// a quantity, a second result says so.
package stats

import "math"

// Alpha is the default rate of false alarms. Intervals that must hold together use Alpha divided by their number.
const Alpha = 0.05

// Z returns the normal quantile that leaves alpha in the two tails together: 1.959964 for Alpha.
func Z(alpha float64) float64 { return math.Sqrt2 * math.Erfcinv(alpha) }

// Interval is an estimate with its confidence bounds.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func around(value, radius float64) Interval { return Interval{value, value - radius, value + radius} }

// Contains reports whether x lies within the bounds.
func (i Interval) Contains(x float64) bool { return i.Low <= x && x <= i.High }

// Scale multiplies the interval by factor: by 100 for points, or by -1 where less is better.
func (i Interval) Scale(factor float64) Interval {
	low, high := i.Low*factor, i.High*factor
	return Interval{i.Value * factor, min(low, high), max(low, high)}
}

// Estimate is an approximately normal value with its standard error.
type Estimate struct {
	Value float64 `json:"value"`
	SE    float64 `json:"se"`
}

// Difference returns b minus a, for two arms that share no unit.
func Difference(a, b Estimate) Estimate { return Estimate{b.Value - a.Value, math.Hypot(a.SE, b.SE)} }

// Interval returns the normal interval, which holds for one look at a sample whose size was fixed beforehand.
// Use Sequential for results that are watched as they grow.
func (e Estimate) Interval(alpha float64) Interval { return around(e.Value, Z(alpha)*e.SE) }

// Wilson returns the Wilson interval for k successes among n independent units. With no units it spans 0 to 1.
func Wilson(k, n int, alpha float64) Interval {
	if n <= 0 {
		return Interval{High: 1}
	}
	z, hits, units := Z(alpha), float64(k), float64(n)
	rate := hits / units
	centre := (hits + z*z/2) / (units + z*z)
	radius := z * math.Sqrt(hits*(1-rate)+z*z/4) / (units + z*z)
	return Interval{rate, max(0, min(rate, centre-radius)), min(1, max(rate, centre+radius))}
}

// Entropy returns the entropy, in nats, of the distribution that the counts or shares describe.
func Entropy[N int | float64](counts []N) float64 {
	total, entropy := float64(sum(counts)), 0.0
	for _, count := range counts {
		if count > 0 {
			entropy += float64(count) / total * math.Log(total/float64(count))
		}
	}
	return entropy
}

func sum[N int | float64](values []N) (total N) {
	for _, v := range values {
		total += v
	}
	return total
}
