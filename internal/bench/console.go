package bench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// recordingConfig takes the store's path. It gives every page of the console something to show.
const recordingConfig = `capture: flagged
store: {path: %q}
experiments:
  - id: bench
    arms:
      - {name: a, weight: 1, policy: observe}
      - {name: b, weight: 1, policy: observe}
`

// fewRequests names the figures that are taken after the first requests, as the peer of those taken after all.
const fewRequests = "a hundredth"

// consolePages measures each page after some requests, and again after a hundred times as many.
func (s *session) consolePages() measure {
	const requests = 20_000
	pages := []string{"/overview", "/decisions", "/review", "/experiments/bench", "/api/cases.jsonl", "/metrics"}
	w := workload{name: "console", count: requests / 100, size: small}.divided(s.divisor)
	var rows []row
	for i, page := range pages {
		title := fmt.Sprintf("CPU for %s after %d requests, ms", page, 100*w.count)
		rows = append(rows, row{title: title, metric: pageMilliseconds + metric(i), peer: fewRequests})
	}
	take := func(ctx context.Context, _ []string, found figures) error {
		p, err := s.launch(ctx, recording, usualConnections)
		if err != nil {
			return err
		}
		defer p.stop()
		for _, step := range []struct {
			name   string
			rounds int
		}{{fewRequests, 1}, {glossa, 99}} {
			if err := s.fillConsole(ctx, p, w, step.rounds); err != nil {
				return err
			}
			for i, page := range pages {
				cost, err := pageCost(ctx, p, page)
				if err != nil {
					return err
				}
				found.add(pageMilliseconds+metric(i), step.name, cost)
			}
		}
		return nil
	}
	return measure{rows: rows, take: take}
}

func (s *session) recording(address, admin string) (recipe, error) {
	r := s.glossa("observe", address, admin)
	config := filepath.Join(s.dir, "recording.yaml")
	r.command = append(r.command, "--config", config)
	return r, os.WriteFile(config, fmt.Appendf(nil, recordingConfig, filepath.Join(s.dir, "glossa.db")), 0o600)
}

// fillConsole sends requests of which one in twenty is answered in another language, and lets the store take them.
func (s *session) fillConsole(ctx context.Context, p *proxy, w workload, rounds int) error {
	const wrongEvery, storeDelay = 20, 2 * time.Second
	for round := range rounds {
		exchanges := generate(s.corpus, w, round)
		for i := 1; i < len(exchanges); i += wrongEvery {
			exchanges[i].answer = exchanges[i-1].answer
		}
		if _, err := s.send(ctx, p, w, exchanges); err != nil {
			return err
		}
	}
	time.Sleep(storeDelay)
	return nil
}

// pageCost returns the milliseconds of CPU that one view takes. It is the first since the requests, so no cache helps.
func pageCost(ctx context.Context, p *proxy, page string) (float64, error) {
	before, err := cpuTime(p.process.PID())
	if err != nil {
		return 0, err
	}
	if _, err := download(ctx, strings.TrimSuffix(p.metrics, "/metrics")+page); err != nil {
		return 0, err
	}
	after, err := cpuTime(p.process.PID())
	return milliseconds(after - before), err
}
