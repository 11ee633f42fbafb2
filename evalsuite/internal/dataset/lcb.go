package dataset

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"glossa/internal/input"
)

// readLCB reads the Language Confusion Benchmark's archive, or one file unpacked from it.
func readLCB(file source, emit func(Item) error) error {
	switch strings.ToLower(filepath.Ext(file.name)) {
	case ".zip":
		return readLCBArchive(file.name, emit)
	case ".csv":
		return withText(file, func(text io.Reader) error { return readPrompts(file.name, text, emit) })
	default:
		return errSkipFile // the word list
	}
}

func readLCBArchive(name string, emit func(Item) error) error {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer archive.Close()
	members, _ := fs.Glob(archive, "test_sets/*/*/*.csv") // fails only on a bad pattern
	for _, member := range members {
		file, err := archive.Open(member)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		err = readPrompts(filepath.Join(name, member), input.Text(file), emit)
		file.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

// readPrompts reads <kind>/<folder>/<language>.csv. An id ends in the row's number from 0, as in the makers' outputs.
func readPrompts(name string, text io.Reader, emit func(Item) error) error {
	kind := Kind(filepath.Base(filepath.Dir(filepath.Dir(name))))
	row := 0
	s := schema{required: []string{"prompt", "source", "language"}}
	return s.read(name, text, func(r record) error {
		if err := r.need(s.required...); err != nil {
			return err
		}
		target, err := parseLanguage(r.text("language"))
		if err != nil {
			return err
		}
		item := Item{Kind: kind, Language: target, Target: target, Source: r.text("source"), Text: r.text("prompt")}
		if kind == Crosslingual {
			item.Language = "en"
		}
		item.ID = path.Join(string(kind), item.Source, target, strconv.Itoa(row))
		row++
		return emit(item)
	})
}
