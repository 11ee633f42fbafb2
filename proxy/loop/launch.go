package loop

import (
	"cmp"

	"glossa/policies"
	"glossa/proxy/upstream"
)

// launch starts the rung's attempt to replace a, built from the client's request and the plan.
// It returns nil if that cannot be done now.
func (x *exchange) launch(a *attempt, rung policies.Rung) *attempt {
	if rung.Move == policies.Translate {
		return x.translate(a, rung)
	}
	if x.keepsTemperature {
		rung.Temperature = 0
	}
	server, edits := x.servers[0], x.Plan.Edits(x.Facts, rung)
	fallback := rung.Move == policies.Fallback || (rung.Move == policies.Continue && a.fallback)
	if fallback {
		server, edits.Model = x.fallbackServer(), x.FallbackModel
	}
	switch {
	case server == nil:
		return nil
	case x.History.overloaded(server) && (!fallback || x.Fallback != nil):
		x.Record.Withheld = "overloaded"
		return nil
	case !x.Lease.Take(len(x.Body)):
		x.Record.Withheld = "memory"
		return nil
	}
	b := x.newAttempt(rung, server)
	b.fallback, b.model = fallback, edits.Model
	if rung.Move == policies.Continue {
		x.continueFrom(a, b, &edits)
	}
	// A second constraint is an error on most servers, and one on text would spoil a tool call.
	if rung.Constrain && !x.Asked.Constrained && !x.Asked.Tools {
		edits.Fields = append(edits.Fields, server.Kind().Constraint(x.Facts.Alphabet())...)
	}
	x.ask(b, x.requestFor(server, x.Asked.Edit(edits)))
	return b
}

// fallbackServer returns the server of the fallback model, or nil if the pool has none for it.
func (x *exchange) fallbackServer() *upstream.ModelServer {
	if x.Fallback != nil {
		return x.Fallback
	}
	want := x.want(x.FallbackModel)
	want.Home = x.servers[0].Name
	if servers := x.Pool.Candidates(want); len(servers) > 0 {
		return servers[0]
	}
	return nil
}

func (x *exchange) requestFor(server *upstream.ModelServer, body []byte) upstream.Request {
	request := x.Request
	request.Body = body
	if server.SameOrigin(x.servers[0].Server) {
		request.Header = request.Header.Without("Idempotency-Key") // or a gateway would replay the first answer
	} else {
		request.Header, request.Query = request.Header.Harmless(), "" // a query could hold a key too
	}
	return addressed(request, server)
}

// modelOf returns the name of the model that the attempt asks.
func (x *exchange) modelOf(a *attempt) string {
	if a.server != nil && a.server.Model != "" {
		return a.server.Model
	}
	return cmp.Or(a.model, x.Facts.Model)
}
