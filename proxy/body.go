package proxy

import (
	"errors"
	"io"

	"glossa/proxy/internal/loop"
)

// A body is a response that is sent after its handler has returned. fasthttp closes it before it
// reads the connection's next request.
type body struct {
	request *request
	unsent  []byte
	// stream, if not nil, follows unsent. end is what it ended with.
	stream loop.Stream
	end    error
}

// fill waits for bytes to send, and reports false if no more will come.
func (b *body) fill() bool {
	for len(b.unsent) == 0 && b.end == nil {
		b.end = io.EOF
		if b.stream != nil {
			b.unsent, b.end = b.stream.Next()
		}
		if b.end != nil && !errors.Is(b.end, io.EOF) {
			b.request.record.Fail(loop.Failure(b.end))
		}
	}
	return len(b.unsent) > 0
}

func (b *body) Read(p []byte) (int, error) {
	if !b.fill() {
		return 0, b.end
	}
	n := copy(p, b.unsent)
	b.unsent = b.unsent[n:]
	return n, nil
}

// SupportsBodyWriteTo has fasthttp call WriteTo. By Read it would copy, and flush every 4 KiB.
func (b *body) SupportsBodyWriteTo() bool { return true }

func (b *body) WriteTo(w io.Writer) (written int64, err error) {
	for err == nil && b.fill() {
		var n int
		n, err = w.Write(b.unsent[:min(len(b.unsent), maxWrite)])
		written, b.unsent = written+int64(n), b.unsent[n:]
	}
	if err == nil && !errors.Is(b.end, io.EOF) {
		err = b.end
	}
	return written, err
}

// CloseWithError is called with the error, if any, that writing the response met.
func (b *body) CloseWithError(writeErr error) error {
	if writeErr != nil && !errors.Is(writeErr, b.end) {
		b.request.cancel(errClientGone)
		b.request.record.Fail(errClientGone)
	}
	if b.stream != nil {
		b.stream.Close()
	}
	b.request.finish()
	return nil
}
