package evalcmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"time"

	"glossa/evalsuite"
	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/proxy/proxycmd"
)

type evalRunCommand struct {
	Upstream string `xor:"server" placeholder:"URL" help:"Base URL of the model server. Its key is read from GLOSSA_UPSTREAM_KEY."`
	Proxy    string `xor:"server" placeholder:"URL" help:"Base URL of a deployed Glossa, to use instead. Its key is read from GLOSSA_CLIENT_KEY."`
	Model    string `placeholder:"NAME" help:"The model to ask."`
	Out      string `placeholder:"DIR" help:"Folder of the run. The same folder resumes it (default eval-MODEL)."`
	proxycmd.ConfigFlag
	itemFlags `group:"Items"`
	armFlags  `group:"Requests"`

	Concurrency int           `default:"4" help:"Number of calls at once."`
	Timeout     time.Duration `default:"5m" help:"Time allowed for one call."`
	DryRun      bool          `help:"Print the number of calls, and make none."`
	PrintSets   bool          `help:"Print the policy sets that a deployed Glossa needs, and stop."`
	gateFlag
}

type itemFlags struct {
	Suite []string `placeholder:"NAME" help:"simplify, extract, classify, translate, mixed, commas, confusion or apps (default: all)."`
	Limit *int     `placeholder:"N" help:"Most items for each suite, spread evenly over its languages; 0 for all (default: all with --suite, or else a small sample)."`
	dataFlag
	Dataset   []string `placeholder:"NAME" help:"Sets to use, as 'eval list' names them; 'starter' is the bundled one."`
	Items     []string `placeholder:"FILE" sep:"none" help:"Your own items for one suite, as JSON Lines or CSV."`
	Language  []string `placeholder:"TAG" help:"Languages to keep. For mixed, the pair."`
	Direction []string `placeholder:"FROM-TO" help:"Directions of translate, such as en-de or *-is."`
	MaxChars  int      `placeholder:"N" help:"Leave out items with a longer text."`
	Seed      uint64   `default:"1" help:"Seed for the choice of items, the model's sampling and the intervals."`
}

func (f *itemFlags) limit() int {
	if f.Limit == nil {
		return 0
	}
	return *f.Limit
}

type armFlags struct {
	Policy      []string `placeholder:"NAME" help:"Judge only these policies."`
	Set         []string `placeholder:"NAME" help:"Send only these policy sets, and bypass. One of your own is compared with bypass."`
	Prompt      []string `placeholder:"NAME" help:"Send only these prompts, such as english or app-target."`
	Repeats     int      `placeholder:"N" help:"Samples of each request (default 1, and 10 for mixed)."`
	MaxTokens   int      `placeholder:"N" help:"Limit on each answer (default: the study's)."`
	Temperature *float64 `placeholder:"T" help:"Sampling temperature (default: the study's)."`
	Logprobs    bool     `help:"Score classify by the likelier first token, as its study did."`
	Translator  string   `placeholder:"MODEL|URL" help:"Model or LibreTranslate service for the machine-translated instructions (default: --model)."`
}

func (c *evalRunCommand) Validate() error {
	switch {
	case c.PrintSets:
		return nil
	case c.Model == "":
		return errors.New("name the model with --model")
	case min(c.limit(), c.MaxChars, c.Repeats, c.MaxTokens) < 0:
		return errors.New("--limit, --max-chars, --repeats and --max-tokens must not be negative")
	case c.Concurrency < 1 || c.Concurrency > 1024 || c.Timeout <= 0:
		return errors.New("--concurrency must be from 1 to 1024, and --timeout above zero")
	case c.Temperature != nil && !(*c.Temperature >= 0 && *c.Temperature <= 2):
		return errors.New("--temperature must be from 0 to 2")
	case len(c.Items) > 0 && len(c.Suite) != 1:
		return errors.New("--items needs exactly one --suite, which says what the rows hold")
	}
	return nil
}

func (c *evalRunCommand) Run() error {
	if c.PrintSets {
		return evalsuite.WriteSets(os.Stdout, c.Sources())
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	ctx := proxycmd.UntilInterrupted()
	if c.DryRun {
		return estimate(ctx, options, os.Stdout)
	}
	found, err := measure(ctx, options)
	if err != nil {
		return err
	}
	return c.conclude(found, options.Out)
}

// estimate writes how many calls a run has still to make.
func estimate(ctx context.Context, options evalsuite.Options, w io.Writer) error {
	options.DryRun = true
	runner, err := evalsuite.Prepare(ctx, options)
	if err != nil {
		return err
	}
	defer runner.Close()
	return runner.Estimate(ctx, w)
}

func measure(ctx context.Context, options evalsuite.Options) (*results.Results, error) {
	runner, err := evalsuite.Prepare(ctx, options)
	if err != nil {
		return nil, err
	}
	defer runner.Close()
	options.Notes = nil // they have been given
	if err := estimate(ctx, options, os.Stderr); err != nil {
		return nil, err
	}
	bar := proxycmd.NewProgress("items", int64(runner.Run.Items()))
	found, err := runner.Finish(ctx, func() { _ = bar.Add(1) })
	_ = bar.Exit()
	if err != nil && ctx.Err() != nil {
		return nil, fmt.Errorf("interrupted; the answers so far are in %s, and the same command resumes the run",
			options.Out)
	}
	tally := runner.Tally()
	fmt.Fprintf(os.Stderr, "%d requests to the proxy took %d new calls.\n", tally.Requests, tally.Calls)
	return found, err
}

var unsafeInName = regexp.MustCompile(`[^\w.-]+`)

func (c *evalRunCommand) options() (o evalsuite.Options, err error) {
	o = evalsuite.Options{
		Sources: c.Sources(), Proxy: c.Proxy, Model: c.Model, Out: c.Out, MaxChars: c.MaxChars,
		Data:  dataset.Options{Own: c.Items, Sets: c.Dataset, Languages: c.Language, Limit: c.limit()},
		Quick: c.Limit == nil && len(c.Suite) == 0,
		Settings: samples.Settings{
			Seed: c.Seed, Prompts: c.Prompt, Repeats: c.Repeats,
			MaxTokens: c.MaxTokens, Temperature: c.Temperature, Logprobs: c.Logprobs,
		},
		Policies: c.Policy, Sets: c.Set, Translator: c.Translator,
		Concurrency: c.Concurrency, Timeout: c.Timeout, Notes: os.Stderr,
	}
	o.Sources.Upstream = c.Upstream
	if o.Out == "" {
		o.Out = "eval-" + unsafeInName.ReplaceAllString(c.Model, "-")
	}
	o.Suites, err = parseEach(c.Suite, dataset.ParseSuite)
	if err != nil {
		return o, err
	}
	o.Data.Directions, err = parseEach(c.Direction, dataset.ParseDirection)
	if err != nil {
		return o, err
	}
	o.Data.Dir, err = c.dir()
	return o, err
}

func parseEach[T any](texts []string, parse func(string) (T, error)) (values []T, err error) {
	for _, text := range texts {
		value, err := parse(text)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}
