package evalcmd

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"glossa/evalsuite/internal/workshop/discover"
	"glossa/policies/prompt"
	"glossa/proxy/config"
	"glossa/proxy/proxycmd"
)

type promptDiscoverCommand struct {
	Logs        []string `arg:"" optional:"" name:"log" default:"-" help:"JSON Lines of chat requests, or OpenAI batch files (default: standard input)."`
	MinRequests int      `placeholder:"N" help:"How many requests a template needs. The default is 5 to 10, and 0.1% of a large log."`
	promptOutput
	proxycmd.ConfigFlag
}

func (c *promptDiscoverCommand) Run() error {
	cfg, err := config.Load(c.Sources())
	if err == nil {
		err = c.check()
	}
	if err != nil {
		return err
	}
	logs := make([]discover.Log, len(c.Logs))
	for i, path := range c.Logs {
		logs[i], err = rereadable(path)
		if err != nil {
			return err
		}
	}
	options := discover.Options{Packs: cfg.Knowledge.Packs, MinRequests: c.MinRequests}
	result, err := discover.Run(proxycmd.UntilInterrupted(), logs, options)
	if err != nil {
		return err
	}
	if prompts := showTemplates(result); len(prompts) > 0 {
		return c.savePrompts(prompts)
	}
	fmt.Fprintln(os.Stderr, "Nothing is written. A longer log or a lower --min-requests may find more.")
	return nil
}

// rereadable copies a pipe to a nameless file, which lasts as long as the process.
func rereadable(path string) (discover.Log, error) {
	input := proxycmd.InputArgument{File: path}
	info, err := os.Stat(path)
	isPipe := path == "-" || err == nil && !info.Mode().IsRegular()
	if !isPipe {
		return discover.Log{Name: path, Read: input.Read}, nil
	}
	var size int64
	spool, err := os.CreateTemp("", "glossa-log-*")
	if err == nil {
		_ = os.Remove(spool.Name()) // Windows cannot remove an open file, so there it stays
		err = input.Read(func(r io.Reader) (err error) {
			size, err = io.Copy(spool, r)
			return err
		})
	}
	if err != nil {
		return discover.Log{}, fmt.Errorf("copying the log %s: %w", path, err)
	}
	read := func(use func(io.Reader) error) error { return use(io.NewSectionReader(spool, 0, size)) }
	return discover.Log{Name: path, Read: read}, nil
}

// showTemplates prints the summary on standard error, and returns the prompts.
func showTemplates(result *discover.Result) (prompts []*prompt.Prompt) {
	table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', 0)
	defer table.Flush()
	if result.Skipped > 0 {
		fmt.Fprintf(table, "Lines skipped: %d. The first is %v\n", result.Skipped, result.FirstError)
	}
	fmt.Fprintf(table, "Templates in %d requests: %d\n", result.Requests, len(result.Templates))
	for i, t := range result.Templates {
		if i == 0 {
			fmt.Fprintln(table, "NAME\tTASK\tLANGUAGE\tTURN\tREQUESTS\tSHARE\tSLOTS")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t%.1f%%\t%s\n",
			t.Prompt.Name, t.Prompt.Task, t.Prompt.Languages()[0], t.Turn,
			t.Requests, 100*float64(t.Requests)/float64(result.Requests), strings.Join(t.Prompt.Slots(), ", "))
		prompts = append(prompts, t.Prompt)
	}
	return prompts
}
