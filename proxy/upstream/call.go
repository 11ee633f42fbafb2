package upstream

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A Request is one call. Path is as a client of Glossa would write it, already escaped.
type Request struct {
	Method, Path, Query string
	Header              Header
	Body                []byte
	// AzurePrefix is what an Azure client wrote in place of the path's /v1, or "".
	AzurePrefix string
	// WebSocket is set for an opening handshake. A response with the status 101 then has a Socket.
	WebSocket bool
	// Once is set if the request can have effects, and so must not be sent again once the server may have read it.
	// It gets a new connection, since the server may be closing an idle one, and that looks like a hang-up.
	Once bool

	// probe marks a question about the server itself, which is no load to balance.
	probe bool
}

// Encoded reports whether the body is compressed. It is never inflated, which could take any amount of memory.
func (r *Request) Encoded() bool {
	encoding := r.Header.Get("Content-Encoding")
	return encoding != "" && !strings.EqualFold(encoding, "identity")
}

// ErrUnreached marks a call that never got to the server, and so did nothing there.
var ErrUnreached = errors.New("it cannot be reached")

// errSilent marks a connection that ended before the first byte of a response.
var errSilent = errors.New("the connection closed before a response")

// Do sends the request and returns once the response's header is in. Cancelling ctx closes
// the connection at any stage. The caller must close the response. Errors hold nothing that
// either side sent, so they are safe to log and to show.
func (s *Server) Do(ctx context.Context, request Request) (*Response, error) {
	if !request.probe {
		s.open.Add(1) // until the header is in; then the response counts, until it is closed
		defer s.open.Add(-1)
	}
	if c := s.idleFor(request); c != nil {
		// The server may have closed it while it was idle, which shows at once. Only that is worth
		// a second delivery, and on a fresh connection, since the other idle ones are as old.
		start := time.Now()
		response, err := s.exchange(ctx, c, request)
		if !errors.Is(err, errSilent) || time.Since(start) > time.Second {
			return response, err
		}
	}
	c, err := s.dial(ctx)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreached, describe(ctx, err))
	}
	return s.exchange(ctx, c, request)
}

// idleFor returns an idle connection that the request may use, or nil.
func (s *Server) idleFor(request Request) *conn {
	if request.Once {
		return nil
	}
	return s.conns.take()
}

func (s *Server) exchange(ctx context.Context, c *conn, request Request) (*Response, error) {
	response := &Response{ctx: ctx, server: s, conn: c, detach: context.AfterFunc(ctx, c.close)}
	c.expectMore()
	// A server may refuse a body before it has read it all, so look for a response even if the write fails.
	_, writeErr := (&net.Buffers{s.encodeHeader(c, request), request.Body}).WriteTo(c.Conn)
	err := c.awaitHeader()
	if err != nil && ctx.Err() == nil && !errors.Is(err, os.ErrDeadlineExceeded) {
		err = errSilent
	}
	if err == nil {
		err = response.readHeader(&request)
	}
	if err != nil {
		response.Close()
		return nil, describe(ctx, err)
	}
	response.redact()
	response.reusable = response.reusable && writeErr == nil
	response.counted = !request.probe
	if response.counted {
		s.open.Add(1)
	}
	return response, nil
}

func (s *Server) encodeHeader(c *conn, request Request) []byte {
	header := &c.request
	header.Reset()
	header.SetNoDefaultContentType(true)
	header.SetMethod(request.Method)
	header.SetRequestURI(s.target(&request))
	header.SetHost(s.host)
	for _, field := range s.fieldsFor(&request) {
		header.Add(field.Name, field.Value)
	}
	if len(request.Body) > 0 || header.IsPost() || header.IsPut() || header.IsPatch() {
		header.SetContentLength(len(request.Body))
	}
	return header.Header()
}

// fieldsFor returns the request's header with the key that the server is to get.
func (s *Server) fieldsFor(request *Request) Header {
	fields, holdsKey := request.Header, s.authorization != ""
	if holdsKey {
		fields = append(slices.Clip(fields.WithoutKeys()), Field{"Authorization", s.authorization})
	}
	// An Azure client has put its own key in the right place.
	if fromAzure := request.AzurePrefix != ""; (fromAzure && holdsKey) || (!fromAzure && s.deployment != "") {
		fields = withAzureKey(fields)
	}
	if !request.WebSocket {
		return fields
	}
	// Compression would hide a key from redaction, and a message's size from its limit.
	fields = slices.Clip(fields.Without("Sec-Websocket-Extensions"))
	return append(fields, Field{"Connection", "Upgrade"}, Field{"Upgrade", "websocket"})
}

// describe replaces err by its cause in our own words, since fasthttp's errors quote what was read.
func describe(ctx context.Context, err error) error {
	var lookup *net.DNSError
	var certificate *tls.CertificateVerificationError
	var network *net.OpError
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, errSilent), errors.Is(err, errTunnel):
		return err
	case errors.Is(err, os.ErrDeadlineExceeded), errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("no response in time: %w", os.ErrDeadlineExceeded)
	case errors.As(err, &lookup):
		return errors.New("its host name does not resolve")
	case errors.As(err, &certificate):
		return certificate
	case errors.As(err, new(tls.RecordHeaderError)):
		return errors.New("it does not speak TLS; try http:// in its URL")
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF), errors.Is(err, syscall.ECONNRESET):
		return errors.New("the connection closed in mid-response")
	case errors.As(err, &network):
		return network.Err
	}
	return errors.New("its response is malformed")
}
