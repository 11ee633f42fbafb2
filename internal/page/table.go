package page

import "html/template"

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
	// Lang is the text's language, which picks the right shapes for Chinese and Japanese characters.
	Lang string
	Tone Tone
	// URL makes the text a link.
	URL string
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

// numbersTable starts a chart's table: one column of labels, then columns of numbers.
func numbersTable(labels string, numbers ...string) Table {
	table := Table{Columns: []Column{{Name: labels}}}
	for _, name := range numbers {
		table.Columns = append(table.Columns, Column{name, true})
	}
	return table
}
