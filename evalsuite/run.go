package evalsuite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"time"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/ordered"
	"glossa/proxy/config"
	"glossa/proxy/upstream"
)

// Options describe a run.
type Options struct {
	// Sources are the proxy's settings, among them the model server and, in the environment, its key.
	Sources config.Sources
	// Proxy is the URL of a deployed Glossa, to use in the place of one in this process.
	Proxy string
	Model string
	// Out is the run's folder.
	Out string

	// Suites is empty for all.
	Suites   []dataset.Suite
	Data     dataset.Options
	MaxChars int
	// Quick takes a small sample of each suite, in the place of Data.Limit.
	Quick bool
	// Settings apply to every suite. Its policy sets come from Policies and Sets; both empty means all.
	Settings       samples.Settings
	Policies, Sets []string
	// Translator is a model on the same server, or the URL of a LibreTranslate service. The default is Model.
	Translator string

	Concurrency int
	Timeout     time.Duration
	// DryRun calls nothing and writes nothing.
	DryRun bool
	// Notes takes remarks for the operator, and may be nil.
	Notes io.Writer
}

func (o *Options) getenv(name string) (value string) {
	for _, entry := range o.Sources.Environ {
		if rest, ok := strings.CutPrefix(entry, name+"="); ok {
			value = strings.TrimSpace(rest)
		}
	}
	return value
}

// A Runner is a run that is ready to ask. Close it after use.
type Runner struct {
	Run samples.Run

	options    Options
	config     *config.Config
	sources    []source
	client     model.Client
	translator *translator
	sampler    sampler
	folder     *os.File
	// started is the path of the recording, if this run began it.
	started string
}

// Prepare checks the options, the data, the folder and the server, in that order, and translates the instructions.
func Prepare(ctx context.Context, o Options) (*Runner, error) {
	r := &Runner{options: o, Run: samples.Run{Model: o.Model, Date: time.Now().UTC().Format(time.DateOnly)}}
	r.client.Timeout = o.Timeout
	r.sampler.run = &r.Run
	steps := []func(context.Context) error{r.load, r.describe, r.connect, r.narrowSets, r.translate, r.start}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	r.Run.Sign()
	return r, nil
}

func (r *Runner) load(context.Context) (err error) {
	o := &r.options
	r.config, err = loadConfig(o.Sources)
	if err != nil {
		return err
	}
	o.Settings.PolicySets, o.Settings.OwnSets, err = chooseSets(o, r.config)
	if err != nil {
		return err
	}
	o.Settings.Off = switchedOff(r.config)
	r.sampler.composer, err = suite.NewComposer(r.config.Knowledge.Packs)
	if err != nil {
		return err
	}
	r.sources, err = openSources(o)
	return err
}

func (r *Runner) describe(context.Context) error {
	for _, source := range r.sources {
		part, err := source.describe()
		if err != nil {
			return err
		}
		part.Settings = r.options.Settings
		if part.Suite == dataset.Mixed {
			part.Settings.Languages = mixedPair(r.options.Data.Languages)
			if r.options.Quick {
				part.Settings.Repeats = cmp.Or(part.Settings.Repeats, quickRepeats)
			}
		}
		if len(part.Lacks) > 0 {
			note(r.options.Notes, "%s", part.Lacking())
		}
		if r.options.Proxy == "" {
			part.Proxy = proxySignature(r.config)
		}
		r.Run.Parts = append(r.Run.Parts, part)
	}
	return r.checkPrompts()
}

// checkPrompts refuses a name in --prompt that no item is asked with, which would pass for an empty result.
func (r *Runner) checkPrompts() error {
	unknown, known := slices.Clone(r.options.Settings.Prompts), []string{}
	for item, err := range r.items() {
		if err != nil || len(unknown) == 0 {
			return err
		}
		settings := samples.Settings{
			Languages: r.Run.Part(item.Suite).Settings.Languages, Translated: map[string]string{item.Language: "-"},
		}
		for _, trial := range r.sampler.composer.Trials("", item, &settings) {
			if !slices.Contains(known, trial.Prompt) {
				known = append(known, trial.Prompt)
			}
		}
		unknown = slices.DeleteFunc(unknown, func(name string) bool { return slices.Contains(known, name) })
	}
	if len(unknown) == 0 {
		return nil
	}
	return fmt.Errorf("--prompt: %q is not one of %s", unknown[0], strings.Join(known, ", "))
}

func (r *Runner) translate(ctx context.Context) (err error) {
	r.translator, err = newTranslator(&r.options, &r.client)
	for i := 0; err == nil && i < len(r.Run.Parts); i++ {
		part := &r.Run.Parts[i]
		err = r.translator.addTo(ctx, part, r.sampler.composer.Instruction(part.Suite))
	}
	return err
}

func (r *Runner) start(context.Context) (err error) {
	r.sampler.target, err = newTarget(r.config, &r.client, &r.Run)
	return err
}

func newTarget(cfg *config.Config, client *model.Client, run *samples.Run) (target, error) {
	if run.Server == samples.Deployed {
		return deployed{client}, nil
	}
	started, err := startProxy(cfg, client, run.Model, cmp.Or(upstream.Kind(run.Server), upstream.Generic))
	if err != nil {
		return nil, err
	}
	return started, nil
}

func (r *Runner) items() iter.Seq2[dataset.Item, error] {
	return func(yield func(dataset.Item, error) bool) {
		for _, source := range r.sources {
			for item, err := range source.items() {
				if !yield(item, err) {
					return
				}
			}
		}
	}
}

// Entries asks about every item, and yields the answers unscored, in the order of the items.
// progress, if not nil, is called after each item, from any goroutine.
func (r *Runner) Entries(ctx context.Context, progress func()) iter.Seq2[*samples.Entry, error] {
	// A few items may all be too long for the model. More in a row mean that the server is gone.
	const maxFailures = 8
	r.sampler.progress = progress
	if !r.options.DryRun {
		r.sampler.maxFailures = maxFailures
	}
	return ordered.Map(ctx, max(1, r.options.Concurrency), r.items(), r.sampler.ask)
}

// A Tally counts what a run has done so far.
type Tally struct {
	// Requests went to the proxy, and Calls to the server.
	Requests, Calls int
	// Missing are the calls that a dry run would have made. It cannot know the retries that their answers will cause.
	Missing int
}

// Tally returns the run's counts.
func (r *Runner) Tally() Tally {
	return Tally{int(r.sampler.requests.Load()), r.client.Made(), int(r.sampler.missing.Load()) + r.translator.missing}
}

// Close stops the proxy, closes the recording and frees the folder.
func (r *Runner) Close() error {
	if r.sampler.target != nil {
		r.sampler.target.close()
	}
	if r.client.Server != nil {
		r.client.Server.Close()
	}
	err := r.client.Recording.Close()
	if r.started != "" && r.client.Answered() == 0 { // or a mistyped model would claim the folder
		err = errors.Join(err, os.Remove(r.started))
	}
	if r.folder != nil {
		err = errors.Join(err, r.folder.Close())
	}
	return err
}

func note(w io.Writer, format string, values ...any) {
	if w != nil {
		fmt.Fprintf(w, format+"\n", values...)
	}
}
