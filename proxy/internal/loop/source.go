package loop

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"time"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// A source gives an attempt its answer. One goroutine at a time uses it.
type source interface {
	// next waits for the next update. The attempt's context ends the wait.
	next() update
	close()
}

// An update is what has arrived from a source.
type update struct {
	// head has the status and header. streamed is set if events to judge will follow.
	head     *upstream.Response
	streamed bool
	// padding is white space before a whole answer.
	padding []byte
	events  []wire.Event
	// reply comes with the end of a response that is not judged. Its stream, if any, must be closed.
	reply *Reply
	// end is io.EOF after the last event, or the error that stopped the source.
	end error
}

// A transfer is how an attempt's answer arrives.
type transfer struct {
	source source
	ctx    context.Context
	cancel context.CancelFunc
	// channel is nil until the source is read in the background.
	channel chan update
	// start and stop are when the call was made, and when it ended or was closed.
	start, stop time.Time

	status   int
	header   upstream.Header
	streamed bool
	reply    *Reply
	ended    bool
	err      error // why it ended, unless in good order
}

func (t *transfer) inBackground() bool { return t.channel != nil }

// updates returns the channel of the attempt's next update, or nil if none will come.
// From its first call on, a goroutine reads the source.
func (a *attempt) updates(logger *slog.Logger) <-chan update {
	if a == nil || a.ended {
		return nil
	}
	if a.channel == nil {
		a.channel = make(chan update)
		go pump(a.ctx, a.source, a.channel, logger)
	}
	return a.channel
}

// pump waits until each update is taken, so a client that reads slowly slows the upstream.
func pump(ctx context.Context, from source, to chan<- update, logger *slog.Logger) {
	defer from.close()
	for {
		u := nextOrPanic(from, logger)
		select {
		case to <- u: // the exchange is usually waiting, and this costs less than a select on two channels
		default:
			select {
			case to <- u:
			case <-ctx.Done():
				u.reply.discard()
				return
			}
		}
		if u.end != nil {
			return
		}
	}
}

func nextOrPanic(from source, logger *slog.Logger) (u update) {
	defer func() {
		value := recover()
		if value != nil {
			u = update{end: Recovered(logger, value)}
		}
	}()
	return from.next()
}

// close ends the call, if it is still open. What has been taken in stays.
func (t *transfer) close() {
	if t.stop.IsZero() {
		t.stop = time.Now()
	}
	if t.source != nil && !t.inBackground() {
		t.source.close()
	}
	t.reply.discard()
	t.cancel()
}

// abort closes an attempt that has not ended, and ends it with the cause. A nil attempt has ended.
func (a *attempt) abort(cause error) {
	if a != nil && !a.ended {
		a.close()
		a.ended, a.err = true, cause
	}
}

// A modelCall is the one way in which an exchange calls a model server.
type modelCall struct {
	ctx     context.Context
	client  *Call
	server  *upstream.ModelServer
	request upstream.Request
	// judged is unset if any response is to be forwarded as it is, and streams if a stream is.
	judged, streams bool
	maxAnswer       int

	response *upstream.Response
	events   *eventSource
}

func (c *modelCall) next() update {
	switch {
	case c.response == nil:
		return c.send()
	case c.events != nil:
		events, err := c.events.events()
		if err != nil {
			c.close() // now, or closing the attempt would take a good connection with it
		}
		return update{events: events, end: err}
	case !c.judged || c.response.Status != http.StatusOK ||
		c.response.IsEventStream() || c.client.hasEvents(c.response):
		return c.handOver(relay(c.client, c.response))
	}
	return c.readWhole()
}

func (c *modelCall) send() update {
	response, err := c.server.Do(c.ctx, c.request)
	if err != nil {
		return update{end: err}
	}
	c.response = response
	if c.judged && c.streams && response.Status == http.StatusOK && c.isStream() {
		c.events = newEventSource(c.client, response)
	}
	return update{head: response, streamed: c.events != nil}
}

// isStream reports whether a call that may stream does. Some gateways label Ollama's lines as plain JSON.
func (c *modelCall) isStream() bool {
	mislabelled := c.client.API.IsOllama() && c.response.Length < 0 && c.response.HasType("application/json")
	return mislabelled || c.client.hasEvents(c.response)
}

func (c *modelCall) readWhole() update {
	padding := c.response.ReadPadding()
	if len(padding) > 0 {
		return update{padding: padding}
	}
	whole, err := c.client.Lease.ReadAll(c.response, c.response.Length, c.maxAnswer)
	if isTooLarge(err) {
		return c.handOver(unread(c.response, whole), nil)
	}
	c.close()
	if err != nil {
		return update{end: err}
	}
	return update{events: []wire.Event{{Raw: whole, Data: whole}}, end: io.EOF}
}

// handOver ends the source with a reply, which owns the response from then on.
func (c *modelCall) handOver(reply Reply, err error) update {
	c.response = nil
	if err != nil {
		return update{end: err}
	}
	return update{reply: &reply, end: io.EOF}
}

func (c *modelCall) close() {
	if c.response != nil {
		c.response.Close()
	}
}
