// Command glossa-safety measures how often the guard harms a good answer and corrects a wrong one.
// See docs/measurements.md.
package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"glossa/evalsuite/internal/safety"
	"glossa/evalsuite/internal/score"
)

type options struct {
	Files    []string `arg:"" type:"existingfile" help:"Cases or recorded exchanges as JSON lines. They are measured together."`
	HeldOut  bool     `help:"Use the held-out part of recorded exchanges, and not the part for tuning."`
	Learn    bool     `default:"true" negatable:"" help:"Let the proxy learn from each app's first seven conversations."`
	Opinion  bool     `default:"true" negatable:"" help:"Give the stand-in a weak second opinion, or none."`
	Data     string   `type:"existingdir" help:"The public data. Without it, an exchange with no good answer is never corrected."`
	Upstream string   `placeholder:"URL" help:"Ask a real model at this address, without /v1, in place of the stand-in."`
	Model    string   `default:"smollm3-3b" help:"The real model's name."`
	PerApp   int      `default:"14" help:"How many requests of each app to count on the real model."`
	Parallel int      `default:"4" help:"How many apps to run at once on the real model."`
	Misses   bool     `help:"List the cases behind the figures."`
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("glossa-safety"),
		kong.Description("Replays requests through the proxy, and counts the answers that it harms and corrects."))
	var cases []safety.Case
	for _, path := range o.Files {
		loaded, err := safety.Load(path, o.HeldOut)
		command.FatalIfErrorf(err)
		cases = append(cases, loaded...)
	}
	if o.Upstream == "" {
		command.FatalIfErrorf(o.replay(cases))
	} else {
		command.FatalIfErrorf(o.askModel(cases))
	}
}

func (o options) replay(cases []safety.Case) (err error) {
	replay := safety.Replay{Learn: o.Learn}
	if o.Opinion {
		replay.Opinion = safety.Weak
	}
	if o.Data != "" {
		replay.Prose, err = safety.LoadProse(o.Data)
		if err != nil {
			return err
		}
	}
	figures, err := replay.Run(cases)
	if err != nil {
		return err
	}
	o.print(figures, figures.Misses)
	return nil
}

// jsonKey matches what is English in a JSON answer of any language, even one that was cut short.
var jsonKey = regexp.MustCompile(`"\w+"\s*:|` + "```json")

func (o options) askModel(cases []safety.Case) error {
	var languages []string
	for _, c := range cases {
		if c.Expected != "" && c.Expected != "any" && !slices.Contains(languages, c.Expected) {
			languages = append(languages, c.Expected)
		}
	}
	identifier, err := score.NewIdentifier(languages...)
	if err != nil {
		return err
	}
	wrong := func(answer, language string) bool {
		return !identifier.Identify(jsonKey.ReplaceAllString(answer, "")).Is(language)
	}
	run := safety.ModelRun{
		Upstream: o.Upstream, Model: o.Model, Learn: o.Learn, PerApp: o.PerApp, Concurrency: o.Parallel, Wrong: wrong,
	}
	figures, err := run.Run(cases)
	if err != nil {
		return err
	}
	o.print(figures, figures.Misses)
	return nil
}

func (o options) print(figures fmt.Stringer, misses []string) {
	if o.Misses && misses != nil {
		fmt.Println(strings.Join(misses, "\n"))
	}
	fmt.Println(figures)
}
