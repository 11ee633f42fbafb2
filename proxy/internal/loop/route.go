package loop

import (
	"cmp"
	"hash/maphash"
	"net/http"
	"net/url"
	"slices"
	"strings"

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
		_, _ = hash.WriteString(request.Messages[i].Text())
		if request.Messages[i].Role != wire.System {
			break
		}
	}
	return hash.Sum64()
}

// storedAs returns the key of the conversation that a server holds under an id.
func storedAs(id string) uint64 { return maphash.String(seed, id) }

// routing is where the job may go.
type routing struct {
	// servers are those not yet found failing, best first, for the model that was routed.
	servers []*upstream.ModelServer
	routed  string
	// passedOver is the last first attempt that failed with something to say, such as when to try again.
	passedOver *attempt
}

// route finds the servers for the plan's model, unless it has them.
func (x *exchange) route() {
	model := x.Plan.Model()
	if x.servers == nil || model != x.routed {
		x.servers = x.Pool.Candidates(x.want(model))
		x.routed = model
	}
}

// want describes the job to the pool, with another model if that is not empty.
func (x *exchange) want(model string) upstream.Want {
	if x.Facts == nil {
		return x.wantUnread()
	}
	want := upstream.Want{Model: cmp.Or(model, x.Asked.Model), Language: x.Facts.Expected, Task: string(x.Facts.Task)}
	want.Ollama = x.API.IsOllama()
	switch {
	case x.Asked.Previous != "":
		want.Conversation = storedAs(x.Asked.Previous)
		want.Stateful = true
	case x.Asked.Ongoing():
		want.Conversation = x.conversationOf(x.Asked) // a first turn has no cache to return to
	}
	return want
}

// wantUnread routes a call that is not read, by its model or by the stored thing that it is about.
func (x *exchange) wantUnread() (want upstream.Want) {
	if len(x.Pool.Servers) == 1 && len(x.Pool.Servers[0].Serves.Models) == 0 {
		return want
	}
	want.Ollama = x.API.IsOllama()
	if name, ok := strings.CutPrefix(x.Path, "/v1/models/"); ok {
		want.Model, _ = url.PathUnescape(name)
	} else if want.Ollama || strings.Contains(x.Header.Get("Content-Type"), "json") {
		want.Model = wire.ModelOf(x.Body)
	}
	if x.WebSocket {
		query, _ := url.ParseQuery(x.Query) // a malformed pair names no model
		want.Model = cmp.Or(query.Get("deployment"), query.Get("model"))
	}
	want.Model = cmp.Or(x.Deployment(), want.Model)
	if id := x.storedID(); id != "" {
		want.Conversation = storedAs(id)
	}
	want.Stateful = want.Model == "" || x.API == wire.Responses
	return want
}

// storedID returns the id of the response or conversation that a server holds for the call, or "".
func (x *exchange) storedID() string {
	if x.Asked != nil {
		return x.Asked.Previous
	}
	for _, prefix := range [...]string{"/v1/responses/", "/v1/conversations/"} {
		if rest, ok := strings.CutPrefix(x.Path, prefix); ok {
			id, _, _ := strings.Cut(rest, "/")
			return id
		}
	}
	return ""
}

// remember notes which server has the job's conversation, in its cache or in its store.
func (x *exchange) remember(a *attempt) {
	if id := x.storedID(); id != "" {
		x.Pool.Remember(storedAs(id), a.server)
	} else if x.Facts != nil {
		x.Pool.Remember(x.conversationOf(x.Asked), a.server)
	}
}

// hasEffects reports whether a server could do something twice if it got the call twice.
func (x *exchange) hasEffects() bool {
	if x.Generates {
		return x.Asked.SideEffects
	}
	harmless := []string{
		"/v1/embeddings", "/v1/moderations", "/v1/messages/count_tokens", "/api/embed", "/api/embeddings", "/api/show",
	}
	return x.Method != http.MethodGet && x.Method != http.MethodHead && !slices.Contains(harmless, x.Path)
}
