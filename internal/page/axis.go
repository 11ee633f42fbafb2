package page

import "math"

// targetTicks is about how many steps an axis has.
const targetTicks = 5

// extent is the range of some values.
type extent struct{ low, high float64 }

// extentOf returns the range of the finite values, or zero if there are none.
func extentOf(values []float64) extent {
	e := extent{math.Inf(1), math.Inf(-1)}
	for _, v := range values {
		if finite(v) {
			e = extent{min(e.low, v), max(e.high, v)}
		}
	}
	if e.low > e.high {
		return extent{}
	}
	return e
}

// share returns where v lies, from 0 to 1. In a range of one value that is the middle.
func (e extent) share(v float64) float64 {
	share := (v - e.low) / (e.high - e.low)
	if math.IsNaN(share) {
		return 0.5
	}
	return min(1, max(0, share))
}

// axis maps values to a stretch of the picture.
type axis struct {
	extent
	from, to float64
	ticks    []float64
}

// newAxis spans zero and the values, between round numbers.
func newAxis(values []float64, from, to float64) axis {
	e := extentOf(append(values, 0))
	step := roundStep((e.high - e.low) / targetTicks)
	if !finite(step) || step == 0 {
		e, step = extent{0, 1}, 1
	}
	first, last := math.Floor(e.low/step), math.Ceil(e.high/step)
	a := axis{extent: extent{first * step, last * step}, from: from, to: to}
	for i := first; i <= last; i++ {
		a.ticks = append(a.ticks, i*step)
	}
	return a
}

func (a axis) at(v float64) float64 { return a.from + a.share(v)*(a.to-a.from) }

// roundStep returns the least of 1, 2 or 5 times a power of ten that reaches rough.
func roundStep(rough float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= rough {
			return multiple * power
		}
	}
	return 10 * power
}
