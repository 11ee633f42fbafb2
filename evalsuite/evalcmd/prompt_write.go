package evalcmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glossa/evalsuite/internal/workshop"
	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/proxy/proxycmd"
)

type promptWriteCommand struct {
	File      string   `arg:"" optional:"" help:"Registered prompts, one prompt in plain text, or a list (- ...) of what a prompt must convey."`
	Languages []string `required:"" placeholder:"TAG" aliases:"language,lang,to" help:"The languages to write, as in de,ru. A wording that exists is kept."`
	Convey    []string `placeholder:"POINT" sep:"none" help:"One thing that the prompt must convey, in the place of FILE. Repeat it for each."`
	Machine   bool     `aliases:"mt" help:"Make plain machine translations, the eval suite's baseline, and do not reword them."`
	Rounds    int      `default:"3" aliases:"max-rounds" help:"Most drafts, and most rounds of rewording, for each language."`

	Name  string   `help:"The new prompt's name (default: the file's). For registered prompts, the one to work on."`
	Task  string   `default:"chat" help:"The new prompt's task."`
	From  string   `placeholder:"TAG" help:"The language of a plain text (default: detected)."`
	Slot  []string `placeholder:"NAME" aliases:"slots" help:"Slots of a new prompt, beside those in braces among its points."`
	Label []string `placeholder:"WORD" aliases:"labels" help:"Labels of a new prompt. Every wording has them as they are."`
	promptOutput
	workshopFlags
}

func (c *promptWriteCommand) Run() error {
	languages, err := parseLanguages(c.Languages)
	if err != nil {
		return err
	}
	specs, err := c.specs()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(specs, c.wanted) {
		return fmt.Errorf("--name: %s has no prompt %q", c.File, c.Name)
	}
	if err := c.check(); err != nil {
		return err
	}
	return c.with(c.Rounds, os.Stderr, func(w *workshop.Workshop, _ *pack.Library) error {
		_, before := worded(specs)
		err := c.writeAll(w, specs, languages)
		prompts, after := worded(specs)
		if err != nil && after == before {
			return err
		}
		return joinErrors(c.savePrompts(prompts), err)
	})
}

func (c *promptWriteCommand) wanted(spec workshop.Spec) bool {
	return c.Name == "" || c.Name == spec.Prompt.Name
}

func (c *promptWriteCommand) specs() ([]workshop.Spec, error) {
	task, err := reading.ParseTask(c.Task)
	if err != nil {
		return nil, fmt.Errorf("--task: %w", err)
	}
	from, err := parseLanguages(strings.Fields(c.From))
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	stem := strings.Trim(strings.TrimSuffix(filepath.Base(c.File), filepath.Ext(c.File)), ".-")
	outline := workshop.Outline{
		Name: cmp.Or(c.Name, stem, "prompt"), Task: task, Language: cmp.Or(from...), Labels: c.Label, Slots: c.Slot,
	}
	switch {
	case (c.File == "") == (len(c.Convey) == 0):
		return nil, errors.New("give either a FILE or --convey")
	case c.File == "":
		return []workshop.Spec{outline.Spec(c.Convey)}, nil
	}
	file, err := readPromptFile(c.File)
	if err != nil {
		return nil, err
	}
	return file.Specs(outline)
}

func (c *promptWriteCommand) writeAll(
	w *workshop.Workshop, specs []workshop.Spec, languages []detect.Language,
) (errs error) {
	ctx := proxycmd.UntilInterrupted()
	allSound := true
	for _, spec := range specs {
		var sound bool
		var err error
		switch {
		case !c.wanted(spec):
		case c.Machine:
			err = w.Translate(ctx, spec, languages)
		default:
			sound, err = w.Write(ctx, spec, languages)
			allSound = allSound && sound
		}
		errs = errors.Join(errs, err)
		if err != nil && !workshop.IsUnusable(err) {
			break
		}
	}
	if errs == nil && !allSound {
		return fmt.Errorf("a wording is %w, or its meaning is not confirmed; its origin says which", errNotInvariant)
	}
	return errs
}

// worded returns the prompts that have a wording, and how many they have in all.
func worded(specs []workshop.Spec) (prompts []*prompt.Prompt, wordings int) {
	for _, spec := range specs {
		if count := len(spec.Prompt.Wordings); count > 0 {
			prompts = append(prompts, spec.Prompt)
			wordings += count
		}
	}
	return prompts, wordings
}
