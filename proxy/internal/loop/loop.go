// Package loop carries out a plan: it makes attempts, has them judged, and puts together the
// one answer that the client sees. A whole answer is treated as a stream of one chunk.
//
// Start with machine.go, which says what happens to a request.
package loop

import (
	"context"
	"log/slog"
	"net/http"
	"runtime"
	"time"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/internal/record"
	"glossa/proxy/upstream"
)

// A Loop holds what all requests share.
type Loop struct {
	Pool *upstream.Pool
	// Fallback and Translator serve the last step of a ladder. Either may be nil. Without
	// a server of its own, the fallback model is asked for in the pool.
	Fallback *upstream.ModelServer
	// FallbackModel replaces the request's model on the fallback step, unless it is empty.
	FallbackModel string
	Translator    *upstream.Translator
	// Heartbeat is the longest that a stream stays silent once the upstream has accepted it.
	Heartbeat time.Duration
	// MaxAnswer is the size of the largest whole answer that is judged. Larger ones are forwarded.
	MaxAnswer int
	Logger    *slog.Logger
}

// A Call is a request as the client sent it.
type Call struct {
	upstream.Request
	// API is that of the path, and Generates is set if the call asks it for a generation.
	API       wire.API
	Generates bool
	Lease     *budget.Lease
	// Record is filled in until the reply's stream, if any, is closed.
	Record *record.Record
	// OnDrafts, if set, is given a draft for each of the record's attempts once the last has ended.
	OnDrafts func([]Draft)
}

// A Job is a call that was read and planned for. One that is only forwarded has no Facts and the zero Plan.
type Job struct {
	Call
	Asked   *wire.Request
	Facts   *policies.Facts
	Plan    policies.Plan
	History ClientHistory
}

// Run carries out the job. It returns once there is something to send, so that the reply's header
// can say what a retry made of the answer. An error means that no upstream answered, and is for Failure.
func (l *Loop) Run(ctx context.Context, job Job) (Reply, error) {
	yieldToOthers()
	defer yieldToOthers()
	return l.run(ctx, job)
}

// Forward sends the call as it is, and returns the response as it is.
func (l *Loop) Forward(ctx context.Context, call Call) (Reply, error) {
	if call.Method == http.MethodGet && len(l.Pool.Servers) > 1 {
		body := l.Pool.Listing(ctx, call.Path, call.Header)
		if body != nil {
			return Reply{Status: http.StatusOK, Header: upstream.JSONHeader(), Body: body}, nil
		}
	}
	job := Job{Call: call}
	if call.Generates {
		job.Asked = call.API.Skim(call.Body)
	}
	return l.run(ctx, job)
}

func (l *Loop) run(ctx context.Context, job Job) (Reply, error) {
	x := &exchange{Loop: l, Job: job, ctx: ctx, now: time.Now()}
	x.Once = x.hasEffects()
	failure := x.advance()
	switch {
	case failure != nil:
		x.finish()
		return Reply{}, failure
	case x.state == forwarding:
		return x.forwardedReply()
	case x.state == done && !x.current.streamed:
		return x.wholeReply()
	}
	return x.streamedReply(), nil
}

// yieldToOthers lets the other waiting requests be read or judged before this one is written. Each kind of work
// then finds its code and tables in the processor's caches, which saves a busy core about a seventh.
func yieldToOthers() { runtime.Gosched() }
