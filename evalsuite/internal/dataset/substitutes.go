package dataset

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"glossa/internal/input"
)

// readMultiLS reads the test files, which have a header. Their substitutes are in numbered columns.
func readMultiLS(file source, emit func(Item) error) error {
	const first, mostSubstitutes = "substitution 1", 100
	s := schema{required: []string{"context", "target", first}, aliases: map[string]string{}}
	for n := range mostSubstitutes {
		s.aliases["substitution "+strconv.Itoa(n+1)] = first
	}
	rows := multiLSRows{language: file.Language, emit: emit}
	return s.eachTabbed(file, func(r record) error {
		if err := r.need("context", "target"); err != nil {
			return err
		}
		return rows.add(r.text("context"), r.text("target"), r.values[first])
	})
}

// readMultiLSTrial reads context, word and substitutes. These files have no header, so the word's
// place in its sentence is what shows that the columns are the right ones.
func readMultiLSTrial(file source, emit func(Item) error) error {
	rows := multiLSRows{language: file.Language, emit: emit}
	return eachTabbed(file, func(cells []string) error {
		if len(cells) < 3 {
			return errors.New("the row has no substitutes; use the files with gold labels, not the unlabelled ones")
		}
		if rows.count == 0 && !strings.Contains(strings.ToLower(cells[0]), strings.ToLower(cells[1])) {
			return errors.New("the row does not begin with a sentence and one of its words")
		}
		return rows.add(cells[0], cells[1], cells[2:])
	})
}

type multiLSRows struct {
	language string
	emit     func(Item) error
	count    int
}

func (rows *multiLSRows) add(sentence, word string, substitutes []string) error {
	rows.count++
	item := Item{
		ID: rows.language + "-" + strconv.Itoa(rows.count), Language: rows.language, Text: sentence, Word: word,
	}
	item.Answers = distinct(substitutes)
	if item.Answers == nil {
		return nil // no annotator found a substitute, so no answer could be right
	}
	return rows.emit(item)
}

// readChineseLS reads sentence, word, part of speech, offset and substitutes.
func readChineseLS(file source, emit func(Item) error) error {
	const columns = 5
	count := 0
	return eachTabbed(file, func(cells []string) error {
		if len(cells) != columns {
			return fmt.Errorf("the row has %d cells between tabs, not %d", len(cells), columns)
		}
		count++
		// The sentences come segmented, and no user writes Chinese with spaces.
		item := Item{
			ID: strconv.Itoa(count), Language: file.Language,
			Text: strings.ReplaceAll(cells[0], " ", ""), Word: cells[1],
		}
		item.Answers = distinct(strings.Fields(cells[4]))
		if item.Answers == nil {
			return nil
		}
		return emit(item)
	})
}

// eachTabbed reads the publishers' files of one row a line. A CSV reader would trip over their bare quotes,
// so a cell counts as quoted only if it also holds a doubled one.
func eachTabbed(file source, visit func(cells []string) error) error {
	return eachLine(file, func(_ int, line string) error {
		cells := strings.Split(line, "\t")
		for i, cell := range cells {
			if strings.Contains(cell, `""`) {
				cell = unquote(cell)
			}
			cells[i] = input.Trim(cell)
		}
		return visit(cells)
	})
}

// eachTabbed reads such a file by the header on its first line.
func (s schema) eachTabbed(file source, visit func(record) error) error {
	table := input.Table{Separator: '\t'}
	var columns []string
	return eachTabbed(file, func(cells []string) error {
		if table.Header == nil && !s.isHeader(cells) {
			return fmt.Errorf("the first line is not a header with the columns %q", s.required)
		}
		if table.Header == nil {
			table.Header, columns = cells, s.columns(cells)
		}
		if err := table.Check(cells); err != nil || !table.IsData(cells) {
			return err
		}
		return visit(rowRecord(columns, cells))
	})
}

func unquote(cell string) string {
	if len(cell) < 2 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return cell
	}
	return strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
}
