package upstream

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net"
	"time"

	"github.com/valyala/fasthttp"

	"glossa/internal/socket"
)

const (
	// maxSilence only frees calls whose client never gives up: a whole answer from a slow
	// model is silent until it is complete.
	maxSilence  = time.Hour
	dialTimeout = 10 * time.Second
	// lastWait is for the end of a body whose content is complete.
	lastWait = 250 * time.Millisecond
	// maxHeader bounds a response's header.
	maxHeader, usualHeader = 32 << 10, 8 << 10
)

// A conn serves one call at a time. Glossa pools them itself because fasthttp's client
// cannot cancel a call that is waiting for its header; closing the socket can.
type conn struct {
	net.Conn
	// close closes the socket under any TLS, and so never waits to send TLS's close_notify.
	close     func()
	silence   socket.Renewal
	reader    *bufio.Reader
	request   fasthttp.RequestHeader
	response  fasthttp.Response
	idleSince time.Time
}

func (s *Server) dial(ctx context.Context) (*conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	c, err := s.connect(ctx)
	if err != nil {
		return nil, err
	}
	if s.tls != nil {
		secure := tls.Client(c.Conn, s.tls)
		if err := secure.HandshakeContext(ctx); err != nil {
			c.close()
			return nil, err
		}
		c.Conn = secure
	}
	c.reader = bufio.NewReaderSize(c.Conn, usualHeader)
	return c, nil
}

// newConn returns a connection over tcp, to which any TLS is yet to be added.
func newConn(tcp net.Conn) *conn {
	return &conn{Conn: tcp, close: func() { _ = tcp.Close() }}
}

// expectMore gives the next reads and writes maxSilence.
func (c *conn) expectMore() {
	if c.silence.Due() {
		_ = c.SetDeadline(time.Now().Add(maxSilence)) // it fails only on a closed socket, and then so does the read
	}
}

// expectEnd gives the next reads lastWait in all.
func (c *conn) expectEnd() {
	_ = c.SetDeadline(time.Now().Add(lastWait))
	c.silence = socket.Renewal{}
}

// awaitHeader waits for the first byte of a response, and makes sure that all of its header fits the reader.
// Few need maxHeader, and each open stream has a reader.
func (c *conn) awaitHeader() error {
	if _, err := c.reader.Peek(1); err != nil {
		return err
	}
	start, _ := c.reader.Peek(c.reader.Buffered())
	if c.reader.Size() < maxHeader && !bytes.Contains(start, []byte("\r\n\r\n")) {
		c.reader = bufio.NewReaderSize(io.MultiReader(bytes.NewReader(start), c.Conn), maxHeader)
	}
	return nil
}
