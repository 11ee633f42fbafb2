package dataset

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"glossa/internal/input"
)

// readAligned reads a file per language in step, and makes an item of each line in each direction.
func readAligned(files []source, emit func(Item) error) error {
	texts := make([]*lines, len(files))
	for i, s := range files {
		file, err := s.open()
		if err != nil {
			return err
		}
		defer file.Close()
		texts[i] = newLines(s.name, input.Text(file))
	}
	for number := 1; ; number++ {
		row, err := nextAligned(texts)
		if row == nil {
			return err
		}
		if err := emitDirections(files, row, strconv.Itoa(number), emit); err != nil {
			return err
		}
	}
}

// nextAligned returns the next line of each text, or nil once all have ended. Blank lines at an end are forgiven.
func nextAligned(texts []*lines) ([]string, error) {
	row := make([]string, len(texts))
	var ended, longer *lines
	open := false
	for i, text := range texts {
		line, err := text.next()
		row[i] = input.Trim(line)
		switch {
		case errors.Is(err, io.EOF):
			ended = text
			continue
		case err != nil:
			return nil, err
		case row[i] != "":
			longer = text
		}
		open = true
	}
	if ended != nil && longer != nil {
		return nil, at(ended.name, ended.number,
			fmt.Errorf("the file ends before %s does; their lines must align", longer.name))
	}
	if !open {
		return nil, nil
	}
	return row, nil
}

func emitDirections(files []source, row []string, number string, emit func(Item) error) error {
	for from, text := range row {
		for to, reference := range row {
			if from == to || text == "" || reference == "" {
				continue
			}
			item := Item{
				Language: files[from].Language, Target: files[to].Language, Text: text, Answers: row[to : to+1 : to+1],
			}
			item.ID = item.Language + ":" + item.Target + "-" + number
			if err := emit(item); err != nil {
				return err
			}
		}
	}
	return nil
}
