package samples

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"

	"glossa/evalsuite/internal/dataset"
	"glossa/internal/input"
)

// FileName is the file's name in a run's folder.
const FileName = "samples.jsonl"

// header is the file's first line.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Run
}

// A File is a run's samples on disk.
type File struct {
	Run
	Path string
}

// Open reads the header of a samples file, or of the one in a run's folder.
func Open(path string) (*File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, FileName)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("reading a run (name the folder that `glossa eval run` wrote): %w", err)
	}
	defer file.Close()
	var head header
	err = json.NewDecoder(input.NewRecords(file, input.MaxResult)).Decode(&head)
	switch {
	case err != nil || head.Format != Format:
		return nil, fmt.Errorf("%s does not hold the samples of an eval run", path)
	case head.Version > Version:
		return nil, fmt.Errorf("%s: its format is version %d, and this Glossa reads up to %d; upgrade Glossa",
			path, head.Version, Version)
	}
	return &File{head.Run, path}, nil
}

// Entries reads the entries one by one. It stops after the first error.
func (f *File) Entries() iter.Seq2[*Entry, error] {
	return func(yield func(*Entry, error) bool) {
		if err := f.read(func(entry *Entry) bool { return yield(entry, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func (f *File) read(yield func(*Entry) bool) error {
	file, err := os.Open(f.Path)
	if err != nil {
		return fmt.Errorf("reading a run: %w", err)
	}
	defer file.Close()
	lines := input.NewRecords(bufio.NewReaderSize(file, 64<<10), input.MaxResult)
	decoder := json.NewDecoder(lines)
	err = decoder.Decode(new(header))
	line := 1
	for err == nil {
		var entry Entry
		line++
		lines.Next()
		err = decoder.Decode(&entry)
		if err == nil {
			err = f.check(entry.Item)
		}
		if err == nil && !yield(&entry) {
			return nil
		}
	}
	if !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s:%d: %w", f.Path, line, err)
	}
	return f.checkCount(line - 2)
}

// check refuses an item that could not be scored.
func (f *File) check(item dataset.Item) error {
	switch {
	case f.Part(item.Suite) == nil:
		return fmt.Errorf("the run has no suite %q", item.Suite)
	case item.Suite == dataset.Translate && len(item.Answers) == 0:
		return errors.New("the item has no reference translation under answers")
	}
	return nil
}

func (f *File) checkCount(entries int) error {
	if items := f.Items(); entries != items {
		return fmt.Errorf("%s holds %d of its run's %d items; "+
			"repeat `glossa eval run` to write it again from the recording", f.Path, entries, items)
	}
	return nil
}

// Write writes a run and its entries. It stops at the first error among them.
func Write(w io.Writer, run Run, entries iter.Seq2[*Entry, error]) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(header{Format, Version, run}); err != nil {
		return fmt.Errorf("writing the samples: %w", err)
	}
	for entry, err := range entries {
		if err != nil {
			return err
		}
		if err := encoder.Encode(entry); err != nil {
			return fmt.Errorf("writing the samples: %w", err)
		}
	}
	return buffer.Flush()
}
