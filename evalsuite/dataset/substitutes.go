package dataset

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// readMultiLS reads context, word and substitutes between tabs. Only the test files have a header.
func readMultiLS(file source, emit func(Item) error) error {
	count := 0
	return eachTabbed(file, func(cells []string) error {
		if len(cells) > 1 && cells[0] == "context" && cells[1] == "target" {
			return nil
		}
		if len(cells) < 3 {
			return errors.New("the row has no substitutes; use the files with gold labels, not the unlabelled ones")
		}
		count++
		item := Item{ID: file.Language + "-" + strconv.Itoa(count), Language: file.Language, Text: cells[0], Word: cells[1]}
		if item.Answers = distinct(cells[2:]); item.Answers == nil {
			return nil // no annotator found a substitute, so no answer could be right
		}
		return emit(item)
	})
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
		item := Item{ID: strconv.Itoa(count), Language: file.Language, Text: strings.ReplaceAll(cells[0], " ", ""), Word: cells[1]}
		if item.Answers = distinct(strings.Fields(cells[4])); item.Answers == nil {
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
			cells[i] = tidy(cell)
		}
		return visit(cells)
	})
}

func unquote(cell string) string {
	if len(cell) < 2 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return cell
	}
	return strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
}
