package page

import (
	"cmp"
	"html/template"
	"math"
)

const (
	barHeight  = 14
	pairHeight = 2*barHeight + 14
)

// Bars shows two bars a row, from zero: a rate before and after Glossa, by language.
type Bars struct {
	// Title names the chart, for screen readers too. Note says how to read it.
	Title, Note string
	// Before and After name the upper and the lower bar, if those words do not.
	Before, After string
	Rows          []BarPair
	Format        Format
}

// BarPair is one row of Bars.
type BarPair struct {
	Label         string
	Before, After float64
}

// HTML draws the bars and their table.
func (b Bars) HTML() (template.HTML, error) {
	before := key{cmp.Or(b.Before, "Before"), "before"}
	after := key{cmp.Or(b.After, "After"), "series0"}
	bottom := float64(len(b.Rows)) * pairHeight
	c := canvas{
		Title: b.Title, Note: b.Note, Width: chartWidth, Height: bottom + axisHeight, Legend: []key{before, after},
	}
	c.Table = NewTable("", []string{"Name"}, before.Name, after.Name)
	var labelWidth, numberWidth float64
	var values []float64
	for _, row := range b.Rows {
		first, second := b.Format.Text(row.Before), b.Format.Text(row.After)
		labelWidth = max(labelWidth, widest(row.Label))
		numberWidth = max(numberWidth, widest(first, second))
		values = append(values, row.Before, row.After)
		c.Table.Add(row.Label, first, second)
	}
	x := newAxis(values, labelWidth+3*gap, chartWidth-numberWidth-2*gap)
	c.verticalGrid(x, bottom, b.Format)
	for i, row := range b.Rows {
		middle := (float64(i) + 0.5) * pairHeight
		c.label("end", labelWidth+gap, middle, row.Label)
		b.drawBar(&c, before.Class, x, middle-barHeight-1, row.Before)
		b.drawBar(&c, after.Class, x, middle+1, row.After)
	}
	return c.html()
}

func (b Bars) drawBar(c *canvas, class string, x axis, top, value float64) {
	zero, tip := x.at(0), x.at(0)
	if finite(value) {
		tip = x.at(value)
	}
	c.box(class, min(zero, tip), top, math.Abs(tip-zero), barHeight, 1)
	c.text("", max(zero, tip)+gap/2, top+barHeight/2, b.Format.Text(value))
}
