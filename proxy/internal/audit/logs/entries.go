package logs

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"

	"glossa/internal/input"
)

const (
	maxEntry = input.MaxRequest
	// window is the size of reads, and how much of a file shows its layout.
	window = 64 << 10
	// space may stand around an entry. Files that were joined have byte order marks within.
	space = " \t\r\n\ufeff"
)

var errTooLong = input.TooLongError(maxEntry)

// An entry is a part of a file, which should be JSON.
type entry struct {
	json value
	// number is 0 in JSON Lines.
	line, number int
}

// spreadOut matches the start of JSON that is not a value a line: an array of objects, or an indented object.
var spreadOut = regexp.MustCompile(`^(\[\s*\{|\{\s*\n\s*")`)

// entries cuts a file up. Each error is about one entry, or else is the last thing yielded.
func entries(file io.Reader) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		text, err := openText(file)
		if err != nil {
			yield(entry{line: 1}, err)
			return
		}
		start, _ := text.Peek(window)
		first := value(bytes.TrimLeft(start, space))
		table, isTable := findTable(start)
		endsLinesInCR := bytes.Contains(bytes.TrimSpace(first), []byte("\r")) && !bytes.Contains(first, []byte("\n"))
		switch {
		case isTable && !endsLinesInCR:
			eachRow(table, text, yield)
		case spreadOut.Match(first) && !startsConversation(first), first.isObject() && endsLinesInCR:
			eachObject(text, yield)
		case endsLinesInCR:
			yield(entry{line: 1}, input.ErrBareCR)
		default:
			eachLine(text, yield)
		}
	}
}

// startsConversation reports whether the first line is a list of messages, and so an entry by itself.
func startsConversation(start []byte) bool {
	firstObject, _, _ := bytes.Cut(start[1:], []byte("\n"))
	return messageStart.Match(firstObject)
}

var messageStart = regexp.MustCompile(`^\s*\{\s*"(role|content)"`)

func openText(file io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReaderSize(file, window)
	magic, _ := raw.Peek(4)
	var content io.Reader = raw
	if bytes.HasPrefix(magic, []byte("\x1f\x8b")) {
		inflated, err := gzip.NewReader(raw)
		if err != nil {
			return nil, endedEarly(err)
		}
		content = inflated
	}
	text := bufio.NewReaderSize(input.Text(content), window)
	start, _ := text.Peek(64)
	switch {
	case bytes.HasPrefix(start, []byte("PK\x03\x04")), bytes.HasPrefix(start, []byte("PAR1")),
		bytes.HasPrefix(start, []byte("\x28\xb5\x2f\xfd")), bytes.HasPrefix(start, []byte("SQLite format")):
		return nil, errors.New("this is a workbook, an archive or a database; give JSON or CSV, plain or gzipped")
	case bytes.Contains(start, []byte{0}):
		return nil, input.ErrEncoding
	}
	return text, nil
}

func endedEarly(err error) error { return fmt.Errorf("the rest of the file cannot be read: %w", err) }

// An entryBuffer collects an entry's bytes, and drops them once they are too many.
type entryBuffer struct {
	bytes []byte
	size  int
}

func (b *entryBuffer) add(more []byte) {
	b.size += len(more)
	if b.size > maxEntry+len("\r\n") {
		b.bytes = nil
		return
	}
	b.bytes = append(b.bytes, more...)
}

// take returns the entry, which is empty for white space, and starts the next.
func (b *entryBuffer) take() (value, error) {
	taken := *b
	*b = entryBuffer{}
	if taken.size > len(taken.bytes) {
		return nil, errTooLong
	}
	return bytes.Trim(taken.bytes, space+","), nil
}

func eachLine(text *bufio.Reader, yield func(entry, error) bool) {
	var buffer entryBuffer
	for line := 1; ; {
		piece, readErr := text.ReadSlice('\n')
		buffer.add(piece)
		if errors.Is(readErr, bufio.ErrBufferFull) {
			continue
		}
		json, err := buffer.take()
		if readErr != nil && !errors.Is(readErr, io.EOF) {
			json, err = nil, endedEarly(readErr)
		}
		isBlank := len(json) == 0 && err == nil
		if !isBlank && !yield(entry{json: json, line: line}, err) || readErr != nil {
			return
		}
		line++
	}
}
