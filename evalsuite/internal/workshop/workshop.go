// Package workshop makes and checks the wordings of prompts, away from the proxy's request path.
// It automates the back-translation loop of Kurtukova and Kozachenko, and the fair construction of
// Enomoto, Kim, Chen and Komachi. docs/prompts.md describes the rules.
package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"glossa/policies/pack"
)

// Options say whom a Workshop asks, and how strict it is.
type Options struct {
	// Upstream and Model name an OpenAI-compatible model. It also translates, unless there is a Translator.
	Upstream, UpstreamKey, Model string
	// MaxTokens limits each of the model's answers. Zero leaves that to the server.
	MaxTokens int
	// Translator is the URL of a service with LibreTranslate's API.
	Translator, TranslatorKey string
	// Cache is the folder that keeps answers. If it is empty, none are kept.
	Cache       string
	Concurrency int

	Packs *pack.Library
	// Threshold is the highest sum of word error rates that is invariant; see DefaultThreshold.
	Threshold float64
	// Rounds bounds each loop of rewording or of writing again.
	Rounds int
	// Log is shown each round, and may be nil.
	Log io.Writer
}

// A Workshop works on one prompt at a time. Close it after use.
type Workshop struct {
	options    Options
	model      *chatModel // nil if there is only a service
	service    *service   // nil if the model translates
	translator translator
	markers    markerFinder
}

// Open checks the options and opens the caches. It calls nobody.
func Open(o Options) (w *Workshop, err error) {
	switch {
	case o.Upstream == "" && o.Translator == "":
		return nil, errors.New("no translator is set; " +
			"pass --translator URL for LibreTranslate, or --upstream URL and --model NAME")
	case o.Upstream != "" && o.Model == "":
		return nil, errors.New("--upstream needs --model NAME")
	case !(o.Threshold >= 0) || o.Rounds < 0 || o.MaxTokens < 0:
		return nil, errors.New("--threshold, --rounds and --max-tokens must be numbers from 0 up")
	}
	o.Log = cmp.Or(o.Log, io.Discard)
	o.Concurrency = max(1, o.Concurrency)
	w = &Workshop{options: o, markers: newMarkerFinder(o.Packs)}
	if o.Upstream != "" {
		w.model, err = openModel(&o)
		if err != nil {
			return nil, err
		}
		w.translator = w.model
	}
	if o.Translator != "" {
		w.service, err = openService(&o)
		if err != nil {
			return nil, errors.Join(err, w.Close())
		}
		w.translator = w.service
	}
	return w, nil
}

// Close releases the connections and the caches.
func (w *Workshop) Close() (err error) {
	if w.model != nil {
		err = w.model.close()
	}
	if w.service != nil {
		err = errors.Join(err, w.service.close())
	}
	return err
}

func (w *Workshop) needModel(job string) error {
	if w.model == nil {
		return fmt.Errorf("%s takes a model, which a translation service is not; pass --upstream URL and --model NAME",
			job)
	}
	return nil
}

func (w *Workshop) logf(format string, values ...any) {
	fmt.Fprintf(w.options.Log, format+"\n", values...)
}
