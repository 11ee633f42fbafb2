// Package audit judges logged traffic as the proxy would under observe, and reports on it.
//
// Templates and tasks are learnt from the exchanges in their order, so the same files always give the same result.
// Reading and judging, which are most of the work, run in parallel between those two steps.
package audit

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"

	"golang.org/x/sync/semaphore"

	"glossa/internal/ordered"
	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/internal/audit/logs"
)

const (
	// batchBytes is about how much text goes to a worker at once, and maxAhead how much is held in all.
	batchBytes, maxAhead = 64 << 10, 4 << 20
	// leastBytes is what an entry with little or no text counts for.
	leastBytes = 512
	// maxWorkers is as many as the one goroutine that reads the files can keep busy.
	maxWorkers = 8
)

// Options are the settings of an audit.
type Options struct {
	// Config's policy set is the one whose edits are counted and replayed. The audit takes Config over.
	Config *config.Config
	// Sample is how many exchanges to keep for Replay.
	Sample int
	// OnSkip, if set, is told of each bad entry.
	OnSkip func(*logs.Skip)
}

// An Audit is what was found in some logs.
type Audit struct {
	options Options
	planner *proxy.Planner
	judge   *auditor
	tally   *tally
}

// Run reads and judges the files. It fails if they hold no answer.
func Run(ctx context.Context, files []logs.File, options Options) (*Audit, error) {
	planner := proxy.NewRepeatablePlanner(options.Config)
	a := &Audit{options: options, planner: planner, tally: newTally(options)}
	a.judge = newAuditor(options.Config, planner)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	room := semaphore.NewWeighted(maxAhead)
	workers := min(runtime.GOMAXPROCS(0), maxWorkers)
	for judged, err := range ordered.Map(ctx, workers, a.batches(ctx, files, room), a.judgeBatch) {
		if err != nil {
			return nil, err
		}
		for i := range judged.findings {
			a.count(&judged.findings[i])
		}
		room.Release(judged.weight())
	}
	if a.tally.Answers == 0 {
		return nil, a.tally.whyEmpty()
	}
	return a, nil
}

// A batch is consecutive entries that one worker judges.
type batch struct {
	findings []finding
	bytes    int
}

func (b *batch) weight() int64 { return int64(min(b.bytes, maxAhead)) }

// batches reads the files and learns their templates. It waits while maxAhead bytes are being judged.
func (a *Audit) batches(ctx context.Context, files []logs.File, room *semaphore.Weighted) iter.Seq2[*batch, error] {
	return func(yield func(*batch, error) bool) {
		send := func(b *batch) bool {
			err := room.Acquire(ctx, b.weight())
			return yield(b, err) && err == nil
		}
		next := new(batch)
		for exchange, err := range logs.Read(files) {
			skip, skipped := errors.AsType[*logs.Skip](err)
			if err != nil && !skipped {
				yield(nil, err)
				return
			}
			f := finding{Exchange: exchange, skip: skip}
			if !skipped {
				f.learnt = a.planner.Learn(exchange.Request)
			}
			next.findings = append(next.findings, f)
			next.bytes += max(leastBytes, f.size())
			if next.bytes < batchBytes {
				continue
			}
			if !send(next) {
				return
			}
			next = &batch{findings: make([]finding, 0, len(next.findings)*5/4)}
		}
		send(next)
	}
}

func (a *Audit) judgeBatch(_ context.Context, b *batch) (*batch, error) {
	for i := range b.findings {
		if f := &b.findings[i]; f.skip == nil {
			a.judge.read(f)
		}
	}
	return b, nil
}

func (a *Audit) count(f *finding) {
	if f.skip == nil {
		a.judge.learn(f)
		a.tally.add(f)
		return
	}
	isBad := a.tally.skip(f.skip)
	if isBad && a.options.OnSkip != nil {
		a.options.OnSkip(f.skip)
	}
}

func (t *tally) whyEmpty() error {
	const advice = "docs/audit.md lists the formats, and `glossa audit --example` shows a report"
	switch {
	case len(t.SkippedEntries) > 0:
		first := t.SkippedEntries[0]
		return fmt.Errorf("no answer was found: %s: %s; %s", first.Place, first.Cause, advice)
	case t.Failed+t.Other > 0:
		return fmt.Errorf("no answer was found, only %d failed calls and %d entries of other kinds", t.Failed, t.Other)
	}
	return errors.New("no answer was found: the input is empty; " + advice)
}
