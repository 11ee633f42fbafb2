// Package loop carries out a plan: it makes attempts, has them judged, and puts together the
// one answer that the client sees. A whole answer is treated as a stream of one chunk.
package loop

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/record"
	"glossa/proxy/upstream"
)

// A Loop holds what all requests share.
type Loop struct {
	Pool *upstream.Pool
	// Fallback and Translator serve the last rung of a ladder. Either may be nil. Without
	// a server of its own, the fallback model is asked for in the pool.
	Fallback *upstream.ModelServer
	// FallbackModel replaces the request's model on the fallback rung, unless it is empty.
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
	// Witness, if set, is shown a draft for each of the record's attempts once the last has ended.
	// Only the console's playground sets it.
	Witness func([]Draft)
}

// A Job is a call that was read and planned for.
type Job struct {
	Call
	Asked   *wire.Request
	Facts   *policies.Facts
	Plan    policies.Plan
	History *History
}

// A Reply is what the client gets: Body, and then all of Stream if that is not nil.
type Reply struct {
	Status int
	Header upstream.Header
	Body   []byte
	// Stream must be closed. An error from it must break the transfer.
	Stream io.ReadCloser
	// Length is the size of Body and Stream together, or negative if that is unknown.
	Length int
	// Events is set when Stream is server-sent events.
	Events bool
	// Ready is set when Stream's first bytes are at hand, so that the header can go out with them.
	Ready bool
}

// Run carries out the job. An error means that no upstream answered, and is for Failure.
func (l *Loop) Run(ctx context.Context, job Job) (Reply, error) {
	x := &exchange{Loop: l, Job: job, ctx: ctx, conversation: l.conversationOf(job.Asked)}
	first, reply, err := x.begin()
	switch {
	case first == nil:
		return reply, err
	case first.streamed:
		return x.stream(first), nil
	}
	defer x.finish()
	x.run(first)
	// A shutdown can only have ended a retry, and the client still wants the answer that is at hand.
	if err := context.Cause(ctx); err != nil && Failure(err).Status != http.StatusServiceUnavailable {
		return Reply{}, err
	}
	return Reply{Status: http.StatusOK, Header: x.current.header, Body: x.out}, nil
}

// Failure returns what a client is told about err.
func Failure(err error) *wire.Error {
	var failure *wire.Error
	switch {
	case errors.As(err, &failure):
		return failure
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &wire.Error{Status: http.StatusGatewayTimeout, Code: "upstream_timeout", Message: "the model server timed out"}
	}
	return &wire.Error{Status: http.StatusBadGateway, Code: "upstream_failed", Message: "the model server failed: " + err.Error()}
}

// errCutShort is a stream that ended in good order, but before its answer did.
var errCutShort = errors.New("its stream ended before the answer did")

// Recovered logs a panic, and returns the error that the request ends with. The panic's value
// is logged only if the runtime made it, since any other could quote a message.
func Recovered(logger *slog.Logger, value any) *wire.Error {
	cause := "a panic"
	if fault, ok := value.(runtime.Error); ok {
		cause = fault.Error()
	}
	logger.Error("internal error; please report it", "cause", cause, "stack", string(debug.Stack()))
	return &wire.Error{Status: http.StatusInternalServerError, Code: "internal_error", Message: "Glossa failed on this request; its log has the details"}
}
