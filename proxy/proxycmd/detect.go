package proxycmd

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/input"
)

type detectCommand struct{ InputArgument }

func (c *detectCommand) Run() error {
	return c.Read(func(text io.Reader) error {
		output := bufio.NewWriter(os.Stdout)
		return errors.Join(detectLines(flushFirst{text, output}, output), output.Flush())
	})
}

func detectLines(text io.Reader, output *bufio.Writer) error {
	lines := input.Lines(text, input.MaxRequest)
	number := 1
	for ; lines.Scan(); number++ {
		if !utf8.Valid(lines.Bytes()) {
			return fmt.Errorf("line %d is not UTF-8; save the file as UTF-8", number)
		}
		guess := detect.Detect(lines.Text())
		line := append(output.AvailableBuffer(), guess.Language.String()...)
		line = append(line, '\t')
		line = strconv.AppendFloat(line, guess.Confidence, 'f', 3, 64)
		if _, err := output.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}
