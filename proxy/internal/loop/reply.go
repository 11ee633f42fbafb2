package loop

import (
	"context"
	"net/http"

	"glossa/proxy/upstream"
)

// A Reply is what the client gets: Body, and then all of Stream if that is not nil.
type Reply struct {
	Status int
	Header upstream.Header
	Body   []byte
	Stream Stream
	// Length is the size of Body and Stream together, or negative if that is unknown.
	Length int
	// Events is set when Stream is server-sent events.
	Events bool
	// Socket is set when the server has accepted a WebSocket. Stream then has no bytes, and closes it.
	Socket *upstream.Socket
	// Ready is set when Stream's first bytes are at hand, so that the header can go out with them.
	Ready bool
}

// discard closes a reply that will not be sent. It may be nil.
func (r *Reply) discard() {
	if r != nil && r.Stream != nil {
		r.Stream.Close()
	}
}

// A Stream is the part of a reply that is still to come. It must be closed.
type Stream interface {
	// Next waits for more bytes, which are valid until the next call. The last may come with
	// io.EOF, or with another error, which must break the transfer.
	Next() ([]byte, error)
	Close()
}

// wholeReply returns the answer of an exchange that is done.
func (x *exchange) wholeReply() (Reply, error) {
	x.finish()
	// A shutdown can only have ended a retry, and the client still wants the answer that is at hand.
	err := context.Cause(x.ctx)
	if err != nil && Failure(err).Status != http.StatusServiceUnavailable {
		return Reply{}, err
	}
	return Reply{Status: http.StatusOK, Header: x.current.header, Body: x.out}, nil
}

// streamedReply returns a reply whose body is the exchange itself. The record is brought up to date for the header.
func (x *exchange) streamedReply() Reply {
	x.report()
	x.replied, x.told = true, x.outcome()
	return Reply{Status: http.StatusOK, Header: x.header, Stream: x, Length: -1,
		Events: x.streams, Ready: len(x.out) > 0}
}

// unread returns a reply that forwards the response as it comes, after the start that was read of it.
func unread(response *upstream.Response, start []byte) Reply {
	const block = 32 << 10
	rest := &download{response, make([]byte, block)}
	return Reply{Status: response.Status, Header: response.Header, Body: start, Stream: rest, Length: response.Length}
}

type download struct {
	*upstream.Response
	buffer []byte
}

func (d *download) Next() ([]byte, error) {
	n, err := d.Read(d.buffer)
	return d.buffer[:n], err
}
