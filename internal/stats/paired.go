package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Paired compares two arms on the same items with Student's t, in constant memory. The zero value is empty.
type Paired struct {
	differences Clusters
}

// Add counts one item with its score in each arm. Average an item's repeats first.
func (p *Paired) Add(a, b float64) { p.differences.Add(b-a, 1) }

// N returns the number of items.
func (p Paired) N() int { return p.differences.Units }

// Estimate returns the mean of b minus a with its standard error. Under two items ok is false.
func (p Paired) Estimate() (e Estimate, ok bool) { return p.differences.Estimate() }

// Interval returns the t interval for the mean of b minus a. Under two items ok is false.
func (p Paired) Interval(alpha float64) (i Interval, ok bool) {
	e, ok := p.Estimate()
	if !ok {
		return around(e.Value, 0), false
	}
	freedom := float64(p.N() - 1)
	x := mathext.InvRegIncBeta(freedom/2, 0.5, alpha)
	return around(e.Value, math.Sqrt(freedom*(1-x)/x)*e.SE), true
}

// Unseen returns the share of unlike items that a sample of this size could miss altogether.
// It is the least radius for an interval whose items hardly vary.
func (p Paired) Unseen(alpha float64) float64 { return 1 - math.Pow(alpha, 1/float64(p.N())) }

// P returns the two-sided p-value for "the arms score the same", and 1 under two items.
// Where every item differs by the same amount t is undefined, and the exact sign test answers instead:
// three wins out of three are not proof.
func (p Paired) P() float64 {
	e, ok := p.Estimate()
	switch {
	case !ok || e.Value == 0:
		return 1
	case e.SE == 0:
		return McNemar(p.N(), 0)
	}
	t, freedom := e.Value/e.SE, float64(p.N()-1)
	return mathext.RegIncBeta(freedom/2, 0.5, freedom/(freedom+t*t))
}

// McNemar returns the exact two-sided p-value for pass-or-fail items with one try in each arm,
// given how many passed only in B and how many only in A.
func McNemar(onlyB, onlyA int) float64 {
	if onlyB == onlyA {
		return 1
	}
	fewer, more := float64(min(onlyB, onlyA)), float64(max(onlyB, onlyA))
	return min(1, 2*mathext.RegIncBeta(more, fewer+1, 0.5))
}
