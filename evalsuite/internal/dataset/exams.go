package dataset

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"glossa/internal/input"
)

// An exam numbers the questions of one file, whose name is their source.
type exam struct {
	file  source
	emit  func(Item) error
	count int
}

func (e *exam) add(question string, options []string, letter string) error {
	item, err := multipleChoice(e.file.Language, question, options, letter)
	if err != nil {
		return err
	}
	e.count++
	item.Source = strings.TrimSuffix(e.file.stem(), "_test")
	item.ID = item.Source + "-" + strconv.Itoa(e.count)
	return e.emit(item)
}

// readThaiExam reads JSON Lines with the options under "a" to "e", of which the last may be empty.
func readThaiExam(file source, emit func(Item) error) error {
	e := exam{file: file, emit: emit}
	s := schema{required: []string{"question", "answer"}}
	return eachRecord(file, s, func(r record) error {
		if err := r.need(s.required...); err != nil {
			return err
		}
		options := []string{r.text("a"), r.text("b"), r.text("c"), r.text("d"), r.text("e")}
		for len(options) > 0 && options[len(options)-1] == "" {
			options = options[:len(options)-1]
		}
		return e.add(r.text("question"), options, r.text("answer"))
	})
}

// readMMLU reads CSV without a header: the question, four options and a letter.
func readMMLU(file source, emit func(Item) error) error {
	const columns = 6
	e := exam{file: file, emit: emit}
	return withText(file, func(text io.Reader) error {
		return eachRow(file.name, input.Table{Separator: ','}, text, func(cells []string) error {
			if len(cells) != columns {
				return fmt.Errorf("the row has %d cells, not a question, four options and a letter", len(cells))
			}
			return e.add(input.Trim(cells[0]), cells[1:columns-1], cells[columns-1])
		})
	})
}
