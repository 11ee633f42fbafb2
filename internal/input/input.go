// Package input reads users' files as text, and in bounded memory. docs/limits.md states the bounds.
package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxRequest is as large as a request's body can be by default.
	MaxRequest = 32 << 20
	// MaxSettings is for a file that is read whole.
	// It has room for thousands of prompts, and YAML can take 200 times its size to parse.
	MaxSettings = 4 << 20
	// MaxResult is for what an eval wrote, where one line may hold a thousand long answers.
	MaxResult = 128 << 20
)

// A TooLongError gives the limit, in bytes, that was passed.
type TooLongError int

func (limit TooLongError) Error() string { return fmt.Sprintf("it is longer than %d MiB", limit>>20) }

// Text reads UTF-8, or what a byte order mark announces.
func Text(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// Lines returns a scanner that fails with a TooLongError at a line over the limit. It searches each byte
// once, where the usual one starts a long line again after every short read.
func Lines(r io.Reader, limit int) *bufio.Scanner {
	lines, searched := bufio.NewScanner(r), 0
	lines.Buffer(make([]byte, 64<<10), limit+len("\r\n"))
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if atEOF || bytes.IndexByte(data[searched:], '\n') >= 0 {
			searched = 0
			return bufio.ScanLines(data, atEOF)
		}
		searched = len(data)
		if searched > limit+len("\r") {
			return 0, nil, TooLongError(limit)
		}
		return 0, nil, nil
	})
	return lines
}

// Records bounds each record of a stream, for decoders that hold a whole one in memory.
// A record within the limit always passes; as decoders read ahead, so may one of up to twice that.
type Records struct {
	source      io.Reader
	limit, left int
}

// NewRecords starts at the first record.
func NewRecords(source io.Reader, limit int) *Records { return &Records{source, limit, limit} }

// Next says that a record has ended.
func (r *Records) Next() { r.left = r.limit }

// Read fails with a TooLongError once the record has passed the limit.
func (r *Records) Read(p []byte) (int, error) {
	if r.left < 0 {
		return 0, TooLongError(r.limit)
	}
	n, err := r.source.Read(p[:min(len(p), r.left+1)])
	r.left -= n
	return n, err
}

// ReadAll reads to the end, or fails with a TooLongError past the limit.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(content) > limit {
		return nil, TooLongError(limit)
	}
	return content, err
}

// ReadFile returns a file's content, unless that is longer than the limit.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := ReadAll(file, limit)
	if errors.Is(err, TooLongError(limit)) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return content, err
}
