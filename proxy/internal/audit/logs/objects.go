package logs

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

var (
	errStrayText = errors.New("this is not a JSON object")
	errCutOff    = errors.New("the file ends inside this entry, or a brace or a quote in it is not closed")
)

// An objectScanner finds the outermost objects of a text by their braces. Unlike a decoder,
// it can go on after an object that is malformed or too long to hold.
type objectScanner struct {
	text *bufio.Reader
	line int
	// depth, inString and escaped say where in an object the scan is.
	depth             int
	inString, escaped bool
}

// eachObject yields the objects that stand in arrays, or one after another.
func eachObject(text *bufio.Reader, yield func(entry, error) bool) {
	s := objectScanner{text: text, line: 1}
	for number := 1; ; number++ {
		strayLine, readErr := s.seek()
		if strayLine > 0 && !yield(entry{line: strayLine}, errStrayText) {
			return
		}
		found := entry{line: s.line, number: number}
		if errors.Is(readErr, io.EOF) {
			return
		}
		var buffer entryBuffer
		if readErr == nil {
			readErr = s.read(&buffer)
		}
		json, err := buffer.take()
		if errors.Is(readErr, io.EOF) {
			err = errCutOff
		} else if readErr != nil {
			err = endedEarly(readErr)
		}
		found.json = json
		if !yield(found, err) || readErr != nil {
			return
		}
	}
}

// seek goes to the next opening brace. It returns the first line on the way with more than an array's marks, or 0.
func (s *objectScanner) seek() (strayLine int, err error) {
	for {
		r, _, err := s.text.ReadRune()
		switch {
		case err != nil:
			return strayLine, err
		case r == '{':
			return strayLine, s.text.UnreadRune()
		case r == '\n':
			s.line++
		case strayLine == 0 && !strings.ContainsRune("[],"+space, r):
			strayLine = s.line
		}
	}
}

// read collects the object that starts here.
func (s *objectScanner) read(buffer *entryBuffer) error {
	for {
		_, err := s.text.Peek(1)
		if err != nil {
			return err
		}
		piece, _ := s.text.Peek(s.text.Buffered())
		piece = piece[:s.scan(piece)]
		buffer.add(piece)
		s.line += bytes.Count(piece, []byte("\n"))
		_, _ = s.text.Discard(len(piece)) // which is buffered
		if s.depth == 0 {
			return nil
		}
	}
}

// scan returns how much of the piece belongs to the object.
func (s *objectScanner) scan(piece []byte) int {
	for i, b := range piece {
		switch {
		case s.escaped:
			s.escaped = false
		case b == '"':
			s.inString = !s.inString
		case s.inString:
			s.escaped = b == '\\'
		case b == '{':
			s.depth++
		case b == '}':
			s.depth--
			if s.depth == 0 {
				return i + 1
			}
		}
	}
	return len(piece)
}
