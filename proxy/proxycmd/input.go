package proxycmd

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"glossa/internal/input"
)

// InputArgument is shared by the commands that read a file or standard input.
type InputArgument struct {
	File string `arg:"" optional:"" help:"File to read (default: standard input)."`
}

// Read calls use with the input as UTF-8, which a byte order mark may override.
func (a InputArgument) Read(use func(io.Reader) error) error {
	file := os.Stdin
	if a.File != "" && a.File != "-" {
		var err error
		file, err = os.Open(a.File)
		if err != nil {
			return fmt.Errorf("reading the input: %w", err)
		}
		defer file.Close()
	}
	return use(input.Text(file))
}

// flushFirst flushes the output before each wait for input, so that a person or a program
// that sends one item at a time gets each result at once.
type flushFirst struct {
	source io.Reader
	output *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.output.Flush(); err != nil {
		return 0, err
	}
	return f.source.Read(p)
}
