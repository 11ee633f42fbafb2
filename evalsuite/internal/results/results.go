// Package results turns a run's scored samples into results.json: scores by arm and language, and
// a verdict on each policy. It reads the samples once, in memory that does not grow with them.
package results

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
	"glossa/internal/input"
)

// The file's name in a run's folder, and the name and version of its format.
const (
	FileName = "results.json"
	Format   = "glossa-eval-results"
	Version  = 2
)

// Results are all that a report shows. Scores and differences are in points, from 0 to 100; entropies are in nats.
type Results struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	samples.Run
	// Metrics holds the signatures of the corpus scores.
	Metrics map[string]string `json:"metrics,omitempty"`

	// Samples counts all answers. Errors are those that never came, and Stale those that a replay had to keep.
	Samples int `json:"samples"`
	Errors  int `json:"errors"`
	Stale   int `json:"stale,omitempty"`
	// FirstError is an example of Errors.
	FirstError string `json:"first_error,omitempty"`

	Verdicts []Verdict `json:"verdicts"`
	// Family is the number of tests that the intervals and p-values of Verdicts are corrected for.
	Family    int         `json:"family"`
	Restating []Restating `json:"restating,omitempty"`
	Cells     []Cell      `json:"cells"`
	Outcomes  []Outcome   `json:"outcomes,omitempty"`
}

// A Builder gathers a run's entries.
type Builder struct {
	results   Results
	cells     cells
	comparer  *comparer
	restating restatings
	outcomes  outcomes
}

// NewBuilder returns a builder for the entries of a run.
func NewBuilder(run samples.Run) *Builder {
	return &Builder{
		results: Results{Format: Format, Version: Version, Run: run, Metrics: map[string]string{}},
		cells:   cells{}, comparer: newComparer(&run), restating: restatings{}, outcomes: outcomes{},
	}
}

// Add counts a scored entry.
func (b *Builder) Add(entry *samples.Entry) {
	for _, sample := range entry.Samples {
		b.results.Samples++
		if sample.Stale {
			b.results.Stale++
		}
		if sample.Error != "" {
			b.results.Errors++
			if b.results.FirstError == "" {
				b.results.FirstError = sample.Error
			}
		}
	}
	item := newAnswered(entry)
	for name, metric := range item.corpus {
		if name == BLEU {
			name += " " + item.Target
		}
		b.results.Metrics[name] = metric.Signature
	}
	b.cells.add(item)
	b.comparer.add(item)
	b.restating.add(item)
	b.outcomes.add(item)
}

// Results returns the results. The builder must not be used afterwards.
func (b *Builder) Results() *Results {
	r := &b.results
	r.Verdicts, r.Family = b.comparer.verdicts()
	r.Cells = b.cells.finish()
	r.Restating = b.restating.finish()
	r.Outcomes = b.outcomes.finish()
	if len(r.Metrics) == 0 {
		r.Metrics = nil
	}
	return r
}

// Regressions names the policies and sets that are in use and hurt.
func (r *Results) Regressions() (names []string) {
	for _, verdict := range r.Verdicts {
		if verdict.Finding == Hurts && !verdict.Off {
			names = append(names, verdict.Policy)
		}
	}
	return names
}

// Select returns the cells for which keep is true.
func (r *Results) Select(keep func(*Cell) bool) []Cell {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(c Cell) bool { return !keep(&c) })
}

// Write writes results.json.
func (r *Results) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// Read reads a results file, or the one in a run's folder.
func Read(path string) (*Results, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, FileName)
	}
	content, err := input.ReadFile(path, input.MaxResult)
	if err != nil {
		return nil, fmt.Errorf("reading a run's results: %w", err)
	}
	var r Results
	err = json.Unmarshal(content, &r)
	switch {
	case r.Format == Format && r.Version > Version:
		return nil, fmt.Errorf("%s: its format is version %d, and this Glossa reads up to %d; upgrade Glossa",
			path, r.Version, Version)
	case err != nil || r.Format != Format:
		return nil, fmt.Errorf("%s does not hold the results of an eval run", path)
	}
	if r.Version < Version {
		if err := r.upgrade(content); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return &r, nil
}

// corpusMetrics are the scores that come from summed counts, by name.
type corpusMetrics map[string]score.Metric
