package dataset

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"glossa/internal/input"

	"github.com/parquet-go/parquet-go"
)

// readWangchan reads WangchanThaiInstruct's closed questions and summaries, the Thai study's long answers.
// Its multiple-choice rows are left out: their options and answers are free text, with no letter to score.
func readWangchan(file source, emit func(Item) error) error {
	count, stem := 0, file.stem()
	columns := []string{"Instruction", "Input", "Output", "Task_type"}
	return eachParquetRow(file.name, columns, func(cells []string) error {
		count++
		task := strings.ToLower(cells[3])
		if task != "closed qa" && task != "summarization" || cells[0] == "" || cells[2] == "" {
			return nil
		}
		item := longAnswer(file.Language, Version{Instruction: cells[0], Context: cells[1], Reference: cells[2]})
		item.ID = stem + "-" + strconv.Itoa(count)
		item.Source = task
		return emit(item)
	})
}

// eachParquetRow visits the named columns of each row. A null is empty.
func eachParquetRow(name string, columns []string, visit func(cells []string) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	rows, places, err := openParquet(file, columns)
	if err != nil {
		return fmt.Errorf("%s: read Parquet: %w", name, err)
	}
	defer rows.Close()
	for row := make([]parquet.Row, 1); ; {
		n, err := readRows(rows, row)
		if n > 0 {
			cells := parquetCells(row[0], places)
			if err := checkCells(cells, false); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if err := visit(cells); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s: read Parquet: %w", name, err)
		}
	}
}

// openParquet also returns the place in columns of each wanted column of the file.
func openParquet(file *os.File, columns []string) (_ parquet.Rows, _ map[int]int, err error) {
	defer recoverDamaged(&err)
	info, err := file.Stat()
	if err != nil {
		return nil, nil, err
	}
	table, err := parquet.OpenFile(file, info.Size())
	if err != nil {
		return nil, nil, err
	}
	places := map[int]int{}
	for place, name := range columns {
		leaf, ok := table.Schema().Lookup(name)
		if !ok {
			return nil, nil, fmt.Errorf("the column %q is missing", name)
		}
		places[leaf.ColumnIndex] = place
	}
	return parquet.NewReader(table), places, nil
}

func readRows(reader parquet.Rows, rows []parquet.Row) (n int, err error) {
	defer recoverDamaged(&err)
	return reader.ReadRows(rows)
}

// recoverDamaged turns the library's panic at some damaged files into an error.
func recoverDamaged(err *error) {
	if recover() != nil {
		*err = errors.New("the file is damaged; fetch it again")
	}
}

func parquetCells(row parquet.Row, places map[int]int) []string {
	cells := make([]string, len(places))
	for _, value := range row {
		if place, ok := places[value.Column()]; ok && !value.IsNull() {
			cells[place] = input.Trim(value.String())
		}
	}
	return cells
}
