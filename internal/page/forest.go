package page

import (
	"html/template"

	"glossa/internal/stats"
)

// Forest plots one interval a row against a line at zero: the effects of policies, or of one policy by language.
type Forest struct {
	// Title names the chart, for screen readers too. Note says how to read it.
	Title, Note string
	Rows        []ForestRow
	Format      Format
}

// ForestRow is one estimate. With NaN bounds only its value is drawn.
type ForestRow struct {
	Label    string
	Interval stats.Interval
	// Verdict says in a word what Tone says in colour.
	Verdict string
	Tone    Tone
}

// HTML draws the plot and its table.
func (f Forest) HTML() (template.HTML, error) {
	bottom := float64(len(f.Rows)) * rowHeight
	c := canvas{Title: f.Title, Note: f.Note, Width: chartWidth, Height: bottom + axisHeight, Table: f.table()}
	var labelWidth, numberWidth, verdictWidth float64
	var values []float64
	for _, row := range f.Rows {
		labelWidth = max(labelWidth, widest(row.Label))
		verdictWidth = max(verdictWidth, widest(row.Verdict))
		numberWidth = max(numberWidth, widest(f.Format.Interval(row.Interval)))
		values = append(values, row.Interval.Value, row.Interval.Low, row.Interval.High)
	}
	const minPlotWidth = 280
	left, margin := labelWidth+3*gap, numberWidth+verdictWidth+4*gap
	c.Width = max(c.Width, left+minPlotWidth+margin)
	x := newAxis(values, left, c.Width-margin)
	c.verticalGrid(x, bottom, f.Format)
	for i, row := range f.Rows {
		y := (float64(i) + 0.5) * rowHeight
		c.label("end", labelWidth+gap, y, row.Label)
		row.drawMark(&c, x, y)
		c.text("end", x.to+gap+numberWidth, y, f.Format.Interval(row.Interval))
		c.label("verdict "+string(row.Tone), x.to+3*gap+numberWidth, y, row.Verdict)
	}
	return c.html()
}

func (r ForestRow) drawMark(c *canvas, x axis, y float64) {
	if bounded(r.Interval) {
		c.line("whisker "+string(r.Tone), x.at(r.Interval.Low), y, x.at(r.Interval.High), y)
	}
	if finite(r.Interval.Value) {
		c.dot(string(r.Tone), x.at(r.Interval.Value), y)
	}
}

func (f Forest) table() Table {
	table := NewTable("", []string{"Name"}, "Estimate and interval")
	table.Columns = append(table.Columns, Column{Name: "Verdict"})
	for _, row := range f.Rows {
		cells := Cells(row.Label, f.Format.Interval(row.Interval))
		table.Rows = append(table.Rows, append(cells, Cell{Text: row.Verdict, Tone: row.Tone}))
	}
	return table
}
