package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"path/filepath"
	"strconv"
	"strings"

	"glossa/internal/detect"
)

// itemSchema is that of an operator's files and of the starter sets; docs/evals.md describes it.
func itemSchema() schema {
	return schema{
		required: []string{"language", "text"},
		aliases: map[string]string{
			"lang": "language", "sentence": "text", "passage": "text",
			"context": "text", "review": "text", "prompt": "text",
			"instruction": "question", "answer": "answers", "reference": "answers", "option": "options",
		},
	}
}

func itemReader(suite Suite) func(source, func(Item) error) error {
	return func(file source, emit func(Item) error) error {
		if suite == Commas && strings.EqualFold(filepath.Ext(file.name), ".txt") {
			return readProse([]source{file}, emit)
		}
		rows := itemRows{suite: suite, emit: emit, seed: maphash.MakeSeed(), ids: map[uint64]struct{}{}}
		if err := eachRecord(file, itemSchema(), rows.add); err != nil {
			return err
		}
		if rows.count == 0 && rows.others > 0 {
			return errSkipFile
		}
		return rows.flush()
	}
}

// itemRows turns rows into items. It holds one item back, since the next row may be another version of it.
type itemRows struct {
	suite         Suite
	emit          func(Item) error
	count, others int
	held          *Item
	// ids holds hashes, which keeps the one thing that grows with the file to a few bytes a row.
	ids  map[uint64]struct{}
	seed maphash.Seed
}

func (rows *itemRows) add(r record) error {
	suite, err := ParseSuite(cmp.Or(r.text("suite"), string(rows.suite)))
	if err != nil {
		return err
	}
	if suite != rows.suite {
		rows.others++
		return nil
	}
	rows.count++
	item, err := buildItem(suite, r)
	if err != nil {
		return err
	}
	if rows.held != nil && suite == Mixed && item.ID == rows.held.ID {
		return rows.held.addVersion(item)
	}
	if err := errors.Join(rows.identify(&item), rows.flush()); err != nil {
		return err
	}
	rows.held = &item
	return nil
}

// identify numbers an item that has no id, by row and not by line, so that a title or an empty row changes nothing.
func (rows *itemRows) identify(item *Item) error {
	if item.ID == "" {
		item.ID = "row" + strconv.Itoa(rows.count)
		return nil
	}
	key := maphash.String(rows.seed, item.ID)
	if _, used := rows.ids[key]; used {
		return fmt.Errorf("the id %.40q is used above; only neighbouring rows of a mixed item may share one", item.ID)
	}
	rows.ids[key] = struct{}{}
	return nil
}

func (rows *itemRows) flush() error {
	item := rows.held
	switch {
	case item == nil:
		return nil
	case item.Target == everyLanguage:
		return spread(*item, rows.emit)
	default:
		return rows.emit(*item)
	}
}

// A prompt of Confusion whose target is everyLanguage is asked once for each other language of the
// suite, with its English name at languageSlot.
const (
	everyLanguage = "*"
	languageSlot  = "{language}"
)

func spread(prompt Item, emit func(Item) error) error {
	for _, tag := range Confusion.Languages() {
		if tag == prompt.Language {
			continue
		}
		language := detect.ByTag(tag)
		item := prompt
		item.ID, item.Target = prompt.ID+"-"+tag, tag
		item.Text = strings.ReplaceAll(prompt.Text, languageSlot, language.Name())
		if err := emit(item); err != nil {
			return err
		}
	}
	return nil
}
