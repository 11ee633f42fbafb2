package evalcmd

import (
	"errors"
	"fmt"
	"os"

	"glossa/evalsuite"
	"glossa/evalsuite/internal/learn"
	"glossa/policies/table"
	"glossa/proxy/config"
	"glossa/proxy/proxycmd"
)

type evalLearnCommand struct {
	Runs []string `arg:"" name:"dir" help:"Folder of a run, or of several runs of one model."`
	Out  string   `placeholder:"FILE" help:"New file for the rows (default: standard output). List it under tables in the configuration."`
	proxycmd.ConfigFlag
}

func (c *evalLearnCommand) Run() error {
	cfg, err := config.Load(c.Sources())
	if err != nil {
		return err
	}
	run, entries, err := evalsuite.Open(c.Runs)
	if err != nil {
		return err
	}
	recommendations, err := learn.Recommend(&run, entries, cfg.Knowledge.Table)
	if err != nil {
		return err
	}
	if err := c.write(learn.Rows(&run, recommendations)); err != nil {
		return err
	}
	return learn.WriteSummary(os.Stderr, recommendations)
}

func (c *evalLearnCommand) write(rows []table.Row) error {
	if c.Out == "" {
		return table.Write(os.Stdout, rows)
	}
	file, err := os.OpenFile(c.Out, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return fmt.Errorf("--out must name a new file: %w", err)
	}
	return errors.Join(table.Write(file, rows), file.Close())
}
