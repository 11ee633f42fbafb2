package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"glossa/internal/ordered"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/internal/review"
	"glossa/proxy/upstream"
)

// maxReplayed is the size of the largest exchange that is kept for a replay.
const maxReplayed = 1 << 20

// ReplayOptions say how the sample is sent.
type ReplayOptions struct {
	// Model, if set, replaces the logged one.
	Model       string
	Concurrency int
	// Timeout is for one request, with its retries.
	Timeout time.Duration
	// OnTrial, if set, is called as each exchange is done.
	OnTrial func()
}

// A Replay is a sample of the log, sent again. Each request goes twice, since a model that is
// merely asked again often does better, and Glossa must not get the credit for that.
type Replay struct {
	// Flagged counts the exchanges whose logged answer was off target, and Others the rest.
	Flagged ReplayCounts `json:"flagged"`
	Others  ReplayCounts `json:"others"`
	Trials  []*Trial     `json:"exchanges"`
}

// ReplayCounts compare the two answers of some trials.
type ReplayCounts struct {
	Exchanges int `json:"exchanges"`
	// The wrong answers are counted only where both calls succeeded.
	Compared      int `json:"compared"`
	WrongWithout  int `json:"off_target_without"`
	WrongWith     int `json:"off_target_with"`
	FailedWithout int `json:"failed_without"`
	FailedWith    int `json:"failed_with"`
}

// A Trial is a logged exchange with a new answer under observe, and one under the policy set.
type Trial struct {
	Logged  *Example `json:"logged"`
	Without Outcome  `json:"without"`
	With    Outcome  `json:"with"`

	finding finding
}

// An Outcome is what the client got. Its verdict is the audit's own, on the reading of the logged request.
// The proxy's would flatter it, since an answer that a second opinion lets pass is undecided there.
type Outcome struct {
	Status   int           `json:"status"`
	Verdict  judge.Verdict `json:"verdict,omitempty"`
	Attempts int           `json:"attempts"`
	EditedBy []string      `json:"edited_by,omitempty"`
	Vote     policies.Vote `json:"second_opinion,omitempty"`
	Failed   bool          `json:"failed,omitempty"`

	// Complaint is the error's message, which may quote the request.
	Complaint string        `json:"-"`
	Answer    review.Answer `json:"-"`
}

// replayable reports whether the request stands by itself, and can be sent again without doing something twice.
func (f *finding) replayable() bool {
	return !f.Request.SideEffects && !f.Request.Unseen && f.size() <= maxReplayed
}

// Sample returns the exchanges that Replay sends. Half were flagged, if there are enough of both kinds.
func (a *Audit) Sample() []*Trial {
	wrong, others, size := a.tally.wrong.items, a.tally.others.items, a.options.Sample
	wrong = wrong[:min(len(wrong), max((size+1)/2, size-len(others)))]
	return slices.Concat(wrong, others[:min(len(others), size-len(wrong))])
}

// Replay sends the sample through the proxy to the first upstream, and adds the answers to the Result.
// The proxy opens no port and no store, and knows the templates of the log.
func (a *Audit) Replay(ctx context.Context, options ReplayOptions) error {
	cfg := a.options.Config
	if cfg.Pool == nil {
		return config.ErrNoUpstream
	}
	cfg.Pool = upstream.NewPool(cfg.Pool.Servers[:1])
	cfg.Callers = nil
	cfg.Collector = nil
	cfg.DropRecording()
	server, err := proxy.New(cfg, slog.New(slog.DiscardHandler))
	if err != nil {
		return fmt.Errorf("starting the proxy: %w", err)
	}
	defer server.Close()
	r := replayer{options, server, a.judge, cfg.Pool.Servers[0].Server}
	trials := func(yield func(*Trial, error) bool) {
		for _, trial := range a.Sample() {
			if !yield(trial, nil) {
				return
			}
		}
	}
	replay := &Replay{Trials: []*Trial{}}
	for trial, err := range ordered.Map(ctx, max(1, options.Concurrency), trials, r.try) {
		if err != nil {
			return err
		}
		replay.add(trial)
		if options.OnTrial != nil {
			options.OnTrial()
		}
	}
	a.tally.Replay = replay
	return replay.failure()
}

func (r *Replay) add(t *Trial) {
	r.Trials = append(r.Trials, t)
	counts := &r.Others
	if t.Logged.Verdict == judge.OffTarget {
		counts = &r.Flagged
	}
	compared := !t.Without.Failed && !t.With.Failed
	counts.Exchanges++
	count(&counts.Compared, compared)
	count(&counts.WrongWithout, compared && t.Without.Verdict == judge.OffTarget)
	count(&counts.WrongWith, compared && t.With.Verdict == judge.OffTarget)
	count(&counts.FailedWithout, t.Without.Failed)
	count(&counts.FailedWith, t.With.Failed)
}

// failure returns an error unless some exchange can be compared.
func (r *Replay) failure() error {
	switch {
	case len(r.Trials) == 0:
		return errors.New("no exchange can be replayed: each is over 1 MiB, or uses the server's own tools or state")
	case r.Flagged.Compared+r.Others.Compared == 0:
		first := r.Trials[0]
		return fmt.Errorf("every replayed request failed, the first with %q; "+
			"check --upstream, --model and GLOSSA_UPSTREAM_KEY", cmp.Or(first.Without.Complaint, first.With.Complaint))
	}
	return nil
}
