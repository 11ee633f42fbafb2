package evalsuite

import (
	"context"
	"fmt"
	"io"
	"iter"
	"runtime"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/report"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/ordered"
	"glossa/policies/pack"
)

type entries = iter.Seq2[*samples.Entry, error]

// A publisher scores entries, and writes a run's three files.
type publisher struct {
	out   string
	packs *pack.Library
	// data is the folder that may hold the word list of the word pass rate.
	data string
	// others are the results of other models, to compare with.
	others []*results.Results
	notes  io.Writer
}

func (p publisher) publish(ctx context.Context, run samples.Run, unscored entries) (*results.Results, error) {
	scorer, err := p.scorer(&run)
	if err != nil {
		return nil, err
	}
	scored := ordered.Map(ctx, runtime.GOMAXPROCS(0), unscored,
		func(_ context.Context, entry *samples.Entry) (*samples.Entry, error) {
			scorer.Score(entry)
			return entry, nil
		})
	builder := results.NewBuilder(run)
	files := &staging{dir: p.out}
	defer files.discard()
	writeSamples := func(w io.Writer) error { return samples.Write(w, run, each(scored, builder.Add)) }
	if err := files.write(samples.FileName, writeSamples); err != nil {
		return nil, err
	}
	r := builder.Results()
	if err := checkAnswered(r); err != nil {
		return nil, err
	}
	if err := files.write(results.FileName, r.Write); err != nil {
		return nil, err
	}
	writeReport := func(w io.Writer) error { return report.WriteHTML(w, r, p.others) }
	if err := files.write(report.FileName, writeReport); err != nil {
		return nil, err
	}
	return r, files.commit(p.notes)
}

// checkAnswered keeps a run with nothing in it from passing as one without regressions.
func checkAnswered(r *results.Results) error {
	switch r.Samples {
	case 0:
		return fmt.Errorf("none of the %d items has an arm with the chosen prompts and sets", r.Items())
	case r.Errors:
		return fmt.Errorf("all %d requests failed: %s", r.Samples, r.FirstError)
	}
	return nil
}

func (p publisher) scorer(run *samples.Run) (*suite.Scorer, error) {
	var english score.EnglishWords
	if run.Part(dataset.Confusion) != nil && p.data != "" {
		words, err := dataset.EnglishWords(p.data)
		if err != nil {
			return nil, err
		}
		english = score.NewEnglishWords(words)
	}
	return suite.NewScorer(run, p.packs, english)
}

// each calls visit on the entries as they pass.
func each(all entries, visit func(*samples.Entry)) entries {
	return func(yield func(*samples.Entry, error) bool) {
		for entry, err := range all {
			if err == nil {
				visit(entry)
			}
			if !yield(entry, err) {
				return
			}
		}
	}
}

// Finish asks about every item, and writes the run's files. progress is as for Entries.
func (r *Runner) Finish(ctx context.Context, progress func()) (*results.Results, error) {
	o := &r.options
	if earlier, err := samples.Open(o.Out); err == nil && earlier.Signature == r.Run.Signature {
		r.Run.Date = earlier.Date
	}
	p := publisher{out: o.Out, packs: r.config.Knowledge.Packs, data: o.Data.Dir, notes: o.Notes}
	return p.publish(ctx, r.Run, r.Entries(ctx, progress))
}

// Estimate takes a dry run's requests through the proxy, and writes how many calls they need.
func (r *Runner) Estimate(ctx context.Context, w io.Writer) error {
	for _, err := range r.Entries(ctx, nil) {
		if err != nil {
			return err
		}
	}
	for _, part := range r.Run.Parts {
		fmt.Fprintf(w, "%-10s %7d items\n", part.Suite, part.Items)
	}
	if r.options.Quick {
		fmt.Fprintln(w,
			"This is a small sample, which shows only large effects. --limit N takes more, and --limit 0 all.")
	}
	tally := r.Tally()
	fmt.Fprintf(w, "\n%d requests to the proxy need %d new calls to %s.\n", tally.Requests, tally.Missing, r.Run.Model)
	if tally.Missing > 0 {
		fmt.Fprintln(w, "An answer that fails a check adds the calls of its retries.")
	}
	return nil
}
