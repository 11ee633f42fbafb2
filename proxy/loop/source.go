package loop

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// news is what an attempt's source tells the exchange.
type news struct {
	// head has the status and header. Its body stays with the source.
	head   *upstream.Response
	events []wire.Event
	// end is io.EOF after the last event, or the error that stopped the source.
	end error
}

func wholeAnswer(body []byte) news {
	return news{events: []wire.Event{{Raw: body, Data: body}}, end: io.EOF}
}

// cancellable returns a context that ends when the attempt is closed.
func (a *attempt) cancellable(parent context.Context) (ctx context.Context) {
	ctx, a.cancel = context.WithCancel(parent)
	return ctx
}

// listen runs source in its own goroutine. tell waits until the exchange takes the news, so a
// client that reads slowly slows the upstream, and reports false once the attempt is closed.
func (a *attempt) listen(ctx context.Context, logger *slog.Logger, source func(tell func(news) bool)) {
	channel := make(chan news)
	a.channel = channel
	tell := func(n news) bool {
		select {
		case channel <- n: // the exchange is usually waiting, and this costs less than a choice
			return true
		default:
		}
		select {
		case channel <- n:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer func() {
			if value := recover(); value != nil {
				tell(news{end: Recovered(logger, value)})
			}
		}()
		source(tell)
	}()
}

// expecting returns the channel of the attempt's next news, or nil if it has unread or final news.
func (a *attempt) expecting() <-chan news {
	if a == nil || len(a.inbox) > 0 || a.end != nil {
		return nil
	}
	return a.channel
}

func (a *attempt) receive(n news) {
	if n.head != nil {
		a.status, a.header, a.streamed = n.head.Status, n.head.Header, n.head.IsEventStream()
	}
	a.inbox, a.end = n.events, n.end
}

// pump tells of a stream's events until it ends.
func (x *exchange) pump(response *upstream.Response, tell func(news) bool) {
	defer response.Close()
	for source := newEventSource(response, x.Lease); ; {
		events, err := source.events()
		if err != nil {
			response.Close() // first, or closing the attempt would take a good connection with it
		}
		if !tell(news{events: events, end: err}) || err != nil {
			return
		}
	}
}

// ask makes a later attempt in the background, so that the kept one drains meanwhile.
func (x *exchange) ask(a *attempt, request upstream.Request) {
	x.Lease.Share()
	ctx, server := a.cancellable(x.ctx), a.server
	a.listen(ctx, x.Logger, func(tell func(news) bool) {
		response, err := server.Do(ctx, request)
		if err != nil {
			tell(news{end: err})
			return
		}
		defer response.Close()
		x.History.noteStatus(server, response)
		switch {
		case response.Status != http.StatusOK:
			tell(news{head: response, end: errors.New("it refused the attempt")})
		case !tell(news{head: response}):
		case response.IsEventStream():
			x.pump(response, tell)
		default:
			body, err := x.Lease.ReadAll(response, response.Length, x.MaxAnswer)
			if response.Close(); err != nil {
				tell(news{end: err})
			} else {
				tell(wholeAnswer(body))
			}
		}
	})
}
