package loop

import (
	"cmp"
	"hash/maphash"
	"net/http"
	"slices"

	"glossa/internal/wire"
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

// want describes the job to the pool, with another model if that is not empty.
// A first turn has no cache to return to, so it goes wherever there is most room.
func (x *exchange) want(model string) upstream.Want {
	want := upstream.Want{Model: cmp.Or(model, x.Asked.Model), Language: x.Facts.Expected, Task: string(x.Facts.Task)}
	if x.Asked.Previous != "" {
		want.Conversation, want.Stateful = storedAs(x.Asked.Previous), true
	} else if x.conversation != 0 && slices.ContainsFunc(x.Asked.Messages, func(m wire.Message) bool { return m.Role == wire.Assistant }) {
		want.Conversation = x.conversation
	}
	return want
}

// addressed returns the request as the server must get it.
func addressed(request upstream.Request, server *upstream.ModelServer) upstream.Request {
	if server.Model != "" && wire.ModelOf(request.Body) != "" {
		request.Body = wire.WithModel(request.Body, server.Model)
	}
	return request
}
