package page

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"glossa/internal/stats"
)

const (
	bandHeight = 280
	// seriesColours is how many colours the style sheet has for series.
	seriesColours = 4
)

// Band plots estimates over time, each with its interval as a shaded band, against a line at zero. Times show in UTC.
type Band struct {
	// Title names the chart, for screen readers too. Note says how to read it.
	Title, Note string
	Series      []Series
	Format      Format
}

// Series is one line of a Band, such as one arm against the control. Points are in order of time.
type Series struct {
	Name   string
	Points []Point
}

// Point is an estimate as it stood at some time. One that is not wholly finite shows in the table only.
type Point struct {
	Time     time.Time
	Interval stats.Interval
}

func (p Point) seconds() float64 { return float64(p.Time.Unix()) }
func (p Point) hidden() bool     { return !bounded(p.Interval) || !finite(p.Interval.Value) }

// HTML draws the plot and its table.
func (b Band) HTML() (template.HTML, error) {
	c := b.draw(chartWidth)
	c.Table = b.table()
	c.Narrow = b.draw(narrowWidth)
	return c.html()
}

func (b Band) draw(width float64) *canvas {
	c := &canvas{Title: b.Title, Note: b.Note, Width: width, Height: bandHeight}
	x, y := b.axes(width)
	for _, tick := range y.ticks {
		c.line(gridClass(tick), x.from, y.at(tick), x.to, y.at(tick))
		c.text("tick end", x.from-gap, y.at(tick), b.Format.Text(tick))
	}
	drawTimes(c, x)
	for i, series := range b.Series {
		class := fmt.Sprint("series", i%seriesColours)
		c.Legend = append(c.Legend, key{series.Name, class})
		drawBand(c, class, slices.DeleteFunc(slices.Clone(series.Points), Point.hidden), x, y)
	}
	return c
}

func (b Band) axes(width float64) (x, y axis) {
	var times, values []float64
	for _, series := range b.Series {
		for _, p := range series.Points {
			times = append(times, p.seconds())
			values = append(values, p.Interval.Low, p.Interval.High)
		}
	}
	y = newAxis(values, bandHeight-axisHeight, gap)
	left := widest(b.Format.Text(y.low), b.Format.Text(y.high)) + 2*gap
	return axis{extent: extentOf(times), from: left, to: width - gap}, y
}

// drawTimes names the start, the end and, with room, the middle; or the one time that there is.
func drawTimes(c *canvas, x axis) {
	const layout = "2 Jan 15:04"
	name := func(class string, seconds float64) {
		c.text(class, x.at(seconds), bandHeight-gap, time.Unix(int64(seconds), 0).UTC().Format(layout)+" UTC")
	}
	if x.low == x.high || c.Width > narrowWidth {
		name("tick middle", (x.low+x.high)/2)
	}
	if x.low < x.high {
		name("tick", x.low)
		name("tick end", x.high)
	}
}

func drawBand(c *canvas, class string, points []Point, x, y axis) {
	if len(points) == 0 {
		return
	}
	var lows, values, highs []string
	for _, p := range points {
		at := func(v float64) string { return fmt.Sprintf("%.1f,%.1f", x.at(p.seconds()), y.at(v)) }
		lows = append(lows, at(p.Interval.Low))
		values = append(values, at(p.Interval.Value))
		highs = append(highs, at(p.Interval.High))
	}
	slices.Reverse(lows)
	c.add(shape{Kind: "path", Class: "area " + class, Points: strings.Join(append(highs, lows...), " ")})
	c.add(shape{Kind: "path", Class: "trend " + class, Points: strings.Join(values, " ")})
	last := points[len(points)-1]
	now := x.at(last.seconds())
	c.line("whisker "+class, now, y.at(last.Interval.Low), now, y.at(last.Interval.High))
	c.dot(class, now, y.at(last.Interval.Value))
}

func (b Band) table() Table {
	table := NewTable("", []string{"Name"}, "Time (UTC)", "Estimate and interval")
	for _, series := range b.Series {
		for _, p := range series.Points {
			table.Add(series.Name, p.Time.UTC().Format(time.DateTime), b.Format.Interval(p.Interval))
		}
	}
	return table
}
