package evalcmd

import (
	"fmt"
	"os"

	"glossa/evalsuite/internal/workshop"
	"glossa/policies/pack"
	"glossa/proxy/proxycmd"
)

type promptCheckCommand struct {
	Files []string `arg:"" name:"file" help:"Plain text, registered prompts or language packs; - is standard input."`
	JSON  bool     `help:"Print one JSON object a line, one for each wording."`
	choiceFlags
	workshopFlags
}

func (c *promptCheckCommand) Run() error {
	ctx := proxycmd.UntilInterrupted()
	return c.with(0, nil, func(w *workshop.Workshop, packs *pack.Library) error {
		_, subjects, err := c.subjects(packs, c.Files...)
		if err != nil {
			return err
		}
		return eachSubject(subjects, func(subject workshop.Subject) (bool, error) {
			report, err := w.Check(ctx, subject)
			if err != nil {
				return false, err
			}
			if c.JSON {
				return report.Invariant, printJSONLine(report)
			}
			_, err = fmt.Print(report)
			return report.Invariant, err
		})
	})
}

// eachSubject works on every wording, even after an unusable answer for one. If some could not be scored
// and others are not invariant, the error is about the former.
func eachSubject(subjects []workshop.Subject, work func(workshop.Subject) (invariant bool, err error)) error {
	var unscored, changed int
	for _, subject := range subjects {
		invariant, err := work(subject)
		switch {
		case workshop.IsUnusable(err):
			unscored++
			fmt.Fprintf(os.Stderr, "glossa: %s: %v\n", subject, err)
		case err != nil:
			return fmt.Errorf("%s: %w", subject, err)
		case !invariant:
			changed++
		}
	}
	if unscored > 0 {
		return fmt.Errorf("%d of %d wordings could not be scored", unscored, len(subjects))
	}
	if changed > 0 {
		return fmt.Errorf("%w: %d of %d wordings", errNotInvariant, changed, len(subjects))
	}
	return nil
}
