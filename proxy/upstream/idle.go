package upstream

import (
	"sync"
	"time"
)

// maxIdle is well under the 5 s after which uvicorn and llama-server drop a connection.
const maxIdle = 2 * time.Second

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
	p.sweep = nil
	if len(p.idle) > 0 {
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
