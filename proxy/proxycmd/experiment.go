package proxycmd

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"glossa/proxy/config"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/store"
)

// connectTimeout is how long a command waits for a silent database.
const connectTimeout = 10 * time.Second

type experimentCommand struct {
	Report experimentReportCommand `cmd:"" help:"Say which arm of a live A/B test wins, or that it is too early."`
}

type experimentReportCommand struct {
	ID     string `arg:"" optional:"" help:"The experiment (default: all that the store has, the latest first)."`
	Format string `enum:"text,json,csv" default:"text" help:"One of text, json and csv."`
	ConfigFlag
}

func (c *experimentReportCommand) Run() error {
	ctx := UntilInterrupted()
	settings, err := config.LoadStore(c.Sources())
	if err != nil {
		return err
	}
	reader, err := openReader(ctx, settings)
	if errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("%w; pass the --config that glossa serve runs with", err)
	}
	if err != nil {
		return err
	}
	defer reader.Close()
	reports, err := c.reports(ctx, reader)
	if err != nil {
		return err
	}
	return c.write(reports)
}

func openReader(ctx context.Context, settings config.Store) (*store.Reader, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	return store.OpenReader(ctx, settings.Location())
}

func (c *experimentReportCommand) reports(
	ctx context.Context, reader *store.Reader,
) (reports []*experiment.Report, err error) {
	listings, err := reader.Experiments(ctx)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, listing := range listings {
		ids = append(ids, listing.ID)
		if c.ID == "" || c.ID == listing.ID {
			report, err := reader.Report(ctx, listing.ID)
			if err != nil {
				return nil, err
			}
			reports = append(reports, report)
		}
	}
	switch {
	case len(ids) == 0:
		return nil, fmt.Errorf("%s has no experiment yet; declare one under experiments, and run glossa serve",
			reader.Location())
	case len(reports) == 0:
		return nil, fmt.Errorf("%s has no experiment %q; it has %s", reader.Location(), c.ID, strings.Join(ids, ", "))
	}
	return reports, nil
}

func (c *experimentReportCommand) write(reports []*experiment.Report) (err error) {
	if c.Format == "csv" {
		return experiment.WriteCSV(os.Stdout, reports...)
	}
	for i, report := range reports {
		if i > 0 {
			fmt.Println()
		}
		write := report.WriteText
		if c.Format == "json" {
			write = report.WriteJSON
		}
		err = errors.Join(err, write(os.Stdout))
	}
	return err
}

// checkExperiments fails if a running experiment differs from the stored one of that id, as serve would.
// If the store cannot be opened, it says so and passes.
func checkExperiments(cfg *config.Config) error {
	if len(cfg.Running) == 0 {
		return nil
	}
	ctx := context.Background()
	reader, err := openReader(ctx, cfg.Store)
	if err != nil {
		fmt.Println("the experiments were not compared with earlier ones:", err)
		return nil
	}
	defer reader.Close()
	return reader.CheckUnchanged(ctx, cfg.Running)
}
