package page

import (
	"html/template"
	"slices"
)

// Tone colours a mark or a word, and is its CSS class. Always say in words what the colour means.
type Tone string

// The tones. Neutral is the zero value.
const (
	Neutral Tone = ""
	Good    Tone = "good"
	Bad     Tone = "bad"
	Warning Tone = "warning"
)

// Badge is a short verdict, such as "helps".
type Badge struct {
	Text string
	Tone Tone
}

// HTML draws the badge.
func (b Badge) HTML() (template.HTML, error) { return part("badge", b) }

// Cell is one entry of a Table. Its direction follows its text.
type Cell struct {
	Text string
	Tone Tone
}

// Cells returns plain cells.
func Cells(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

// Column heads a column of a Table.
type Column struct {
	Name string
	// Numeric aligns the column to the right.
	Numeric bool
}

// Table is a table whose first cell in each row is that row's heading.
// No row may have more cells than there are columns.
type Table struct {
	Caption string
	Columns []Column
	Rows    [][]Cell
}

// HTML draws the table.
func (t Table) HTML() (template.HTML, error) { return part("table", t) }

// NewTable returns an empty table with columns of text, and then columns of numbers.
func NewTable(caption string, texts []string, numbers ...string) Table {
	table := Table{Caption: caption}
	for i, name := range slices.Concat(texts, numbers) {
		table.Columns = append(table.Columns, Column{name, i >= len(texts)})
	}
	return table
}

// Add adds a row of plain cells, and returns it.
func (t *Table) Add(texts ...string) []Cell {
	t.Rows = append(t.Rows, Cells(texts...))
	return t.Rows[len(t.Rows)-1]
}
