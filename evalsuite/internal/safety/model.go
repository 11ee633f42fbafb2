package safety

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// answerTokens is enough to show an answer's language, and keeps a run on a CPU short.
const answerTokens = 48

// A ModelRun asks a real model each request twice, at temperature 0: directly, and through the proxy.
type ModelRun struct {
	// Upstream is the server's address, without /v1, and Model the model's name there.
	Upstream, Model string
	// Learn is the proxy's setting. Each app's first seven requests are never counted, and are sent only with it.
	Learn bool
	// PerApp is how many requests of each app are counted.
	PerApp int
	// Concurrency is how many apps are run at once, at least one. A server that batches is much quicker with several.
	Concurrency int
	// Wrong judges an answer's language. It must not be the proxy's own judge.
	Wrong func(answer, language string) bool
}

// ModelFigures are the result of a ModelRun.
type ModelFigures struct {
	// MadeWrong counts the model's right answers that were wrong through the proxy.
	MadeWrong Rate
	// StillWrong counts its wrong answers that were wrong through the proxy too.
	StillWrong Rate
	// Misses has a line for each answer that was wrong or that the proxy changed, to be checked by reading.
	Misses []string
}

func (f ModelFigures) String() string {
	return fmt.Sprintf("right answers made wrong %v; wrong answers that remain %v", f.MadeWrong, f.StillWrong)
}

// Run gives each app a fresh proxy.
func (r ModelRun) Run(cases []Case) (ModelFigures, error) {
	var (
		figures ModelFigures
		mu      sync.Mutex
		apps    errgroup.Group
	)
	count := func(c Case, direct string, result outcome) {
		mu.Lock()
		defer mu.Unlock()
		r.count(&figures, c, direct, result)
	}
	apps.SetLimit(max(r.Concurrency, 1))
	for _, app := range byApp(cases) {
		apps.Go(func() error { return r.run(app[:min(len(app), warmUp+r.PerApp)], count) })
	}
	if err := apps.Wait(); err != nil {
		return ModelFigures{}, err
	}
	slices.Sort(figures.Misses)
	return figures, nil
}

func (r ModelRun) run(app []Case, count func(c Case, direct string, result outcome)) error {
	glossa, err := startProxy(r.Upstream, r.Learn)
	if err != nil {
		return fmt.Errorf("starting the proxy: %w", err)
	}
	defer glossa.stop()
	for i, c := range app {
		counted := i >= warmUp && c.labelled()
		if !counted && !r.Learn {
			continue
		}
		body, err := r.request(c)
		if err != nil {
			return fmt.Errorf("case %s: %w", c.ID, err)
		}
		result, err := glossa.ask(body)
		if err != nil {
			return fmt.Errorf("case %s: %w", c.ID, err)
		}
		if !counted {
			continue
		}
		direct, err := chat(r.Upstream, body)
		if err != nil {
			return fmt.Errorf("case %s: %w", c.ID, err)
		}
		count(c, direct, result)
	}
	return nil
}

func (r ModelRun) request(c Case) ([]byte, error) {
	body := map[string]any{"model": r.Model, "temperature": 0, "max_tokens": answerTokens}
	if err := json.Unmarshal(c.Body, &body); err != nil {
		return nil, err
	}
	return json.Marshal(body)
}

func (r ModelRun) count(figures *ModelFigures, c Case, direct string, result outcome) {
	wasWrong := r.Wrong(direct, c.Expected)
	isWrong := r.Wrong(result.Text, c.Expected)
	if wasWrong {
		figures.StillWrong.add(isWrong)
	} else {
		figures.MadeWrong.add(isWrong)
	}
	if isWrong || result.Text != direct {
		names := map[bool]string{false: "right", true: "wrong"}
		miss := fmt.Sprintf("%s to %s: %s wants %q; %v; %q became %q",
			names[wasWrong], names[isWrong], c.ID, c.Expected, result, direct, result.Text)
		figures.Misses = append(figures.Misses, miss)
	}
}
