//go:build serveonly

package main

import (
	"fmt"

	"github.com/alecthomas/kong"
)

// edition names this build, which leaves out the eval suite and the workshop.
const edition = "serveonly"

// heavyCommands keeps the names of the commands that were left out, so that typing one says where it is.
type heavyCommands struct {
	Eval   absentCommand `cmd:"" passthrough:"" help:"In the full build only: measure what each policy does."`
	Prompt absentCommand `cmd:"" passthrough:"" help:"In the full build only: find and translate an app's prompts."`
}

type absentCommand struct {
	Arguments []string `arg:"" optional:""`
}

func (absentCommand) Run(parsed *kong.Context) error {
	return fmt.Errorf("this is the serveonly build, which has no %q command. The full build has it: "+
		`use a release's glossa_* archive or Debian package, or run "go install ./cmd/glossa" in a clone`,
		parsed.Selected().Name)
}
