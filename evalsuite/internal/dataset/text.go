package dataset

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"glossa/internal/input"
)

// maxLine bounds the memory that one line, row or article may take. No model would be sent a longer item.
const maxLine = 4 << 20

// checkText refuses another encoding's bytes. NUL is valid UTF-8, but means UTF-16 without a mark, or no text at all.
func checkText(text string) error {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return input.ErrEncoding
	}
	return nil
}

// at gives an error its file and line.
func at(name string, line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s:%d: %w", name, line, err)
}

// withText opens the file, passes it to read as UTF-8, and closes it.
func withText(s source, read func(io.Reader) error) error {
	file, err := s.open()
	if err != nil {
		return err
	}
	defer file.Close()
	return read(input.Text(file))
}

// lines reads a text line by line.
type lines struct {
	name    string
	scanner *bufio.Scanner
	number  int
}

func newLines(name string, text io.Reader) *lines {
	return &lines{name: name, scanner: input.Lines(text, maxLine)}
}

// next returns a line without its end, or io.EOF.
func (l *lines) next() (string, error) {
	l.number++
	if l.scanner.Scan() {
		line := l.scanner.Text()
		return line, at(l.name, l.number, checkText(line))
	}
	if err := l.scanner.Err(); err != nil {
		return "", at(l.name, l.number, err)
	}
	return "", io.EOF
}

// eachLine visits the lines that are not blank, with their numbers.
func eachLine(s source, visit func(number int, line string) error) error {
	return withText(s, func(text io.Reader) error { return newLines(s.name, text).each(visit) })
}

func (l *lines) each(visit func(number int, line string) error) error {
	for {
		line, err := l.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && input.Trim(line) != "" {
			err = at(l.name, l.number, visit(l.number, line))
		}
		if err != nil {
			return err
		}
	}
}
