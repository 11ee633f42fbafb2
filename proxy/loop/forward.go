package loop

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"glossa/internal/budget"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// maxBuffered is the size up to which a forwarded body is read before it is sent. That takes
// one write, and lets a body that breaks off become a proper error.
const maxBuffered = 256 << 10

// Forward sends the call as it is, and returns the response as it is.
func (l *Loop) Forward(ctx context.Context, call Call) (Reply, error) {
	if call.Method == http.MethodGet && call.Path == "/v1/models" && len(l.Pool.Servers) > 1 {
		if body := l.Pool.Models(ctx, call.Header); body != nil {
			return Reply{Status: http.StatusOK, Header: upstream.JSONHeader(), Body: body}, nil
		}
	}
	servers := l.Pool.Candidates(l.wantOf(call))
	var passedOver refusal
	for i, server := range servers {
		response, err := server.Do(ctx, addressed(call.Request, server))
		status := 0
		if err == nil {
			status = response.Status
		}
		switch {
		case l.failsOver(ctx, server, status, err, call.harmless) && i < len(servers)-1:
			passedOver.keep(call, server, response)
		case passedOver.outranks(ctx, status, err):
			if err == nil {
				response.Close()
			}
			return passedOver.reply, nil
		case err != nil:
			return Reply{}, err
		default:
			return relay(call, server, response)
		}
	}
	return Reply{}, errNoServer
}

// harmless reports whether a call that is not read may be repeated.
func (c *Call) harmless() bool {
	return c.Method == http.MethodGet || c.Path == "/v1/embeddings" || (c.Generates && !bytes.Contains(c.Body, []byte(`"tools"`)))
}

// wantOf routes a call that is not read, by its model or by the stored response that it is about.
func (l *Loop) wantOf(call Call) (want upstream.Want) {
	if len(l.Pool.Servers) == 1 && len(l.Pool.Servers[0].Serves.Models) == 0 {
		return want
	}
	if name, ok := strings.CutPrefix(call.Path, "/v1/models/"); ok {
		want.Model, _ = url.PathUnescape(name)
	} else if strings.Contains(call.Header.Get("Content-Type"), "json") {
		want.Model = wire.ModelOf(call.Body)
	}
	if rest, ok := strings.CutPrefix(call.Path, "/v1/responses/"); ok {
		id, _, _ := strings.Cut(rest, "/")
		want.Conversation = storedAs(id)
	}
	want.Stateful = want.Model == "" || call.API == wire.Responses
	return want
}

func relay(call Call, server *upstream.ModelServer, response *upstream.Response) (Reply, error) {
	failed := response.Status >= http.StatusBadRequest
	switch {
	case response.IsEventStream() && !failed:
		return Reply{Status: response.Status, Header: response.Header, Stream: newEventRelay(call, response), Length: -1, Events: true}, nil
	case call.Method == http.MethodHead, response.Length < 0 && !failed: // such as audio, which plays as it comes
		return unread(response, nil), nil
	}
	body, err := call.Lease.ReadAll(response, response.Length, maxBuffered)
	switch {
	case isTooLarge(err) && failed && server.HoldsKey():
		body, err = call.API.ErrorBody(&wire.Error{Status: response.Status, Code: "upstream_failed",
			Message: "the model server's error is too large to be searched for Glossa's key, so it is not shown"}), nil
	case isTooLarge(err):
		return unread(response, body), nil
	}
	if response.Close(); err != nil {
		return Reply{}, err
	}
	if failed && server.HoldsKey() {
		body = []byte(server.Redact(string(body)))
	}
	return Reply{Status: response.Status, Header: response.Header, Body: body}, nil
}

// isTooLarge reports whether a body is sound but cannot be held, and so is sent on as it comes.
func isTooLarge(err error) bool {
	return errors.Is(err, budget.ErrTooLarge) || errors.Is(err, budget.ErrExhausted)
}
