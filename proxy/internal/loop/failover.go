package loop

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/tidwall/gjson"

	"glossa/policies"
	"glossa/proxy/upstream"
)

// startOver reports whether the first attempt has failed in a way that another server, or a request with
// fewer edits, may not. If so it sets that up, and returns the move. The client must have none of the answer.
func (x *exchange) startOver() (policies.Move, bool) {
	a := x.current
	spoilt := x.signedOverEdit(a)
	if x.begun || x.foundFault() || (!a.broke() && !spoilt) || x.stopped() {
		return "", false
	}
	if spoilt {
		return x.withdrawEdits(a), true
	}
	if a.serverDown() {
		x.Pool.Eject(a.server)
	}
	if x.Once && !errors.Is(a.err, upstream.ErrUnreached) {
		return "", false
	}
	// llama-server reports a template's objection as a 500.
	blamesEdit := x.Plan.Edited() && (a.status == http.StatusInternalServerError || a.failed)
	switch {
	case !blamesEdit && a.blamesServer() && len(x.servers) > 1:
		x.passOver(a)
		return policies.Failover, true
	case x.Plan.Edited() && a.refused():
		return x.withdrawEdits(a), true
	}
	return "", false
}

// withdrawEdits drops an edited first attempt, and returns the move of a simpler one.
func (x *exchange) withdrawEdits(a *attempt) policies.Move {
	a.close()
	a.superseded = true
	return x.simplify()
}

// simplify drops some of the plan's edits, and returns the move of its new first attempt.
func (x *exchange) simplify() policies.Move {
	x.Plan, _ = x.Plan.Simpler()
	x.route()
	return x.Plan.First.Move
}

// passOver goes on to the next server, and keeps what this one said, if anything.
func (x *exchange) passOver(a *attempt) {
	x.servers, a.superseded = x.servers[1:], true
	if a.streamed || (a.reply != nil && a.reply.Stream == nil) {
		x.passedOver = a
	} else {
		a.close()
	}
}

// settleOnFirst chooses between the last server's outcome and that of one that was passed over.
// A refusal says more than the next server's silence, or its ignorance of the model.
func (x *exchange) settleOnFirst() {
	a, earlier := x.current, x.passedOver
	x.passedOver = nil
	switch {
	case earlier == nil:
	case !x.stopped() && !x.usable(a) && (a.err != nil || a.status == http.StatusNotFound || earlier.streamed):
		a.close()
		a.superseded, earlier.superseded, x.current = true, false, earlier
		// Later calls go by the first server, and only its origin gets the client's header.
		x.servers = append([]*upstream.ModelServer{earlier.server}, x.servers[1:]...)
	default:
		earlier.close()
	}
	if x.current.status == http.StatusOK {
		x.remember(x.current)
	}
}

// usable reports whether the attempt has an answer to judge, of the kind that the client may have been promised.
func (x *exchange) usable(a *attempt) bool {
	judged := a.status == http.StatusOK && a.reply == nil && (a.streamed || a.err == nil)
	return judged && (!x.replied || a.streamed == x.streams)
}

// broke reports whether the call has come to anything but an answer.
func (a *attempt) broke() bool {
	return a.failed || (a.ended && (a.status != http.StatusOK || !a.complete()))
}

// serverDown reports whether the failure shows that the server can take no request for now.
// An error event may be about this request alone.
func (a *attempt) serverDown() bool {
	return !a.failed && (a.err != nil || a.streamed || upstream.Unavailable(a.status))
}

// blamesServer reports whether another server might answer the same request.
func (a *attempt) blamesServer() bool {
	if a.failed {
		return a.streamed && a.serverFailed
	}
	return a.serverDown() || a.status == http.StatusTooManyRequests || a.status >= http.StatusInternalServerError
}

// refused reports whether the failure is one that an edit could have caused.
func (a *attempt) refused() bool {
	switch a.status {
	case http.StatusOK:
		return a.failed
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusTooManyRequests,
		http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return a.model != "" // these are about the model, which matters only if we chose it
	}
	return a.status >= http.StatusBadRequest
}

// blamesRequest reports whether an error event says that the request is wrong, as it would be at any server.
func blamesRequest(data []byte) bool {
	status := cmp.Or(gjson.GetBytes(data, "error.code").Int(), gjson.GetBytes(data, "code").Int())
	clientError := status >= http.StatusBadRequest && status < http.StatusInternalServerError
	return (clientError && status != http.StatusTooManyRequests) ||
		gjson.GetBytes(data, "error.type").Str == "invalid_request_error"
}
