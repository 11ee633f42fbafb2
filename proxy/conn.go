package proxy

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"glossa/internal/socket"
)

const (
	// watchDelay spares quick requests the cost of watching, which takes a goroutine and a system call.
	watchDelay = 10 * time.Millisecond
	// writeTimeout drops a client that has stopped reading, and so frees its upstream call.
	writeTimeout = 2 * time.Minute
	// maxWrite is how much a client must take in that time.
	maxWrite = 256 << 10
	// lingerTimeout is how long a refused upload is read and dropped.
	lingerTimeout = 2 * time.Second
)

// WatchClients returns a listener whose connections let the proxy notice a client that leaves. Any TLS goes inside it.
func WatchClients(listener net.Listener) net.Listener { return watchedListener{listener} }

type watchedListener struct{ net.Listener }

func (l watchedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &watchedConn{Conn: socket.Quick(conn)}, nil
}

// A watchedConn notices that its client has gone while a request is being served. fasthttp
// does not, since it only reads between requests.
type watchedConn struct {
	net.Conn
	writes socket.Renewal
	// unread is set when the client may still be sending.
	unread atomic.Bool

	// ctx is for its requests, which come one at a time.
	parent, ctx context.Context
	cancel      atomic.Pointer[context.CancelCauseFunc]

	timer    *time.Timer
	watcher  sync.WaitGroup
	stopping atomic.Bool
	// stash is a byte of the next request that the watcher read.
	stash []byte
}

// context returns a child of parent that also ends when the client leaves. Requests share it until one cancels it.
func (c *watchedConn) context(parent context.Context) (context.Context, context.CancelCauseFunc) {
	if c.parent != parent || c.ctx.Err() != nil {
		c.leave()
		ctx, cancel := context.WithCancelCause(parent)
		c.parent, c.ctx = parent, ctx
		c.cancel.Store(&cancel)
	}
	return c.ctx, *c.cancel.Load()
}

func (c *watchedConn) leave() {
	if cancel := c.cancel.Load(); cancel != nil {
		(*cancel)(errClientGone)
	}
}

func (c *watchedConn) Read(p []byte) (int, error) {
	if len(c.stash) == 0 || len(p) == 0 {
		return c.Conn.Read(p)
	}
	p[0], c.stash = c.stash[0], nil
	return 1, nil
}

func (c *watchedConn) Write(p []byte) (int, error) {
	if c.writes.Due() {
		_ = c.SetWriteDeadline(time.Now().Add(writeTimeout)) // on a closed socket this fails, and then so does the write
	}
	return c.Conn.Write(p)
}

// watch ends the context if the client hangs up. The whole request must have been read, and
// unwatch must be called before the next one is.
func (c *watchedConn) watch() {
	c.watcher.Add(1)
	if c.timer == nil {
		c.timer = time.AfterFunc(watchDelay, c.awaitHangUp)
	} else {
		c.timer.Reset(watchDelay)
	}
}

func (c *watchedConn) awaitHangUp() {
	defer c.watcher.Done()
	// The upload's deadline is lifted first, since that could undo the one by which unwatch ends the read.
	if _ = c.SetReadDeadline(time.Time{}); c.stopping.Load() {
		return
	}
	var next [1]byte
	if n, err := c.Conn.Read(next[:]); n > 0 {
		c.stash = next[:]
	} else if !errors.Is(err, os.ErrDeadlineExceeded) {
		c.leave()
	}
}

func (c *watchedConn) unwatch() {
	if c.timer.Stop() {
		c.watcher.Done()
		return
	}
	c.stopping.Store(true)
	_ = c.SetReadDeadline(time.Unix(1, 0))
	c.watcher.Wait()
	c.stopping.Store(false)
	_ = c.SetReadDeadline(time.Time{})
}

// Close lets a client that is still uploading read our refusal. Closing on unread
// bytes would reset the connection, and the response with it.
func (c *watchedConn) Close() error {
	c.leave()
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok && c.unread.Load() && half.CloseWrite() == nil {
		_ = c.SetReadDeadline(time.Now().Add(lingerTimeout))
		_, _ = io.Copy(io.Discard, c.Conn)
	}
	return c.Conn.Close()
}
