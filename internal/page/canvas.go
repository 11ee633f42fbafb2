package page

import (
	"html/template"
	"math"

	"golang.org/x/text/width"
)

// Sizes in pixels.
const (
	chartWidth = 880
	// narrowWidth fits a phone.
	narrowWidth = 320
	gap         = 12
	rowHeight   = 30
	axisHeight  = 28
	// letterWidth is a generous mean for the charts' 13-pixel type, since the browser's font is not known here.
	letterWidth   = 7.4
	maxLabelWidth = 280
)

// shape is one SVG element. The template knows which fields each kind uses.
type shape struct {
	Kind, Class, Text, Points string
	X, Y, X2, Y2, Opacity     float64
}

// canvas collects a chart's shapes, and the same facts as a table for those who cannot see it or want the numbers.
type canvas struct {
	Title, Note   string
	Width, Height float64
	Shapes        []shape
	Legend        []key
	Table         Table
	// Narrow is the chart for a narrow screen. Without one, the table shows there instead.
	Narrow *canvas
}

// key is an entry of a legend.
type key struct{ Name, Class string }

func (c *canvas) html() (template.HTML, error) { return part("chart", c) }

func (c *canvas) add(s shape) {
	s.X = tenths(s.X)
	s.Y = tenths(s.Y)
	s.X2 = tenths(s.X2)
	s.Y2 = tenths(s.Y2)
	c.Shapes = append(c.Shapes, s)
}

func (c *canvas) line(class string, x, y, x2, y2 float64) {
	c.add(shape{Kind: "line", Class: class, X: x, Y: y, X2: x2, Y2: y2})
}

func (c *canvas) dot(class string, x, y float64) { c.add(shape{Kind: "dot", Class: class, X: x, Y: y}) }

func (c *canvas) box(class string, x, y, width, height, opacity float64) {
	c.add(shape{Kind: "box", Class: class, X: x, Y: y, X2: width, Y2: height, Opacity: math.Round(100*opacity) / 100})
}

// text is centred on y. The classes "middle" and "end" anchor it.
func (c *canvas) text(class string, x, y float64, text string) {
	c.add(shape{Kind: "text", Class: class, X: x, Y: y, Text: text})
}

// label is text from outside: it is cut to fit, and isolated so that it keeps its own direction.
// The table has it whole.
func (c *canvas) label(class string, x, y float64, text string) {
	c.text(class, x, y, "\u2068"+shorten(text)+"\u2069")
}

// verticalGrid draws a horizontal axis's ticks from the top down to bottom, and numbers them below.
func (c *canvas) verticalGrid(a axis, bottom float64, format Format) {
	for _, tick := range a.ticks {
		c.line(gridClass(tick), a.at(tick), 0, a.at(tick), bottom)
		c.text("tick middle", a.at(tick), bottom+axisHeight/2, format.Text(tick))
	}
}

func gridClass(tick float64) string {
	if tick == 0 {
		return "zero"
	}
	return "grid"
}

func tenths(v float64) float64 { return math.Round(10*v) / 10 }

// widest returns the room that the longest of the texts needs, up to maxLabelWidth.
func widest(texts ...string) (most float64) {
	for _, text := range texts {
		total := 0.0
		for _, r := range text {
			total += runeWidth(r)
		}
		most = max(most, total)
	}
	return math.Ceil(min(most, maxLabelWidth))
}

func shorten(text string) string {
	total := 0.0
	for i, r := range text {
		total += runeWidth(r)
		if total > maxLabelWidth {
			return text[:i] + "…"
		}
	}
	return text
}

func runeWidth(r rune) float64 {
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2 * letterWidth
	}
	return letterWidth
}
