package dataset

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"glossa/internal/input"
)

// headerWindow is how far into a file its header may stand, below any title.
const headerWindow = 16 << 10

// separators are tried in this order on each line, until one makes it a header.
const separators = "\t,;|"

type header struct {
	// offset is that of the header's line in the file, and linesAbove counts the lines before it.
	offset, linesAbove int
	separator          rune
	columns            []string
}

func (s schema) header(cells []string, separator rune) header {
	h := header{separator: separator}
	for _, cell := range cells {
		h.columns = append(h.columns, s.column(cell))
	}
	return h
}

func (s schema) fits(h header) bool {
	return !slices.ContainsFunc(s.required, func(column string) bool { return !slices.Contains(h.columns, column) })
}

func (s schema) findHeader(name, start string) (header, error) {
	offset, linesAbove := 0, 0
	for line := range strings.Lines(start) {
		for _, separator := range separators {
			cells, _ := newCSV(strings.NewReader(line), separator).Read() // what does not parse is no header
			h := s.header(cells, separator)
			if s.fits(h) {
				h.offset, h.linesAbove = offset, linesAbove
				return h, nil
			}
		}
		offset += len(line)
		linesAbove++
	}
	first, _, _ := strings.Cut(start, "\n")
	if strings.ContainsRune(first, 0) {
		return header{}, at(name, 1, errEncoding)
	}
	missing := fmt.Errorf("found no header with the columns %q, and no JSON object on the first line", s.required)
	return header{}, at(name, 1, missing)
}

func (s schema) readTable(name string, text io.Reader, start string, visit func(record) error) error {
	h, err := s.findHeader(name, start)
	if err != nil {
		return err
	}
	if _, err := io.CopyN(io.Discard, text, int64(h.offset)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return eachRow(name, h.linesAbove, text, h.separator, func(cells []string) error {
		return s.visitRow(h, cells, visit)
	})
}

func (s schema) visitRow(h header, cells []string, visit func(record) error) error {
	if slices.EqualFunc(cells, h.columns, func(cell, column string) bool { return s.column(cell) == column }) {
		return nil // the header, also where files were joined
	}
	r, err := h.record(cells)
	if err != nil {
		return err
	}
	return visit(r)
}

func (h header) record(cells []string) (record, error) {
	r := record{values: make(map[string][]string, len(h.columns)), cells: true}
	for i, cell := range cells {
		if i < len(h.columns) {
			r.add(h.columns[i], cell)
		} else if tidy(cell) != "" {
			return r, fmt.Errorf("the row has %d cells and the header %d; put quotes around a cell that holds %q",
				len(cells), len(h.columns), h.separator)
		}
	}
	return r, nil
}

func newCSV(text io.Reader, separator rune) *csv.Reader {
	rows := csv.NewReader(text)
	rows.Comma, rows.FieldsPerRecord = separator, -1
	// Files with tabs are seldom quoted, so a quote inside a cell is just a character there.
	rows.LazyQuotes = separator == '\t'
	rows.TrimLeadingSpace = separator != '\t'
	return rows
}

var errQuote = errors.New("a quote is out of place; put quotes around the whole cell, and double those inside it")

// eachRow visits the rows that are not blank.
func eachRow(name string, linesAbove int, text io.Reader, separator rune, visit func(cells []string) error) error {
	records := input.NewRecords(text, maxLine)
	rows := newCSV(records, separator)
	line := 0
	for {
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return at(name, linesAbove+broken.StartLine, errQuote)
		}
		if err != nil {
			return fmt.Errorf("%s: the row after line %d: %w", name, linesAbove+line, err)
		}
		line, _ = rows.FieldPos(0)
		err = checkCells(cells, rows.LazyQuotes)
		if err == nil && slices.ContainsFunc(cells, filled) {
			err = visit(cells)
		}
		if err != nil {
			return at(name, linesAbove+line, err)
		}
		records.Next()
	}
}

func filled(cell string) bool { return tidy(cell) != "" }

// checkCells also catches a lazily read quote that never closed, and so swallowed the cells after it.
func checkCells(cells []string, lazy bool) error {
	for _, cell := range cells {
		if err := checkText(cell); err != nil {
			return err
		}
		if lazy && strings.Contains(cell, "\t") {
			return fmt.Errorf("a cell holds a tab, or %w", errQuote)
		}
	}
	return nil
}
