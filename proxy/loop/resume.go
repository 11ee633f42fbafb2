package loop

import (
	"cmp"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	"glossa/policies"
)

// mayResume reports whether the attempt is a stream that died, or reported the server's own failure,
// before any of it was sent, and another server can be asked.
func (x *exchange) mayResume(a *attempt) bool {
	if x.begun || len(x.servers) < 2 || !x.harmless() || !a.streamed || x.stopped() {
		return false
	}
	return a.serverFailed || (a.ended && !a.complete() && !a.failed)
}

// resume replaces the current attempt with a stream from the next server that gives one.
// If none does, the client is left with what the first said.
func (x *exchange) resume() {
	a := x.current
	if !a.failed { // an error event may be about this request alone
		x.Pool.Eject(x.servers[0])
	}
	for x.mayResume(a) {
		x.servers = x.servers[1:]
		b, request := x.firstAttempt(policies.Failover)
		x.ask(b, request)
		for b.status == 0 && !b.ended && !x.stopped() {
			if !b.step(x) {
				x.await(time.Time{}, b, nil)
			}
		}
		if b.status == http.StatusOK && b.streamed {
			a.discard(nil)
			x.current = b
			return
		}
		b.close()
		x.ejectIfDown(x.ctx, b.server, b.status, b.err)
	}
}

// blamesRequest reports whether an error event says that the request is wrong, as it would be at any server.
func blamesRequest(data []byte) bool {
	status := cmp.Or(gjson.GetBytes(data, "error.code").Int(), gjson.GetBytes(data, "code").Int())
	return (status >= http.StatusBadRequest && status < http.StatusInternalServerError && status != http.StatusTooManyRequests) ||
		gjson.GetBytes(data, "error.type").Str == "invalid_request_error"
}
