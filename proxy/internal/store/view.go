package store

import (
	"fmt"
	"reflect"
	"strings"
	"time"
)

// recordsView returns the statement that shows the batches as a table, with a column for each key of a row.
// Writing a real row for each request costs SQLite 8 to 15 µs, and a batch under 3 µs for each record.
func (d *database) recordsView() string {
	column, rows := sqliteColumn, "json_each(records)"
	if d.URL != "" {
		column, rows = postgresColumn, "jsonb_array_elements(records::jsonb)"
	}
	var columns []string
	for field := range reflect.TypeFor[row]().Fields() {
		name := field.Tag.Get("json")
		sqlType, absent := columnType(field.Type)
		columns = append(columns, fmt.Sprintf("coalesce(%s, %s) AS %s", column(name, sqlType), absent, name))
	}
	return fmt.Sprintf("CREATE VIEW glossa_records AS SELECT %s FROM glossa_record_batches, %s AS r",
		strings.Join(columns, ", "), rows)
}

func sqliteColumn(name, _ string) string { return fmt.Sprintf("json_extract(r.value, '$.%s')", name) }

func postgresColumn(name, sqlType string) string {
	return fmt.Sprintf("(r.value ->> '%s')::%s", name, sqlType)
}

// columnType returns PostgreSQL's type for a field, and the value of a key that was left out.
func columnType(field reflect.Type) (sqlType, absent string) {
	if field == reflect.TypeFor[time.Time]() {
		return "timestamptz", "NULL"
	}
	switch field.Kind() {
	case reflect.String:
		return "text", "''"
	case reflect.Bool:
		return "boolean", "false"
	case reflect.Float64:
		return "float8", "0"
	case reflect.Slice:
		return "jsonb", "'[]'"
	default:
		return "bigint", "0"
	}
}
