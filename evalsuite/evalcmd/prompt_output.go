package evalcmd

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"glossa/policies/prompt"
)

// promptOutput is shared by the workshop's commands that make a file.
type promptOutput struct {
	Out   string `short:"o" placeholder:"FILE" aliases:"output" help:"Write the result to this new file, and not to standard output."`
	Force bool   `help:"Let --out replace a file."`
}

// check fails before any work is done, if the result could not be saved.
func (o promptOutput) check() error {
	if o.Out == "" {
		return nil
	}
	if info, err := os.Stat(o.Out); err == nil && info.IsDir() {
		return fmt.Errorf("--out: %s is a folder; name a file", o.Out)
	} else if err == nil && !o.Force {
		return fmt.Errorf("%s exists; choose another --out, or pass --force to replace it", o.Out)
	}
	if err := os.MkdirAll(filepath.Dir(o.Out), 0o755); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return nil
}

func (o promptOutput) save(content []byte) error {
	if o.Out == "" {
		_, err := os.Stdout.Write(content)
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if o.Force {
		flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	}
	file, err := os.OpenFile(o.Out, flags, 0o644)
	if err == nil {
		_, err = file.Write(content)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("saving the result: %w", err)
	}
	fmt.Fprintln(os.Stderr, "Wrote", o.Out)
	return nil
}

func (o promptOutput) savePrompts(prompts []*prompt.Prompt) error {
	var content bytes.Buffer
	if err := prompt.Write(&content, prompts); err != nil {
		return err
	}
	return o.save(content.Bytes())
}

func printJSONLine(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
