package loop

import (
	"net/http"
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/upstream"
)

// begin makes the first attempt. If an edit draws an error, it asks again with fewer edits.
// It returns no attempt, but a reply or an error, if there is no answer to judge.
func (x *exchange) begin() (*attempt, Reply, error) {
	if x.Plan.Pivot != "" {
		x.pivot()
	}
	for {
		simpler, edited := x.Plan.Simpler()
		if edited && !x.Lease.Take(len(x.Body)) {
			x.Plan = simpler
			continue
		}
		a := x.newAttempt(x.Plan.First, x.Primary)
		request := x.Request
		if edited {
			edits := x.Plan.Edits(x.Facts, a.rung)
			request.Body, a.model = x.Chat.Edit(edits), edits.Model
		}
		reply, err := x.open(a, request, edited)
		if err == nil && edited && a.refused() {
			a.close()
			x.Plan = simpler
			continue
		}
		if err != nil || reply.Status != 0 {
			x.finish()
			return nil, reply, err
		}
		return a, Reply{}, nil
	}
}

// open waits for the attempt's header, and for all of a whole answer. The reply is empty
// unless the response is to be forwarded as it is.
func (x *exchange) open(a *attempt, request upstream.Request, edited bool) (Reply, error) {
	ctx := x.ctx
	if x.Chat.Stream {
		ctx = a.cancellable(ctx)
	}
	response, err := a.server.Do(ctx, request)
	if err != nil {
		return Reply{}, err
	}
	a.receive(news{head: response})
	x.History.noteStatus(response)
	switch {
	case edited && a.refused():
		return Reply{}, response.Close()
	case response.Status != http.StatusOK || (a.streamed && !x.Chat.Stream):
		a.cancel = nil // the reply owns the response now
		return x.relay(x.Call, response)
	case a.streamed:
		a.listen(ctx, x.Logger, func(tell func(news) bool) { pump(response, tell) })
		if edited {
			x.peek(a)
		}
		return Reply{}, nil
	}
	body, err := x.Lease.ReadAll(response, response.Length, x.MaxAnswer)
	if err != nil {
		a.cancel = nil
		return tooLargeToRead(response, body, err)
	}
	a.receive(wholeAnswer(body))
	return Reply{}, response.Close()
}

// peek waits for a stream's first news, since vLLM and SGLang may refuse a request there,
// after a 200. They do so at once, so a stream that stays quiet is not waited for.
func (x *exchange) peek(a *attempt) {
	select {
	case news := <-a.expecting():
		a.receive(news)
	case <-x.alarm(x.Record.Start.Add(x.Heartbeat)):
		x.wakeAt = time.Time{}
	case <-x.ctx.Done():
	}
}

// refused reports whether the attempt's response is an error that an edit could have caused.
// llama-server reports a template's objection as a 500.
func (a *attempt) refused() bool {
	switch a.status {
	case http.StatusOK:
		if len(a.inbox) == 0 {
			return false
		}
		chunk, _ := wire.ParseChunk(a.inbox[0].Data)
		return chunk.Failed
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusTooManyRequests,
		http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return a.model != "" // these are about the model, which matters only if we chose it
	}
	return a.status >= http.StatusBadRequest
}

func (x *exchange) newAttempt(rung policies.Rung, server *upstream.ModelServer) *attempt {
	a := &attempt{rung: rung, server: server}
	x.attempts = append(x.attempts, a)
	return a
}
