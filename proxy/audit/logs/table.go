package logs

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/input"
)

// maxTitle is how many lines may stand above a table's header.
const maxTitle = 10

// A header is the first row of a table whose columns are those of some format.
type header struct {
	// offset is that of its line in the file, and linesAbove counts the lines before it.
	offset, linesAbove int
	separator          rune
	columns            []string
}

func findHeader(start []byte) (h header, found bool) {
	for line := range bytes.Lines(start) {
		first := value(bytes.TrimLeft(line, space))
		if first.isObject() || first.isArray() || h.linesAbove > maxTitle {
			break
		}
		for _, h.separator = range ",;\t|" {
			cells, _ := newCSV(bytes.NewReader(line), h.separator).Read() // what does not parse is no header
			h.columns = nil
			for _, cell := range cells {
				h.columns = append(h.columns, columnName(cell))
			}
			if len(cells) > 1 && formatOf(h.fields(cells)) != "" {
				return h, true
			}
		}
		h.offset, h.linesAbove = h.offset+len(line), h.linesAbove+1
	}
	return header{}, false
}

func newCSV(text io.Reader, separator rune) *csv.Reader {
	rows := csv.NewReader(text)
	rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, -1, separator != '\t'
	return rows
}

func columnName(cell string) string { return strings.ReplaceAll(strings.Trim(cell, space), " ", "_") }

// eachRow yields each row as an object of strings.
func (h header) eachRow(text *bufio.Reader, yield func(entry, error) bool) {
	_, _ = text.Discard(h.offset) // which is buffered
	bounded := input.NewRecords(text, maxEntry)
	rows := newCSV(bounded, h.separator)
	for line := h.linesAbove; ; {
		bounded.Next()
		cells, err := rows.Read()
		malformed, isMalformed := errors.AsType[*csv.ParseError](err)
		var row value
		switch {
		case errors.Is(err, io.EOF):
			return
		case isMalformed:
			line = h.linesAbove + malformed.StartLine
			err = errors.New("a quote in the row is out of place")
		case err != nil:
			yield(entry{line: line + 1}, endedEarly(err))
			return
		default:
			line, _ = rows.FieldPos(0)
			line += h.linesAbove
			row, err = h.row(cells)
		}
		if (row != nil || err != nil) && !yield(entry{json: row, line: line}, err) {
			return
		}
	}
}

// row returns nil for an empty row, and for the header, which comes again where files were joined.
func (h header) row(cells []string) (value, error) {
	isFilled := func(cell string) bool { return strings.TrimSpace(cell) != "" }
	isHeader := slices.EqualFunc(cells, h.columns, func(cell, column string) bool { return columnName(cell) == column })
	switch {
	case isHeader || !slices.ContainsFunc(cells, isFilled):
		return nil, nil
	case slices.ContainsFunc(cells[min(len(cells), len(h.columns)):], isFilled):
		return nil, fmt.Errorf("the row has %d cells, and the header %d", len(cells), len(h.columns))
	case slices.ContainsFunc(cells, func(cell string) bool { return !utf8.ValidString(cell) }):
		return nil, errEncoding
	}
	return h.fields(cells).json(), nil
}

// fields takes off the second pair of quotes that Langfuse's older exports put around every text.
func (h header) fields(cells []string) (fields object) {
	for i, cell := range cells[:min(len(cells), len(h.columns))] {
		field := quoted(cell)
		if strings.HasPrefix(cell, `"`) {
			field = field.decoded()
		}
		fields = append(fields, member{h.columns[i], field})
	}
	return fields
}
