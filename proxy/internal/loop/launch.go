package loop

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

// pivotTimeout bounds a wait that the client would not have had without Glossa.
const pivotTimeout = time.Minute

// newAttempt returns an attempt that has no source yet.
func (x *exchange) newAttempt(step policies.Step, server *upstream.ModelServer) *attempt {
	a := &attempt{step: step, server: server, model: x.Plan.Model()}
	a.ctx, a.cancel = x.ctx, func() {}
	if x.mayStopEarly(step) {
		a.ctx, a.cancel = context.WithCancel(x.ctx)
	}
	a.start, a.wanted = time.Now(), 1
	if step.Move == policies.Ask {
		return a
	}
	if x.Asked != nil && step.Move != policies.Pivot {
		a.wanted = x.Asked.Choices
	}
	x.attempts = append(x.attempts, a)
	return a
}

// mayStopEarly reports whether the exchange may close the step's call while it goes on itself. A first attempt
// at a whole answer lasts as long as the request, and most requests are spared a context of their own.
func (x *exchange) mayStopEarly(step policies.Step) bool {
	return x.Facts != nil && (x.Asked.Stream || x.foundFault() || step.Move == policies.Pivot)
}

// call gives the attempt its request, which goes out when the exchange next waits.
func (x *exchange) call(a *attempt, header upstream.Header, body []byte) *attempt {
	request := x.Request
	request.Header, request.Body = header, body
	if !a.server.SameOrigin(x.servers[0].Server) {
		request.Header, request.Query = header.Harmless(), request.HarmlessQuery()
	}
	request.Redeploy(cmp.Or(a.server.Model, a.model))
	if a.server.Model != "" && wire.ModelOf(body) != "" {
		request.Body = wire.WithModel(body, a.server.Model)
	}
	judged := x.Facts != nil
	a.source = &modelCall{
		ctx: a.ctx, client: &x.Call, server: a.server, request: request,
		judged: judged, streams: judged && (x.Asked.Stream || a.step.Move == policies.Ask), maxAnswer: x.MaxAnswer,
	}
	return a
}

const idempotencyKey = "Idempotency-Key"

// ownHeader returns the header for a call of Glossa's own. With the client's key, a gateway would replay the
// first answer.
func (x *exchange) ownHeader() upstream.Header { return x.Header.Without(idempotencyKey) }

// editedHeader returns the header for the client's request with another body. Its key is made of
// both, so that a gateway still knows the request if the client sends it again.
func (x *exchange) editedHeader(body []byte) upstream.Header {
	key := x.Header.Get(idempotencyKey)
	if key == "" {
		return x.Header
	}
	sum := sha256.Sum256(append([]byte(key+"\n"), body...))
	return append(x.ownHeader(), upstream.Field{Name: idempotencyKey, Value: fmt.Sprintf("glossa-%x", sum[:16])})
}

// edits returns how the step's request to the server differs from the client's.
func (x *exchange) edits(step policies.Step, server *upstream.ModelServer) wire.Edits {
	edits := x.Plan.Edits(x.Facts, step)
	edits.Unstored = !server.Kind().StoresResponses()
	return edits
}

// callFirst makes the plan's first attempt at the best of the servers left. It returns nil if there is none.
func (x *exchange) callFirst(move policies.Move) *attempt {
	for x.Plan.Edited() && (len(x.servers) == 0 || x.expectsSigned() || !x.Lease.Take(len(x.Body))) {
		move = x.simplify()
	}
	if len(x.servers) == 0 {
		return nil
	}
	step := x.Plan.First
	step.Move = move
	a := x.newAttempt(step, x.servers[0])
	if !x.Plan.Edited() {
		return x.call(a, x.Header, x.Body)
	}
	edits := x.edits(x.Plan.First, a.server)
	x.beginReasoning(a, &edits)
	body := x.Asked.Edit(edits)
	return x.call(a, x.editedHeader(body), body)
}

// callForReplacement makes the step's attempt to replace a, and counts the step as tried.
func (x *exchange) callForReplacement(a *attempt, step policies.Step) *attempt {
	x.count(step)
	if step.Move == policies.Translate {
		return x.translate(a, step)
	}
	if x.keepsTemperature {
		step.Temperature = 0
	}
	server, fallback := x.serverFor(a, step)
	edits := x.edits(step, server)
	if fallback {
		edits.Model = x.FallbackModel
	}
	b := x.newAttempt(step, server)
	b.fallback, b.model = fallback, edits.Model
	x.Lease.Take(len(x.Body)) // obstacleTo has just seen that there is room
	if step.Move == policies.Continue {
		x.continueFrom(a, b, &edits)
	}
	x.beginReasoning(b, &edits)
	if x.API == wire.Responses && x.takesTextOnly(a, b) {
		// No client learns its id.
		edits.Fields = append(edits.Fields, wire.Field{Path: "store", Value: []byte("false")})
		edits.Unstored = true
	}
	// A second constraint is an error on most servers, and one on text would spoil a tool call.
	if step.Constrain && !x.Asked.Constrained && !x.Asked.Tools {
		edits.Fields = append(edits.Fields, server.KindFor(x.API).Constraint(x.API, x.Facts.Alphabet())...)
	}
	return x.call(b, x.ownHeader(), x.Asked.Edit(edits))
}

// callAgain asks for the first answer again, with no reminder.
func (x *exchange) callAgain() *attempt {
	step := policies.Step{Move: policies.Resend}
	return x.call(x.newAttempt(step, x.servers[0]), x.ownHeader(), x.Asked.Edit(x.edits(step, x.servers[0])))
}

// callForPivot asks for the text in English.
func (x *exchange) callForPivot() *attempt {
	a := x.newAttempt(policies.Step{Move: policies.Pivot}, x.servers[0])
	return x.call(a, x.ownHeader(), x.Asked.Ask(cmp.Or(a.model, x.Asked.Model), x.Plan.Pivot, len(x.Plan.Pivot)/2))
}

// usePivot gives the plan the translation. If that failed, the request goes on without it.
func (x *exchange) usePivot(a *attempt) {
	english := strings.TrimSpace(a.said(0).Text)
	if a.status == http.StatusOK && a.finish == "stop" && english != "" && a.verdict() != judge.OffTarget {
		x.Plan, a.used = x.Plan.WithPivot(english), true
	}
}

// serverFor returns the server of the step's attempt to replace a, and whether that asks the
// fallback model. The server is nil if the pool has none for that model.
func (x *exchange) serverFor(a *attempt, step policies.Step) (server *upstream.ModelServer, fallback bool) {
	switch {
	case step.Move == policies.Continue:
		return a.server, a.fallback
	case step.Move != policies.Fallback:
		return x.servers[0], false
	case x.Fallback != nil:
		return x.Fallback, true
	}
	want := x.want(x.FallbackModel)
	want.Home = x.servers[0].Name
	servers := x.Pool.Candidates(want)
	if len(servers) == 0 {
		return nil, true
	}
	return servers[0], true
}

// modelOf returns the name of the model that the attempt asks, or "" if the request was not read.
func (x *exchange) modelOf(a *attempt) string {
	if x.Facts == nil {
		return ""
	}
	if a.server != nil && a.server.Model != "" {
		return a.server.Model
	}
	return cmp.Or(a.model, x.Facts.Model)
}

// calls returns the attempts and the questions.
func (x *exchange) calls() []*attempt {
	calls := slices.Clip(x.attempts)
	for _, o := range x.opinions {
		calls = append(calls, o.call)
	}
	return calls
}
