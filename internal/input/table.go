package input

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// These say what is wrong with a file or a row, and what to do about it.
var (
	ErrEncoding = errors.New("the text is not UTF-8; save the file as UTF-8, or as UTF-16 with a byte order mark")
	ErrBareCR   = errors.New("its lines end in a bare carriage return; save it with Unix or Windows line ends")
	ErrQuote    = errors.New("a quote is out of place; put quotes around the whole cell, and double those inside it")
)

// Trim removes white space from both ends of a text, and the byte order marks that joined files have within.
func Trim(text string) string {
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(text), "\ufeff"))
}

// A Table describes a file of CSV, or one with tabs, semicolons or bars between its cells.
type Table struct {
	Separator rune
	// Header is nil if the file has none.
	Header []string
	// LazyQuotes takes a quote inside a cell for an ordinary character.
	LazyQuotes bool
	// offset is that of the header's line in the file, and linesAbove counts the lines before it.
	offset, linesAbove int
}

// FindTable looks in the start of a file for a line that some separator makes a header. A title may stand above it.
func FindTable(start []byte, isHeader func(cells []string) bool) (t Table, found bool) {
	for line := range bytes.Lines(start) {
		for _, t.Separator = range "\t,;|" {
			t.Header, _ = t.reader(bytes.NewReader(line)).Read() // what does not parse is no header
			if isHeader(t.Header) {
				return t, true
			}
		}
		t.offset += len(line)
		t.linesAbove++
	}
	return Table{}, false
}

func (t Table) reader(text io.Reader) *csv.Reader {
	rows := csv.NewReader(text)
	rows.Comma, rows.FieldsPerRecord = t.Separator, -1
	rows.LazyQuotes, rows.TrimLeadingSpace = t.LazyQuotes, t.Separator != '\t'
	return rows
}

// A Row is the cells that start on a line, which counts from 1.
type Row struct {
	Line  int
	Cells []string
}

// Rows reads the whole file, and yields the rows that hold data, each of at most limit bytes.
// It goes on after a row that is malformed, and ends after a failure to read.
func (t Table) Rows(text io.Reader, limit int) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		_, _ = io.CopyN(io.Discard, text, int64(t.offset)) // FindTable has read that far
		bounded := NewRecords(text, limit)
		rows := t.reader(bounded)
		for line := 0; ; bounded.Next() {
			cells, err := rows.Read()
			malformed, isMalformed := errors.AsType[*csv.ParseError](err)
			switch {
			case errors.Is(err, io.EOF):
				return
			case isMalformed:
				line, err = malformed.StartLine, ErrQuote
			case err != nil:
				yield(Row{Line: t.linesAbove + line + 1}, fmt.Errorf("the rest of the file cannot be read: %w", err))
				return
			default:
				line, _ = rows.FieldPos(0)
				err = t.Check(cells)
			}
			if (err != nil || t.IsData(cells)) && !yield(Row{t.linesAbove + line, cells}, err) {
				return
			}
		}
	}
}

// IsData is false for an empty row, and for the header, which comes again where files were joined.
func (t Table) IsData(cells []string) bool {
	same := func(a, b string) bool { return strings.EqualFold(Trim(a), Trim(b)) }
	return slices.ContainsFunc(cells, isFilled) && !slices.EqualFunc(cells, t.Header, same)
}

// Check refuses a row in another encoding, or with more cells than the header.
func (t Table) Check(cells []string) error {
	switch {
	case slices.ContainsFunc(cells, func(cell string) bool { return !utf8.ValidString(cell) }):
		return ErrEncoding
	case t.Header != nil && len(cells) > len(t.Header) && slices.ContainsFunc(cells[len(t.Header):], isFilled):
		return fmt.Errorf("the row has %d cells and the header %d; put quotes around a cell that holds %q",
			len(cells), len(t.Header), t.Separator)
	}
	return nil
}

func isFilled(cell string) bool { return Trim(cell) != "" }
