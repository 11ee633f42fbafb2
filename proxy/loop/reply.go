package loop

import "glossa/proxy/upstream"

// A Reply is what the client gets: Body, and then all of Stream if that is not nil.
// Its bytes are valid while the call's lease is open.
type Reply struct {
	Status int
	Header upstream.Header
	Body   []byte
	Stream Stream
	// Length is the size of Body and Stream together, or negative if that is unknown.
	Length int
	// Events is set when Stream is server-sent events.
	Events bool
	// Ready is set when Stream's first bytes are at hand, so that the header can go out with them.
	Ready bool
}

// A Stream is the part of a reply that is still to come. It must be closed.
type Stream interface {
	// Next waits for more bytes, which are valid until the next call. The last may come with
	// io.EOF, or with another error, which must break the transfer.
	Next() ([]byte, error)
	Close()
}

// unread returns a reply that forwards the response as it comes, after the start that was read of it.
func unread(response *upstream.Response, start []byte) Reply {
	const block = 32 << 10
	return Reply{Status: response.Status, Header: response.Header, Body: start, Stream: &download{response, make([]byte, block)}, Length: response.Length}
}

type download struct {
	*upstream.Response
	buffer []byte
}

func (d *download) Next() ([]byte, error) {
	n, err := d.Read(d.buffer)
	return d.buffer[:n], err
}
