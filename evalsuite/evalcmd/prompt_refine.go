package evalcmd

import (
	"errors"
	"fmt"
	"os"

	"glossa/evalsuite/internal/workshop"
	"glossa/policies/pack"
	"glossa/proxy/proxycmd"
)

type promptRefineCommand struct {
	File   string `arg:"" help:"Plain text, registered prompts or a language pack; - is standard input."`
	Rounds int    `default:"3" aliases:"max-rounds" help:"Most rounds of rewording."`
	JSON   bool   `help:"Print one JSON object a line, one for each wording, and show the rounds on standard error."`
	promptOutput
	choiceFlags
	workshopFlags
}

func (c *promptRefineCommand) Run() error {
	if err := c.check(); err != nil {
		return err
	}
	log := os.Stdout
	if c.JSON {
		log = os.Stderr
	}
	return c.with(c.Rounds, log, c.refine)
}

func (c *promptRefineCommand) refine(w *workshop.Workshop, packs *pack.Library) error {
	files, subjects, err := c.subjects(packs, c.File)
	if err != nil {
		return err
	}
	if files[0].Pack != nil && c.Out != "" {
		return errors.New("--out cannot write a language pack; leave it out, and copy the wordings that you want")
	}
	ctx := proxycmd.UntilInterrupted()
	var last *workshop.Refinement
	err = eachSubject(subjects, func(subject workshop.Subject) (bool, error) {
		best, err := w.Refine(ctx, subject)
		if best == nil {
			return false, err
		}
		last = best
		if subject.Wording != nil {
			best.Apply(subject.Wording)
		}
		return best.Converged, errors.Join(err, c.show(best))
	})
	if last == nil || c.Out == "" {
		return err
	}
	if files[0].Text != "" {
		return joinErrors(c.save([]byte(last.Text+"\n")), err)
	}
	return joinErrors(c.savePrompts(files[0].Prompts), err)
}

func (c *promptRefineCommand) show(best *workshop.Refinement) error {
	if c.JSON {
		return printJSONLine(best)
	}
	outcome := "Converged. This wording is"
	if !best.Converged {
		outcome = "It did not converge. The best candidate is"
	}
	_, err := fmt.Printf("%s from round %d of %d:\n\n%s\n\n", outcome, best.Round, best.Rounds, best.Text)
	return err
}

// joinErrors joins the errors of saving and of the work. If saving failed it drops errNotInvariant,
// whose exit code would say that the result was written.
func joinErrors(saving, work error) error {
	if saving != nil && errors.Is(work, errNotInvariant) {
		return saving
	}
	return errors.Join(work, saving)
}
