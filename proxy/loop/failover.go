package loop

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"glossa/policies"
	"glossa/proxy/upstream"
)

// failsOver reports whether another server should get a call that had this outcome, and ejects
// a server that is down. A call that may have done something is repeated only if it is harmless.
func (l *Loop) failsOver(ctx context.Context, server *upstream.ModelServer, status int, err error, harmless bool) bool {
	if ctx.Err() != nil {
		return false
	}
	if err != nil || upstream.Unavailable(status) {
		l.Pool.Eject(server)
	}
	switch {
	case errors.Is(err, upstream.ErrUnreached), status == http.StatusServiceUnavailable, status == http.StatusTooManyRequests:
		return true
	case err != nil, status >= http.StatusInternalServerError:
		return harmless
	}
	return false
}

// A refusal is the error of a server that was passed over. It says more, such as when to try
// again, than the next server's silence or ignorance of the model. The zero value holds none.
type refusal struct{ reply Reply }

// keep reads and closes the response, which may be nil.
func (r *refusal) keep(call Call, server *upstream.ModelServer, response *upstream.Response) {
	if response == nil {
		return
	}
	defer response.Close()
	if reply, err := relay(call, server, response); err == nil && reply.Stream == nil {
		r.reply = reply
	}
}

// outranks reports whether the client should get the refusal in place of the last server's outcome.
func (r *refusal) outranks(ctx context.Context, status int, err error) bool {
	return r.reply.Status != 0 && ctx.Err() == nil && (err != nil || status == http.StatusNotFound)
}

// resume replaces a stream that died before any of it was sent with one from another server.
// It reports whether it did.
func (x *exchange) resume() bool {
	a := x.current
	for !x.begun && !a.complete() && !a.failed && len(x.servers) > 1 && x.failsOver(x.ctx, x.servers[0], 0, cmp.Or(a.err, errCutShort), !x.Asked.SideEffects) {
		x.servers = x.servers[1:]
		b, request := x.firstAttempt(policies.Failover)
		x.ask(b, request)
		for b.status == 0 && !b.ended && !x.stopped() {
			if !b.step(x) {
				x.await(time.Time{}, b, nil)
			}
		}
		if b.status == http.StatusOK && b.streamed {
			x.current, a.void = b, true
			return true
		}
		b.close()
	}
	return false
}
