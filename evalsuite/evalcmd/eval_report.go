package evalcmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"glossa/evalsuite"
	"glossa/evalsuite/internal/report"
	"glossa/evalsuite/internal/results"
	"glossa/proxy/proxycmd"
)

type evalReportCommand struct {
	Runs        []string `arg:"" optional:"" name:"dir" help:"Folder of a run. Several runs of one model, of different suites, are judged together."`
	Example     bool     `help:"Replay the bundled run of a small real model, and write it to eval-example."`
	Out         string   `placeholder:"DIR" help:"Folder to write (default: the run's own)."`
	Replay      bool     `help:"Send the requests through the proxy again, with the run's recording as the model."`
	Against     []string `placeholder:"DIR" sep:"none" help:"Run of another model, to compare translations with."`
	ExportComet bool     `help:"Print the translations as JSON Lines for COMET, and stop."`
	ImportComet string   `placeholder:"FILE" help:"Add COMET's scores, from JSON Lines with id and score."`
	proxycmd.ConfigFlag
	dataFlag
	gateFlag
}

func (c *evalReportCommand) Validate() error {
	switch {
	case c.Example == (len(c.Runs) > 0):
		return errors.New("name the folder of a run, or else pass --example")
	case c.Example && c.ExportComet:
		return errors.New("--export-comet needs the folder of a run")
	case len(c.Runs) > 1 && c.Out == "" && !c.ExportComet:
		return errors.New("several runs need --out, for the folder of their joint report")
	}
	return nil
}

func (c *evalReportCommand) Run() error {
	if c.ExportComet {
		_, entries, err := evalsuite.Open(c.Runs)
		if err != nil {
			return err
		}
		return evalsuite.ExportCOMET(os.Stdout, entries)
	}
	data, _ := c.dir() // without it the word pass rates stay as they are
	options := evalsuite.ReportOptions{
		Runs: c.Runs, Out: cmp.Or(c.Out, c.ownFolder()), Sources: c.Sources(), Data: data,
		Replay: c.Replay, COMET: c.ImportComet, Against: c.Against, Notes: os.Stderr,
	}
	produce := evalsuite.Report
	if c.Example {
		produce = evalsuite.Example
	}
	found, err := produce(proxycmd.UntilInterrupted(), options)
	if err != nil {
		return err
	}
	return c.conclude(found, options.Out)
}

func (c *evalReportCommand) ownFolder() string {
	if c.Example {
		return "eval-example"
	}
	if info, err := os.Stat(c.Runs[0]); err == nil && !info.IsDir() {
		return filepath.Dir(c.Runs[0])
	}
	return c.Runs[0]
}

// regressionExitCode tells a CI job that the run worked and a policy hurts. 1 means that it did not work.
const regressionExitCode = 3

// gateFlag is shared by the commands that give verdicts.
type gateFlag struct {
	FailOnRegression bool `help:"Exit with code 3 if a policy that is in use hurts."`
}

func (f gateFlag) conclude(found *results.Results, out string) error {
	if err := report.WriteSummary(os.Stdout, found); err != nil {
		return err
	}
	fmt.Printf("\nReport: %s\n", filepath.Join(out, report.FileName))
	if hurting := found.Regressions(); f.FailOnRegression && len(hurting) > 0 {
		fmt.Fprintln(os.Stderr, "glossa: regression:", strings.Join(hurting, ", "))
		os.Exit(regressionExitCode)
	}
	return nil
}
