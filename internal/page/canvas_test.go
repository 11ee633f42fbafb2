package page

import (
	"regexp"
	"strconv"
	"testing"
	"time"
)

// number returns the first number that follows pattern.
func number(t *testing.T, html, pattern string) float64 {
	t.Helper()
	match := regexp.MustCompile(pattern + `([\d.]+)`).FindStringSubmatch(html)
	if match == nil {
		t.Fatalf("no %s in:\n%s", pattern, html)
	}
	value, _ := strconv.ParseFloat(match[1], 64)
	return value
}

func TestForestPutsALossLeftOfZero(t *testing.T) {
	html := draw(t, Forest{Rows: []ForestRow{{Interval: interval(-2, -3, 1)}}})
	low, dot := number(t, html, `"whisker " x1="`), number(t, html, `cx="`)
	zero := number(t, html, `"zero" x1="`)
	high := number(t, html, `"whisker "[^>]* x2="`)
	if low >= dot || dot >= zero || zero >= high {
		t.Errorf("low %v, dot %v, zero %v, high %v", low, dot, zero, high)
	}
}

func TestBandPutsAGainAboveZero(t *testing.T) {
	html := draw(t, Band{Series: []Series{{Points: []Point{{time.Unix(0, 0), interval(2, -1, 3)}}}}})
	dot := number(t, html, `cy="`)
	zero := number(t, html, `"zero"[^>]* y1="`)
	if dot >= zero {
		t.Errorf("dot at %v, zero at %v", dot, zero)
	}
}

func TestBarsAreProportional(t *testing.T) {
	html := draw(t, Bars{Rows: []BarPair{{"", 90, 30}}})
	ratio := number(t, html, `"before" x[^>]* width="`) / number(t, html, `"series0" x[^>]* width="`)
	if ratio < 2.99 || ratio > 3.01 {
		t.Errorf("ratio = %v, want 3", ratio)
	}
}

func TestHeatMapTintsByDistanceFromZero(t *testing.T) {
	html := draw(t,
		HeatMap{Rows: []string{"r"}, Columns: []string{"a", "b"}, Values: [][]float64{{-4, 2}}, Diverging: true})
	loss := number(t, html, `"bad"[^>]*opacity="`)
	gain := number(t, html, `"good"[^>]*opacity="`)
	if loss != maxTint || gain != 0.3 {
		t.Errorf("tints %v and %v", loss, gain)
	}
}
