package loop

import (
	"net/http"
	"slices"
	"time"

	"glossa/internal/wire"
)

// longestPeek is ample, since a server refuses a request before it queues it.
const longestPeek = 3 * time.Second

// peek waits for what follows a stream's opening, since a server may refuse a request there, after a 200.
func (x *exchange) peek(a *attempt) {
	until := time.Now().Add(min(x.Heartbeat, longestPeek))
	for past := false; !past && a.end == nil && len(a.inbox) <= longestOpening; _, past = a.pastOpening() {
		select {
		case news := <-a.channel:
			news.events = append(a.inbox, news.events...)
			a.receive(news)
		case <-x.alarm(until):
			x.wakeAt = time.Time{}
			return
		case <-x.ctx.Done():
			return
		}
	}
}

// pastOpening returns the first unread chunk that is more than a stream's opening.
func (a *attempt) pastOpening() (wire.Chunk, bool) {
	for _, event := range a.inbox {
		if chunk, _ := a.api.ParseChunk(event.Data); chunk.Failed || slices.ContainsFunc(chunk.Deltas, saysSomething) {
			return chunk, true
		}
	}
	return wire.Chunk{}, false
}

// refused reports whether the attempt's response is an error that an edit could have caused.
// llama-server reports a template's objection as a 500.
func (a *attempt) refused() bool {
	switch a.status {
	case http.StatusOK:
		chunk, _ := a.pastOpening()
		return chunk.Failed
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusTooManyRequests,
		http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return a.model != "" // these are about the model, which matters only if we chose it
	}
	return a.status >= http.StatusBadRequest
}
