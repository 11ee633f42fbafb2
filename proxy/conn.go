package proxy

import (
	"context"
	"errors"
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
	// maxAhead bounds what is read of a client's next request while it is watched.
	// Past that, only a write shows that it has left.
	maxAhead = 32 << 10
	// writeTimeout drops a client that has stopped reading, and so frees its upstream call.
	writeTimeout = 2 * time.Minute
	// maxWrite is how much a client must take in that time.
	maxWrite = 256 << 10
	// A refused upload is read and dropped until it pauses, or for as long as nginx would.
	lingerPause, longestLinger = 2 * time.Second, 30 * time.Second
)

// A watchedConn notices that its client has gone while a request is being served. fasthttp
// does not, since it only reads between requests.
type watchedConn struct {
	net.Conn
	closed func()
	writes socket.Renewal
	// unread is set when the client may still be sending.
	unread atomic.Bool

	// ctx is for its requests, which come one at a time.
	parent, ctx context.Context
	cancel      atomic.Pointer[context.CancelCauseFunc]

	timer    *time.Timer
	watcher  sync.WaitGroup
	stopping atomic.Bool
	// stash is what the watcher has read of the next request.
	stash []byte
}

func newWatchedConn(conn net.Conn, closed func()) *watchedConn {
	return &watchedConn{Conn: conn, closed: closed}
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
	if len(c.stash) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.stash)
	c.stash = c.stash[n:]
	return n, nil
}

func (c *watchedConn) Write(p []byte) (int, error) {
	if c.writes.Due() {
		// On a closed socket this fails, and then so does the write.
		_ = c.SetWriteDeadline(time.Now().Add(writeTimeout))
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
	_ = c.SetReadDeadline(time.Time{})
	if c.stopping.Load() {
		return
	}
	for next := make([]byte, 128); len(c.stash) < maxAhead; {
		n, err := c.Conn.Read(next)
		c.stash = append(c.stash, next[:n]...)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return
		} else if err != nil {
			c.leave()
			return
		}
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

func (c *watchedConn) Close() error {
	defer c.closed()
	c.leave()
	if c.unread.Load() {
		linger(c.Conn, longestLinger)
	}
	return c.Conn.Close()
}
