package loop

import (
	"net/http"
	"time"

	"glossa/policies"
	"glossa/proxy/upstream"
)

// begin makes the first attempt. If a server fails it tries the next, and if an edit draws an error
// it asks again with fewer edits. It returns no attempt, but a reply or an error, if there is no answer to judge.
func (x *exchange) begin() (*attempt, Reply, error) {
	if x.route(); len(x.servers) > 0 && x.Plan.Pivot != "" {
		x.pivot()
	}
	var passedOver refusal
	for move := x.Plan.First.Move; ; {
		simpler, edited := x.Plan.Simpler()
		if !edited || (len(x.servers) > 0 && x.Lease.Take(len(x.Body))) {
			if len(x.servers) == 0 {
				return nil, Reply{}, errNoServer
			}
			a, request := x.firstAttempt(move)
			response, err := x.open(a, request, edited)
			switch blamesEdit := edited && a.status == http.StatusInternalServerError; {
			case !blamesEdit && x.failsOver(x.ctx, a.server, a.status, err, x.harmless) && len(x.servers) > 1:
				passedOver.keep(x.Call, a.server, response)
				a.discard(nil)
				x.servers, move = x.servers[1:], policies.Failover
				continue
			case edited && a.refused():
				a.discard(response)
			case passedOver.outranks(x.ctx, a.status, err):
				a.discard(response)
				x.finish()
				return nil, passedOver.reply, nil
			default:
				return x.settle(a, response, err)
			}
		}
		x.Plan, move = simpler, simpler.First.Move
		x.route()
	}
}

// harmless reports whether the job may be repeated.
func (x *exchange) harmless() bool { return !x.Asked.SideEffects }

// route finds the servers for the plan's model, unless it has them.
func (x *exchange) route() {
	if model := x.Plan.Model(); x.servers == nil || model != x.routed {
		x.servers, x.routed = x.Pool.Candidates(x.want(model)), model
	}
}

// firstAttempt returns the plan's first attempt on the first of the servers left.
func (x *exchange) firstAttempt(move policies.Move) (*attempt, upstream.Request) {
	rung, request := x.Plan.First, x.Request
	if _, edited := x.Plan.Simpler(); edited {
		request.Body = x.Asked.Edit(x.Plan.Edits(x.Facts, rung))
	}
	rung.Move = move
	a := x.newAttempt(rung, x.servers[0])
	a.model = x.Plan.Model()
	return a, addressed(request, a.server)
}

// open waits for the attempt's header, and for all of a whole answer. It returns the response
// only if that is not to be judged, with any part of its body that was read in a.unjudged.
func (x *exchange) open(a *attempt, request upstream.Request, edited bool) (*upstream.Response, error) {
	ctx := x.ctx
	if x.Asked.Stream {
		ctx = a.cancellable(ctx)
	}
	response, err := a.server.Do(ctx, request)
	if err != nil {
		return nil, err
	}
	a.receive(news{head: response})
	x.History.noteStatus(a.server, response)
	switch {
	case response.Status != http.StatusOK || (a.streamed && !x.Asked.Stream):
		return response, nil
	case a.streamed:
		a.listen(ctx, x.Logger, func(tell func(news) bool) { x.pump(response, tell) })
		if edited {
			x.peek(a)
		}
		return nil, nil
	}
	body, err := x.Lease.ReadAll(response, response.Length, x.MaxAnswer)
	if isTooLarge(err) {
		a.unjudged = body
		return response, nil
	}
	if response.Close(); err == nil {
		a.receive(wholeAnswer(body))
	}
	return nil, err
}

// settle makes the attempt the one that the client gets.
func (x *exchange) settle(a *attempt, response *upstream.Response, err error) (*attempt, Reply, error) {
	if response == nil && err == nil {
		x.Pool.Remember(x.conversation, a.server)
		return a, Reply{}, nil
	}
	defer x.finish()
	if err != nil {
		return nil, Reply{}, err
	}
	a.cancel = nil // the reply owns the response now
	if a.status == http.StatusOK && !a.streamed {
		return nil, unread(response, a.unjudged), nil
	}
	reply, err := relay(x.Call, a.server, response)
	return nil, reply, err
}

func (a *attempt) discard(response *upstream.Response) {
	if a.close(); response != nil {
		response.Close()
	}
	a.void = true
}

func (x *exchange) newAttempt(rung policies.Rung, server *upstream.ModelServer) *attempt {
	a := &attempt{api: x.API, wanted: x.Asked.Choices, rung: rung, server: server, start: time.Now()}
	x.attempts = append(x.attempts, a)
	return a
}
