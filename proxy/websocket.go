package proxy

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/proxy/internal/loop"
	"glossa/proxy/upstream"
)

// asksForWebSocket reports whether the request is an opening handshake. No other upgrade is passed on.
func asksForWebSocket(header *fasthttp.RequestHeader) bool {
	return header.IsGet() && bytes.EqualFold(header.Peek("Upgrade"), []byte("websocket"))
}

// tunnel completes a handshake that the upstream has accepted, and copies frames both ways until either side
// ends. It runs in the handler, so the request stays open for limits.requests and for a shutdown's drain.
func (r *request) tunnel(c *fasthttp.RequestCtx, reply loop.Reply) {
	defer r.finish()
	defer reply.Stream.Close()
	c.HijackSetNoResponse(true)
	c.Hijack(func(net.Conn) {}) // fasthttp then closes the connection
	client := c.Conn()
	if r.conn != nil {
		r.conn.unwatch()
	}
	_ = client.SetReadDeadline(time.Time{}) // on a closed socket this fails, and then so does the read

	header := &c.Response.Header
	header.Set("Connection", "Upgrade")
	header.Set("Upgrade", "websocket")
	_, err := client.Write(header.Header())
	if err != nil {
		r.record.Fail(errClientGone)
		return
	}
	var sending sync.WaitGroup
	sending.Go(func() { r.cancel(r.copyFromClient(reply.Socket, bufio.NewReader(client))) })
	betweenFrames := copyToClient(client, reply.Socket)
	r.cancel(nil)
	_ = client.SetReadDeadline(time.Unix(1, 0))
	sending.Wait()
	r.closeTunnel(client, betweenFrames)
}

// closeTunnel tells the client why, if it is Glossa that ends the tunnel.
func (r *request) closeTunnel(client net.Conn, betweenFrames bool) {
	var failure *wire.Error
	if !errors.As(context.Cause(r.ctx), &failure) || failure == errClientGone {
		return
	}
	r.record.Fail(failure)
	code := uint16(wire.MessageTooBig)
	if failure == errShutdown {
		code = wire.GoingAway
	}
	if betweenFrames {
		_, _ = client.Write(wire.CloseFrame(code, failure.Code)) // the connection closes either way
	}
	if r.conn != nil && failure != errShutdown {
		r.conn.unread.Store(true)
	}
}

// copyFromClient copies frames until one side fails, or a message passes limits.body.
func (r *request) copyFromClient(server io.Writer, client io.Reader) error {
	out, limit := bufio.NewWriter(server), int64(r.config.Limits.Body)
	for room := limit; ; {
		header, err := wire.ReadFrameHeader(client)
		if err != nil {
			return err
		}
		switch {
		case header.Length > room && !header.IsControl():
			return r.errTooLarge()
		case header.IsControl():
		case header.IsFinal():
			room = limit
		default:
			room -= header.Length
		}
		err = copyFrame(out, header, io.LimitReader(client, header.Length))
		if err != nil {
			return err
		}
	}
}

// copyToClient copies frames until one side fails, and reports whether the client has only whole ones.
func copyToClient(client io.Writer, server *upstream.Socket) bool {
	out := bufio.NewWriter(client)
	for {
		header, err := wire.ReadFrameHeader(server)
		if err != nil {
			return true
		}
		err = copyFrame(out, header, server.Redacting(io.LimitReader(server, header.Length)))
		if err != nil {
			return false
		}
	}
}

func copyFrame(out *bufio.Writer, header wire.FrameHeader, payload io.Reader) error {
	_, _ = out.Write(header.Raw) // an error sticks
	copied, err := out.ReadFrom(payload)
	switch {
	case err != nil:
		return err
	case copied < header.Length:
		return io.ErrUnexpectedEOF
	}
	return out.Flush()
}
