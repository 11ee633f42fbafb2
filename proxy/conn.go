package proxy

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// watchDelay spares quick requests the cost of watching, which takes a goroutine and a system call.
	watchDelay = 10 * time.Millisecond
	// writeTimeout drops a client that has stopped reading, and so frees its upstream call.
	writeTimeout = 2 * time.Minute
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
	return &watchedConn{Conn: conn}, nil
}

// A watchedConn notices that its client has gone while a request is being served. fasthttp
// does not, since it only reads between requests.
type watchedConn struct {
	net.Conn
	// stash is a byte of the next request that the watcher read.
	stash []byte
	// unread is set when the client may still be sending.
	unread atomic.Bool
}

func (c *watchedConn) Read(p []byte) (int, error) {
	if len(c.stash) == 0 || len(p) == 0 {
		return c.Conn.Read(p)
	}
	p[0], c.stash = c.stash[0], nil
	return 1, nil
}

func (c *watchedConn) Write(p []byte) (int, error) {
	if err := c.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	return c.Conn.Write(p)
}

// watch calls gone if the client hangs up. The whole request must have been read, and stop
// must be called before the next one is.
func (c *watchedConn) watch(gone func()) (stop func()) {
	_ = c.SetReadDeadline(time.Time{}) // on a closed socket this fails, and then so does the read
	var watcher sync.WaitGroup
	watcher.Add(1)
	timer := time.AfterFunc(watchDelay, func() {
		defer watcher.Done()
		var next [1]byte
		if n, err := c.Conn.Read(next[:]); n > 0 {
			c.stash = next[:]
		} else if !errors.Is(err, os.ErrDeadlineExceeded) {
			gone()
		}
	})
	return func() {
		if !timer.Stop() {
			_ = c.SetReadDeadline(time.Unix(1, 0))
			watcher.Wait()
			_ = c.SetReadDeadline(time.Time{})
		}
	}
}

// Close lets a client that is still uploading read our refusal. Closing on unread
// bytes would reset the connection, and the response with it.
func (c *watchedConn) Close() error {
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok && c.unread.Load() && half.CloseWrite() == nil {
		_ = c.SetReadDeadline(time.Now().Add(lingerTimeout))
		_, _ = io.Copy(io.Discard, c.Conn)
	}
	return c.Conn.Close()
}
