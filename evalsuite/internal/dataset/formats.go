package dataset

import (
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"strings"
)

// A reader hands over the items of a set's files, until emit fails. It leaves Suite and Set unset.
type reader func(files []source, emit func(Item) error) error

func readerOf(set Set) (reader, error) {
	read, ok := map[string]reader{
		"items":          fileByFile(itemReader(set.Suite)),
		"multils":        fileByFile(readMultiLS),
		"multils-trial":  fileByFile(readMultiLSTrial),
		"chinese-ls":     fileByFile(readChineseLS),
		"squad":          fileByFile(readSQuAD),
		"tydiqa":         fileByFile(readTyDiQA),
		"tydiqa-lines":   fileByFile(readTyDiQALines),
		"squad-parallel": readParallelSQuAD,
		"nsmc":           fileByFile(readNSMC),
		"prdect":         fileByFile(starReader("customer review", "customer rating")),
		"asap":           fileByFile(starReader("reviewbody", "star")),
		"marc":           fileByFile(starReader("review body", "stars")),
		"muchocine":      fileByFile(readMuchocine),
		"aligned":        readAligned,
		"thaiexam":       fileByFile(readThaiExam),
		"mmlu":           fileByFile(readMMLU),
		"wangchan":       fileByFile(readWangchan),
		"prose":          readProse,
		"lcb":            fileByFile(readLCB),
	}[set.Format]
	if !ok {
		return nil, fmt.Errorf("set %s: there is no format %q", set.Name, set.Format)
	}
	return read, nil
}

// fileByFile makes a reader for a format whose files stand alone. A file without any item is an error:
// it is far more often the wrong file than an empty part of a set.
func fileByFile(read func(source, func(Item) error) error) reader {
	return func(files []source, emit func(Item) error) error {
		for _, file := range files {
			count := 0
			err := read(file, func(item Item) error {
				count++
				return emit(item)
			})
			if errors.Is(err, errSkipFile) {
				continue
			}
			if err != nil {
				return err
			}
			if count == 0 {
				return fmt.Errorf("%s: the file holds no items", file.name)
			}
		}
		return nil
	}
}

// errSkipFile is how a reader says that a file is sound and rightly gave no items.
var errSkipFile = errors.New("the file is for another purpose")

// stem returns the file's base name without its extension.
func (s source) stem() string { return strings.TrimSuffix(filepath.Base(s.name), filepath.Ext(s.name)) }

// errStop ends a reader early, when its consumer has had enough.
var errStop = errors.New("stopped")

// sequence turns a reader into an iterator that ends with the reader's error, if there is one.
func sequence(read func(emit func(Item) error) error) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		err := read(func(item Item) error {
			if !yield(item, nil) {
				return errStop
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStop) {
			yield(Item{}, err)
		}
	}
}
