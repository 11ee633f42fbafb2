package loop

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"net/http"
	"slices"
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/upstream"
)

var errNoServer = &wire.Error{Status: http.StatusNotFound, Code: "model_not_found",
	Message: "no upstream is configured for this model, language and task"}

// seed makes the keys of conversations, which never leave the process.
var seed = maphash.MakeSeed()

// conversationOf returns a key that all turns of a conversation share, from its opening ones.
// It is 0 where there is only one server to go to.
func (l *Loop) conversationOf(request *wire.Request) uint64 {
	if len(l.Pool.Servers) == 1 {
		return 0
	}
	var hash maphash.Hash
	hash.SetSeed(seed)
	for i := range request.Messages {
		if _, _ = hash.WriteString(request.Messages[i].Text()); request.Messages[i].Role != wire.System {
			break
		}
	}
	return hash.Sum64()
}

// storedAs returns the key of the conversation that a stored response belongs to.
func storedAs(id string) uint64 { return maphash.String(seed, id) }

// candidates returns the servers for the job, with another model if that is not empty.
// A first turn has no cache to return to, so it goes wherever there is most room.
func (x *exchange) candidates(model string) []*upstream.ModelServer {
	want := upstream.Want{Model: cmp.Or(model, x.Asked.Model), Language: x.Facts.Expected, Task: string(x.Facts.Task)}
	if x.Asked.Previous != "" {
		want.Conversation, want.Stateful = storedAs(x.Asked.Previous), true
	} else if x.conversation != 0 && slices.ContainsFunc(x.Asked.Messages, func(m wire.Message) bool { return m.Role == wire.Assistant }) {
		want.Conversation = x.conversation
	}
	return x.Pool.Candidates(want)
}

// addressed returns the request as the server must get it.
func addressed(request upstream.Request, server *upstream.ModelServer) upstream.Request {
	if server.Model != "" && wire.ModelOf(request.Body) != "" {
		request.Body = wire.WithModel(request.Body, server.Model)
	}
	return request
}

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
