package upstream

import (
	"bufio"
	"context"
	"crypto/tls"
	"net"
	"sync"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	// maxIdle is well under the 5 s after which uvicorn and llama-server drop a connection.
	maxIdle = 2 * time.Second
	// maxSilence only frees calls whose client never gives up: a whole answer from a slow
	// model is silent until it is complete.
	maxSilence  = time.Hour
	dialTimeout = 10 * time.Second
	// maxHeader bounds a response's header.
	maxHeader = 32 << 10
)

// A conn serves one call at a time. Glossa pools them itself because fasthttp's client
// cannot cancel a call that is waiting for its header; closing the socket can.
type conn struct {
	net.Conn
	// socket is under any TLS layer, so that closing it never waits to say goodbye.
	socket    net.Conn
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
	c.reader = bufio.NewReaderSize(c.Conn, maxHeader)
	return c, nil
}

func (c *conn) close() { _ = c.socket.Close() }

// patience sets how long the next reads and writes may take.
func (c *conn) patience(d time.Duration) {
	_ = c.SetDeadline(time.Now().Add(d)) // it fails only on a closed socket, and then so does the read
}

// idleConns holds idle connections, the most recently used last.
type idleConns struct {
	mu     sync.Mutex
	idle   []*conn
	sweep  *time.Timer // pending while there are idle connections
	closed bool
}

// take returns an idle connection, or nil.
func (p *idleConns) take() *conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	if last < 0 || time.Since(p.idle[last].idleSince) > maxIdle {
		return nil
	}
	c := p.idle[last]
	p.idle[last], p.idle = nil, p.idle[:last]
	return c
}

func (p *idleConns) put(c *conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		c.close()
		return
	}
	c.idleSince = time.Now()
	p.idle = append(p.idle, c)
	if p.sweep == nil {
		p.sweep = time.AfterFunc(maxIdle, p.closeStale)
	}
}

func (p *idleConns) closeStale() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.idle) > 0 && (p.closed || time.Since(p.idle[0].idleSince) >= maxIdle) {
		p.idle[0].close()
		p.idle[0], p.idle = nil, p.idle[1:]
	}
	if p.sweep = nil; len(p.idle) > 0 {
		p.sweep = time.AfterFunc(maxIdle, p.closeStale)
	}
}

func (p *idleConns) close() {
	p.mu.Lock()
	p.closed = true
	if p.sweep != nil {
		p.sweep.Stop()
	}
	p.mu.Unlock()
	p.closeStale()
}
