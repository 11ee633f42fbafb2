package logs

import (
	"bytes"
	"io"
	"strings"

	"glossa/internal/input"
)

// maxTitle is how many lines may stand above a table's header.
const maxTitle = 10

// findTable looks for a header whose columns are those of some format. It stops at the first line of JSON.
func findTable(start []byte) (input.Table, bool) {
	end, lines := 0, 0
	for line := range bytes.Lines(start) {
		first := value(bytes.TrimLeft(line, space))
		if first.isObject() || first.isArray() || lines > maxTitle {
			break
		}
		end += len(line)
		lines++
	}
	return input.FindTable(start[:end], func(cells []string) bool {
		return len(cells) > 1 && formatOf(rowObject(cells, cells)) != ""
	})
}

func eachRow(table input.Table, text io.Reader, yield func(entry, error) bool) {
	for row, err := range table.Rows(text, maxEntry) {
		if !yield(entry{json: rowObject(table.Header, row.Cells).json(), line: row.Line}, err) {
			return
		}
	}
}

// rowObject takes off the second pair of quotes that Langfuse's older exports put around every text.
func rowObject(header, cells []string) (fields object) {
	for i, cell := range cells[:min(len(cells), len(header))] {
		field := quoted(cell)
		if strings.HasPrefix(cell, `"`) {
			field = field.decoded()
		}
		fields = append(fields, member{strings.ReplaceAll(input.Trim(header[i]), " ", "_"), field})
	}
	return fields
}
