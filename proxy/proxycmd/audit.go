package proxycmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"glossa/configs"
	"glossa/proxy/config"
	"glossa/proxy/internal/audit"
	"glossa/proxy/internal/audit/logs"
)

// maxSkipsShown keeps a file of the wrong kind from flooding the terminal.
const maxSkipsShown = 20

type auditCommand struct {
	Files   []string `arg:"" optional:"" name:"file" help:"Logs as JSON Lines, JSON or CSV, plain or gzipped; - is standard input."`
	Example bool     `help:"Audit the bundled example, a model-written log."`
	Out     string   `placeholder:"DIR" default:"glossa-audit" help:"Folder for report.html and audit.json (default ${default})."`
	Policy  string   `placeholder:"SET" help:"Policy set whose edits are shown (default: the configured one, or default if that edits nothing)."`
	ConfigFlag
	replayFlags `group:"Replay"`
}

type replayFlags struct {
	Upstream    string        `placeholder:"URL" help:"Send a sample to this model server, without and with Glossa. Its key is read from GLOSSA_UPSTREAM_KEY."`
	Sample      int           `default:"20" help:"Number of exchanges to replay. Each takes two calls or more."`
	Model       string        `placeholder:"NAME" help:"Model to ask instead of the logged one."`
	Concurrency int           `default:"4" help:"Number of requests at once."`
	Timeout     time.Duration `default:"5m" help:"Time allowed for one request."`
}

func (c *auditCommand) Validate() error {
	switch {
	case c.Example == (len(c.Files) > 0):
		return errors.New("name the files of a log, or else pass --example")
	case c.Sample < 1 || c.Sample > 1000:
		return errors.New("--sample must be from 1 to 1000")
	case c.Concurrency < 1 || c.Concurrency > 1024 || c.Timeout <= 0:
		return errors.New("--concurrency must be from 1 to 1024, and --timeout above zero")
	case c.Model != "" && c.Upstream == "":
		return errors.New("--model needs --upstream")
	}
	return nil
}

func (c *auditCommand) Run() error {
	cfg, err := c.load()
	if err != nil {
		return err
	}
	files, size, err := c.logs()
	if err != nil {
		return err
	}
	err = os.MkdirAll(c.Out, 0o755)
	if err != nil {
		return fmt.Errorf("making the folder for the report: %w", err)
	}
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	ctx := UntilInterrupted()
	audited, err := c.judge(ctx, cfg, files, size)
	if ctx.Err() != nil {
		return errors.New("interrupted; no report was written")
	}
	if err != nil {
		return err
	}
	replayErr := c.replay(ctx, audited)
	result := audited.Result()
	err = result.Write(c.Out)
	if err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	err = result.WriteSummary(os.Stdout)
	fmt.Printf("\nReport: %s\n", filepath.Join(c.Out, audit.ReportFile))
	return errors.Join(err, replayErr)
}

// load returns the settings, with the policy set that the audit is to show.
func (c *auditCommand) load() (*config.Config, error) {
	sources := c.Sources()
	sources.Upstream = c.Upstream
	cfg, err := config.Load(sources)
	if err != nil {
		return nil, err
	}
	if c.Policy == "" && len(cfg.PolicySets[cfg.Policy]) == 0 {
		cfg.Policy = "default"
	}
	cfg.Policy, err = cfg.ParseSet(cmp.Or(c.Policy, cfg.Policy))
	if err != nil {
		return nil, fmt.Errorf("--policy: %w", err)
	}
	return cfg, nil
}

// logs returns the files and their size in all, which is -1 if one is a pipe.
func (c *auditCommand) logs() (files []logs.File, size int64, err error) {
	if c.Example {
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(configs.ExampleLog)), nil }
		return []logs.File{{Name: "traffic.jsonl", Open: open}}, int64(len(configs.ExampleLog)), nil
	}
	for _, path := range c.Files {
		file := logs.File{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
		var info fs.FileInfo
		if path == "-" {
			file = logs.File{Name: "standard input", Open: func() (io.ReadCloser, error) { return os.Stdin, nil }}
			info, err = os.Stdin.Stat()
		} else {
			info, err = os.Stat(path)
		}
		switch {
		case err != nil:
			return nil, 0, fmt.Errorf("reading the log: %w", err)
		case info.IsDir():
			return nil, 0, fmt.Errorf("%s is a folder; name its files, as in %s", path, filepath.Join(path, "*"))
		case !info.Mode().IsRegular() || size < 0:
			size = -1
		default:
			size += info.Size()
		}
		files = append(files, file)
	}
	return files, size, nil
}

func (c *auditCommand) judge(
	ctx context.Context, cfg *config.Config, files []logs.File, size int64,
) (*audit.Audit, error) {
	if size == 0 {
		size = -1 // a bar needs a length or none
	}
	bar := newTransientProgress("reading", size, true)
	defer func() { _ = bar.Finish() }()
	for i, file := range files {
		files[i].Open = func() (io.ReadCloser, error) {
			source, err := file.Open()
			return countedFile{source, bar}, err
		}
	}
	options := audit.Options{Config: cfg}
	if c.Upstream != "" {
		options.Sample = c.Sample
	}
	skips := 0
	options.OnSkip = func(skip *logs.Skip) {
		skips++
		if skips <= maxSkipsShown {
			warn("skipped " + skip.Error())
		} else if skips == maxSkipsShown+1 {
			warn("more entries are skipped; the report names them")
		}
	}
	return audit.Run(ctx, files, options)
}

// A countedFile moves a bar as it is read.
type countedFile struct {
	io.ReadCloser
	bar *progressbar.ProgressBar
}

func (f countedFile) Read(p []byte) (int, error) {
	n, err := f.ReadCloser.Read(p)
	_ = f.bar.Add(n) // which fails if the file has grown
	return n, err
}

func (c *auditCommand) replay(ctx context.Context, audited *audit.Audit) error {
	if c.Upstream == "" {
		return nil
	}
	bar := newTransientProgress("replaying", int64(max(1, len(audited.Sample()))), false)
	defer func() { _ = bar.Finish() }()
	_ = bar.RenderBlank()
	err := audited.Replay(ctx, audit.ReplayOptions{
		Model: c.Model, Concurrency: c.Concurrency, Timeout: c.Timeout, OnTrial: func() { _ = bar.Add(1) },
	})
	if ctx.Err() != nil {
		return errors.New("interrupted; the report has no replay")
	}
	return err
}
