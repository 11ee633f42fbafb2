package evalcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"glossa/evalsuite/internal/workshop"
	"glossa/policies/pack"
	"glossa/proxy/config"
	"glossa/proxy/proxycmd"
)

type promptCommand struct {
	Check    promptCheckCommand    `cmd:"" help:"Translate prompts to English and back, and show what changed. Exits with 3 if one is not invariant."`
	Refine   promptRefineCommand   `cmd:"" help:"Reword a prompt until it survives the round trip. Exits with 3 if it does not."`
	Write    promptWriteCommand    `cmd:"" help:"Write a prompt in more languages, as a registered prompt. Exits with 3 if a wording is in doubt."`
	Discover promptDiscoverCommand `cmd:"" help:"Find the templates in a log of requests, as registered prompts."`
}

// errNotInvariant means that the command worked, and that its output says which wording falls short.
var errNotInvariant = errors.New("not invariant")

// exitIfNotInvariant gives that outcome the code of a failed gate. Any other error exits with 1.
func exitIfNotInvariant(err error) error {
	if errors.Is(err, errNotInvariant) {
		fmt.Fprintln(os.Stderr, "glossa:", err)
		os.Exit(regressionExitCode)
	}
	return err
}

// workshopFlags are shared by the commands that translate.
type workshopFlags struct {
	Upstream    string   `placeholder:"URL" help:"Base URL of an OpenAI-compatible server. Its key is read from GLOSSA_UPSTREAM_KEY."`
	Model       string   `placeholder:"NAME" help:"The model on that server."`
	Translator  string   `placeholder:"URL" help:"A LibreTranslate service, to translate in the model's place. Its key is read from GLOSSA_TRANSLATOR_KEY."`
	Threshold   *float64 `placeholder:"SUM" help:"Highest sum of word error rates that is invariant (default 0.75). A round trip alone may have half."`
	MaxTokens   int      `placeholder:"N" help:"Limit on each of the model's answers. The default is the server's."`
	Concurrency int      `default:"4" help:"Sentences to translate at once."`
	Cache       string   `placeholder:"DIR" help:"Folder that keeps the answers. The default is glossa/workshop in the user's cache."`
	NoCache     bool     `help:"Neither read nor keep answers."`
	proxycmd.ConfigFlag
}

// with opens a workshop, runs the job in it, and closes it.
func (f *workshopFlags) with(rounds int, log io.Writer, job func(*workshop.Workshop, *pack.Library) error) error {
	cfg, err := config.Load(f.Sources())
	if err != nil {
		return err
	}
	w, err := workshop.Open(workshop.Options{
		Upstream:      f.Upstream,
		UpstreamKey:   strings.TrimSpace(os.Getenv("GLOSSA_UPSTREAM_KEY")),
		Model:         f.Model,
		MaxTokens:     f.MaxTokens,
		Translator:    f.Translator,
		TranslatorKey: strings.TrimSpace(os.Getenv("GLOSSA_TRANSLATOR_KEY")),
		Cache:         f.cache(),
		Concurrency:   f.Concurrency,
		Packs:         cfg.Knowledge.Packs,
		Threshold:     *cmp.Or(f.Threshold, new(workshop.DefaultThreshold)),
		Rounds:        rounds,
		Log:           log,
	})
	if err != nil {
		return err
	}
	err = job(w, cfg.Knowledge.Packs)
	return exitIfNotInvariant(errors.Join(err, w.Close()))
}

// cache returns no folder where the user has no cache that can be written, as in some containers.
func (f *workshopFlags) cache() string {
	if f.NoCache {
		return ""
	}
	if f.Cache != "" {
		return f.Cache
	}
	root, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	folder := filepath.Join(root, "glossa", "workshop")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return ""
	}
	return folder
}
