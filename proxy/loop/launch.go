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
	server, edits := x.Primary, x.Plan.Edits(x.Facts, rung)
	fallback := rung.Move == policies.Fallback || (rung.Move == policies.Continue && a.fallback)
	if fallback {
		server, edits.Model = x.Fallback, x.FallbackModel
	}
	switch {
	case !fallback && x.History.overloaded():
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
	if rung.Constrain && !x.Chat.Constrained && !x.Chat.Tools {
		edits.Fields = append(edits.Fields, server.Kind().Constraint(x.Facts.Alphabet())...)
	}
	x.ask(b, x.requestFor(server, x.Chat.Edit(edits)))
	return b
}

func (x *exchange) requestFor(server *upstream.ModelServer, body []byte) upstream.Request {
	request := x.Request
	request.Body = body
	if server.SameOrigin(x.Primary.Server) {
		request.Header = request.Header.Without("Idempotency-Key") // or a gateway would replay the first answer
	} else {
		request.Header, request.Query = upstream.JSONHeader(), "" // any of the client's could hold a key
	}
	return request
}

// modelOf returns the name of the model that the attempt asks.
func (x *exchange) modelOf(a *attempt) string { return cmp.Or(a.model, x.Facts.Model) }
