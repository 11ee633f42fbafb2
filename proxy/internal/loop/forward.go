package loop

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// maxBuffered is the size up to which a forwarded body is read before it is sent. That takes
// one write, and lets a body that breaks off become a proper error.
const maxBuffered = 256 << 10

// forwardedReply hands the client a response that is not judged, or the error that stands for one.
func (x *exchange) forwardedReply() (Reply, error) {
	defer x.finish()
	a := x.current
	switch {
	case a == nil:
		return Reply{}, errNoServer
	case a.reply == nil:
		return Reply{}, a.err
	}
	reply := *a.reply
	if reply.Stream != nil {
		reply.Stream = &handedOver{reply.Stream, a.cancel}
		a.reply, a.cancel = nil, func() {}
	}
	return reply, nil
}

// handedOver is a response's body that outlives its exchange.
type handedOver struct {
	Stream
	cancel context.CancelFunc
}

func (h *handedOver) Close() {
	h.Stream.Close()
	h.cancel()
}

// lateFailure returns the error to send in place of a response that came after the client got our header.
func (x *exchange) lateFailure() *wire.Error {
	a := x.current
	switch {
	case a == nil:
		return errNoServer
	case a.err != nil:
		return Failure(a.err)
	case a.status == http.StatusOK:
		return Failure(errors.New("its answer is too large, or not of the kind that had begun"))
	}
	return Failure(fmt.Errorf("it answered with status %d", x.current.status))
}

// relay returns the reply that forwards a response as it is. The reply owns the response.
func relay(call *Call, response *upstream.Response) (Reply, error) {
	failed := response.Status >= http.StatusBadRequest
	switch {
	case response.Status == http.StatusSwitchingProtocols:
		return Reply{
			Status: response.Status, Header: response.Header,
			Stream: &download{Response: response}, Socket: response.Socket(),
		}, nil
	case call.hasEvents(response) && !failed:
		events := newEventRelay(call, response)
		return Reply{Status: response.Status, Header: response.Header, Stream: events, Length: -1, Events: true}, nil
	case call.Method == http.MethodHead, response.Length < 0 && !failed: // such as audio, which plays as it comes
		return unread(response, nil), nil
	}
	body, err := call.Lease.ReadAll(response, response.Length, maxBuffered)
	if isTooLarge(err) {
		return unread(response, body), nil
	}
	response.Close()
	if err != nil {
		return Reply{}, err
	}
	return Reply{Status: response.Status, Header: response.Header, Body: body}, nil
}

// isTooLarge reports whether a body is sound but cannot be held, and so is sent on as it comes.
func isTooLarge(err error) bool {
	return errors.Is(err, budget.ErrTooLarge) || errors.Is(err, budget.ErrExhausted)
}
