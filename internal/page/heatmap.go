package page

import (
	"html/template"
	"math"
	"slices"
)

const (
	minCellWidth = 48
	// The tint of a cell stays light enough for ordinary text to be read on it, in both colour schemes.
	minTint, maxTint = 0.05, 0.55
)

// HeatMap is a grid of numbers, each tinted by its size: scores by source and target language, or gains by
// language and task.
type HeatMap struct {
	// Title names the chart, for screen readers too. Note says how to read it.
	Title, Note string
	// Corner says what rows and columns are, such as "from \ to".
	Corner        string
	Rows, Columns []string
	// Values holds a slice for each row. A cell that is NaN or absent stays empty.
	Values [][]float64
	// Diverging tints by distance from zero, Good above it and Bad below. Otherwise the highest value is tinted most.
	Diverging bool
	Format    Format
}

// HTML draws the map and its table.
func (h HeatMap) HTML() (template.HTML, error) {
	c := canvas{Title: h.Title, Note: h.Note, Table: NewTable("", []string{h.Corner}, h.Columns...)}
	values := extentOf(slices.Concat(h.Values...))
	left := max(widest(h.Rows...), widest(h.Corner)) + 2*gap
	numberWidth := widest(h.Format.Text(values.low), h.Format.Text(values.high))
	cell := max(minCellWidth, widest(h.Columns...)+gap, numberWidth+gap)
	c.Width, c.Height = left+cell*float64(len(h.Columns)), rowHeight*float64(len(h.Rows)+1)
	c.label("tick end", left-gap, rowHeight/2, h.Corner)
	for j, name := range h.Columns {
		c.label("middle", left+(float64(j)+0.5)*cell, rowHeight/2, name)
	}
	for i, name := range h.Rows {
		top, row := rowHeight*float64(i+1), Cells(name)
		c.label("end", left-gap, top+rowHeight/2, name)
		for j := range h.Columns {
			x, value := left+float64(j)*cell, h.value(i, j)
			if finite(value) {
				class, strength := h.tint(value, values)
				c.box(class, x+1, top+1, cell-2, rowHeight-2, minTint+strength*(maxTint-minTint))
			}
			c.text("middle", x+cell/2, top+rowHeight/2, h.Format.Text(value))
			row = append(row, Cell{Text: h.Format.Text(value)})
		}
		c.Table.Rows = append(c.Table.Rows, row)
	}
	return c.html()
}

func (h HeatMap) value(row, column int) float64 {
	if row >= len(h.Values) || column >= len(h.Values[row]) {
		return math.NaN()
	}
	return h.Values[row][column]
}

func (h HeatMap) tint(value float64, all extent) (class string, strength float64) {
	sizes := extent{0, max(-all.low, all.high)}
	switch {
	case !h.Diverging:
		return "series0", all.share(value)
	case value > 0:
		return string(Good), sizes.share(value)
	case value < 0:
		return string(Bad), sizes.share(-value)
	}
	return string(Neutral), 0
}
