package loop

import (
	"context"
	"errors"
	"net/http"

	"glossa/proxy/upstream"
)

// failsOver reports whether another server should get a call that had this outcome, and ejects
// a server that is down. A call that may have done something is repeated only if it is harmless.
func (l *Loop) failsOver(ctx context.Context, server *upstream.ModelServer, status int, err error, harmless func() bool) bool {
	l.ejectIfDown(ctx, server, status, err)
	switch {
	case ctx.Err() != nil:
		return false
	case errors.Is(err, upstream.ErrUnreached), status == http.StatusServiceUnavailable, status == http.StatusTooManyRequests:
		return true
	case err != nil, status >= http.StatusInternalServerError:
		return harmless()
	}
	return false
}

func (l *Loop) ejectIfDown(ctx context.Context, server *upstream.ModelServer, status int, err error) {
	if ctx.Err() == nil && (err != nil || upstream.Unavailable(status)) {
		l.Pool.Eject(server)
	}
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
