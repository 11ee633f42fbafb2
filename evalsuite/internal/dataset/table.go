package dataset

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"glossa/internal/input"
)

// headerWindow is how far into a file its header may stand, below any title.
const headerWindow = 16 << 10

// columns returns the usual names of a header's cells.
func (s schema) columns(header []string) (columns []string) {
	for _, cell := range header {
		columns = append(columns, s.column(cell))
	}
	return columns
}

// isHeader reports whether the cells name every required column.
func (s schema) isHeader(cells []string) bool {
	columns := s.columns(cells)
	return !slices.ContainsFunc(s.required, func(column string) bool { return !slices.Contains(columns, column) })
}

func (s schema) readTable(name string, text io.Reader, start []byte, visit func(record) error) error {
	table, found := input.FindTable(start, s.isHeader)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	switch {
	case !found && bytes.ContainsRune(firstLine, 0):
		return at(name, 1, input.ErrEncoding)
	case !found:
		return at(name, 1,
			fmt.Errorf("found no header with the columns %q, and no JSON object on the first line", s.required))
	}
	table.LazyQuotes = table.Separator == '\t' // such files are seldom quoted
	columns := s.columns(table.Header)
	return eachRow(name, table, text, func(cells []string) error { return visit(rowRecord(columns, cells)) })
}

func rowRecord(columns, cells []string) record {
	r := record{values: make(map[string][]string, len(columns)), cells: true}
	for i, cell := range cells[:min(len(cells), len(columns))] {
		r.add(columns[i], cell)
	}
	return r
}

// eachRow visits the rows that hold data, and stops at the first error.
func eachRow(name string, table input.Table, text io.Reader, visit func(cells []string) error) error {
	for row, err := range table.Rows(text, maxLine) {
		if err == nil {
			err = checkCells(row.Cells, table.LazyQuotes)
		}
		if err == nil {
			err = visit(row.Cells)
		}
		if err != nil {
			return at(name, row.Line, err)
		}
	}
	return nil
}

// checkCells also catches a lazily read quote that never closed, and so swallowed the cells after it.
func checkCells(cells []string, lazy bool) error {
	for _, cell := range cells {
		if err := checkText(cell); err != nil {
			return err
		}
		if lazy && strings.Contains(cell, "\t") {
			return fmt.Errorf("a cell holds a tab, or %w", input.ErrQuote)
		}
	}
	return nil
}
