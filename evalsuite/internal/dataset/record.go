package dataset

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"glossa/internal/input"

	"github.com/tidwall/gjson"
)

// A record is a row of a table or a line of JSON, by column.
type record struct {
	values map[string][]string
	// cells is set for a table, where a list is one cell with its entries between bars.
	cells bool
}

// A schema says how to read the columns of a file.
type schema struct {
	// required are the columns by which a header is known.
	required []string
	// aliases maps other names of columns to the usual ones.
	aliases map[string]string
}

// column returns the usual name for a name in any case, and with underscores or spaces.
func (s schema) column(name string) string {
	name = strings.ToLower(strings.ReplaceAll(input.Trim(name), "_", " "))
	if usual, ok := s.aliases[name]; ok {
		return usual
	}
	return name
}

func (r record) add(column, value string) {
	value = input.Trim(value)
	if value != "" {
		r.values[column] = append(r.values[column], value)
	}
}

// text returns a column's value, or "".
func (r record) text(column string) string {
	if values := r.values[column]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func (r record) list(column string) []string {
	if !r.cells {
		return r.values[column]
	}
	var entries []string
	for _, cell := range r.values[column] {
		for entry := range strings.SplitSeq(cell, "|") {
			entry = input.Trim(entry)
			if entry != "" {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// need fails unless each column has a value.
func (r record) need(columns ...string) error {
	for _, column := range columns {
		if r.text(column) == "" {
			return fmt.Errorf("%q is missing or empty", column)
		}
	}
	return nil
}

// distinct returns the tidied texts that are not empty, each once, in their order.
func distinct(texts []string) []string {
	var kept []string
	seen := map[string]bool{}
	for _, text := range texts {
		text = input.Trim(text)
		if text != "" && !seen[text] {
			kept = append(kept, text)
			seen[text] = true
		}
	}
	return slices.Clip(kept)
}

// eachRecord visits the rows of a file that is JSON Lines or a table with a header.
func eachRecord(file source, s schema, visit func(record) error) error {
	return withText(file, func(text io.Reader) error { return s.read(file.name, text, visit) })
}

func (s schema) read(name string, text io.Reader, visit func(record) error) error {
	buffered := bufio.NewReaderSize(text, headerWindow)
	start, _ := buffered.Peek(headerWindow) // a failure comes back at the next read
	first := bytes.TrimSpace(start)
	switch {
	case len(first) == 0:
		return fmt.Errorf("%s: the file is empty", name)
	case bytes.HasPrefix(first, []byte("PK\x03\x04")):
		return fmt.Errorf("%s: this is a workbook or an archive; save it as CSV in UTF-8", name)
	case bytes.ContainsRune(first, '\r') && !bytes.ContainsRune(first, '\n'):
		return fmt.Errorf("%s: %w", name, input.ErrBareCR)
	case first[0] == '[' && bytes.HasPrefix(bytes.TrimSpace(first[1:]), []byte("{")):
		return fmt.Errorf("%s: this is a JSON array; write one object a line, as `jq -c '.[]'` does", name)
	case first[0] == '{':
		return newLines(name, buffered).each(func(_ int, line string) error { return s.visitJSON(line, visit) })
	default:
		return s.readTable(name, buffered, start, visit)
	}
}

func (s schema) visitJSON(line string, visit func(record) error) error {
	line = input.Trim(line)
	if !json.Valid([]byte(line)) || line[0] != '{' { // which, unlike gjson, bounds the nesting
		return errors.New("this is not a whole JSON object; write one object a line")
	}
	r := record{values: map[string][]string{}}
	for key, value := range gjson.Parse(line).ForEach {
		r.addJSON(s.column(key.String()), value)
	}
	return visit(r)
}

// addJSON flattens lists, and takes the "text" of an object, which is how answers are usually nested.
func (r record) addJSON(column string, value gjson.Result) {
	if isJSONColumn(column) && value.Type == gjson.JSON {
		r.add(column, value.Raw)
		return
	}
	for _, entry := range value.Array() {
		if entry.IsObject() {
			entry = entry.Get("text")
		}
		for _, text := range entry.Array() {
			r.add(column, text.String())
		}
	}
}
