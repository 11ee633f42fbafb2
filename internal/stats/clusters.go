package stats

import "math"

// roundingShare is the part of a sum of squares that rounding can leave behind when nothing varies.
const roundingShare = 1e-12

// Clusters holds the running sums for a mean over units that each give several observations.
// A unit has the total y over its m observations. The fields are plain sums, so a database can compute them.
// The zero value is empty.
type Clusters struct {
	Units int     `json:"units"`
	Y     float64 `json:"y"`  // Σ y
	M     float64 `json:"m"`  // Σ m
	YY    float64 `json:"yy"` // Σ y²
	YM    float64 `json:"ym"` // Σ y·m
	MM    float64 `json:"mm"` // Σ m²
}

// Add counts one unit with the total y over m observations. Call it once for each unit.
// A unit with neither is ignored. One with a total alone counts, as the cost of a failure does in a cost per answer.
func (c *Clusters) Add(y, m float64) {
	if m > 0 || y != 0 {
		c.Merge(Clusters{1, y, m, y * y, y * m, m * m})
	}
}

// Merge adds the sums of other units.
func (c *Clusters) Merge(other Clusters) {
	c.Units += other.Units
	c.Y += other.Y
	c.M += other.M
	c.YY += other.YY
	c.YM += other.YM
	c.MM += other.MM
}

// Mean returns the mean of all observations, or 0 if there are none.
func (c Clusters) Mean() float64 {
	if c.M == 0 {
		return 0
	}
	return c.Y / c.M
}

// Estimate returns the mean with its clustered standard error. Under two units, or with no observation,
// the error is unknown and ok is false.
func (c Clusters) Estimate() (e Estimate, ok bool) {
	mean, units := c.Mean(), float64(c.Units)
	if c.Units < 2 || c.M == 0 {
		return Estimate{Value: mean}, false
	}
	squares := c.YY - 2*mean*c.YM + mean*mean*c.MM
	if squares <= roundingShare*c.YY {
		squares = 0
	}
	return Estimate{mean, math.Sqrt(units/(units-1)*squares) / c.M}, true
}

// Contrast returns b's mean minus a's, for two arms that share no unit. Where the arms differ and neither
// varies, as with 0% against 100%, the error is what it would be if one unit of each had the other's value.
func Contrast(a, b Clusters) Estimate {
	ea, okA := a.Estimate()
	eb, okB := b.Estimate()
	d := Difference(ea, eb)
	if differ := d.Value*d.Value > roundingShare*math.Abs(ea.Value*eb.Value); okA && okB && d.SE == 0 && differ {
		d.SE = math.Abs(d.Value) * math.Hypot(1/float64(a.Units), 1/float64(b.Units))
	}
	return d
}
