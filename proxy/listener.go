package proxy

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"glossa/internal/wire"
)

const (
	// spareConnections is how many more connections than requests may be open, since clients keep idle ones.
	spareConnections = 1000
	// acceptPause is how long new connections wait when the system has no socket for them.
	acceptPause = 20 * time.Millisecond
)

var errManyConnections = &wire.Error{Status: http.StatusServiceUnavailable, Code: "too_many_connections",
	Message: fmt.Sprintf("Glossa has as many open connections as it allows, which is limits.requests and %d more; "+
		"try again shortly", spareConnections)}

// WatchClients returns a listener whose connections let the proxy notice a client that leaves. Any TLS goes inside it.
func WatchClients(listener net.Listener) net.Listener { return &watchedListener{Listener: listener} }

type watchedListener struct {
	net.Listener
	// proxy, if set, has its cap on connections kept. Each one holds buffers, even if it never sends a request.
	proxy *Proxy
	open  atomic.Int64
}

func (l *watchedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE) ||
			errors.Is(err, syscall.ENOBUFS) || errors.Is(err, syscall.ENOMEM) {
			l.countFailure("out_of_sockets") // fasthttp would stop serving for good
			time.Sleep(acceptPause)
			continue
		} else if err != nil {
			return nil, err
		}
		if l.proxy == nil || int(l.open.Load())-spareConnections < l.proxy.current.Load().config.Limits.Requests {
			l.open.Add(1)
			return newWatchedConn(conn, sync.OnceFunc(func() { l.open.Add(-1) })), nil
		}
		l.countFailure(errManyConnections.Code)
		go turnAway(conn)
	}
}

func (l *watchedListener) countFailure(code string) {
	if l.proxy != nil {
		l.proxy.metrics.CountFailure(code)
	}
}

// turnAway answers a connection without reading its request.
func turnAway(conn net.Conn) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(lingerPause))
	body := errManyConnections.Body()
	const header = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\n" +
		"Content-Length: %d\r\nRetry-After: 1\r\nConnection: close\r\n\r\n"
	fmt.Fprintf(conn, header+"%s", len(body), body)
	linger(conn, lingerPause)
}

// linger lets a client that is still uploading read our refusal, by dropping what it sends for at most
// the given time. Closing on unread bytes would reset the connection, and the response with it.
func linger(conn net.Conn, longest time.Duration) {
	half, ok := conn.(interface{ CloseWrite() error })
	if !ok {
		return
	}
	if err := half.CloseWrite(); err != nil {
		return
	}
	for began := time.Now(); time.Since(began) < longest; {
		_ = conn.SetReadDeadline(time.Now().Add(lingerPause))
		n, err := io.Copy(io.Discard, conn)
		if n == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
			return
		}
	}
}
