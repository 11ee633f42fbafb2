package upstream

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
)

// A Response is an answer whose body is still on the wire. One goroutine reads and closes
// it; others stop it by cancelling the call's context.
type Response struct {
	Status int
	Header Header
	// Length is the body's size, or negative if that is not known.
	Length int

	ctx         context.Context
	server      *Server
	conn        *conn
	detach      func() bool // stops cancellation from closing conn; false if it is too late
	body        io.Reader
	reusable    bool
	counted     bool
	endExpected bool
	ended       bool
}

func (r *Response) readHeader(request *Request) error {
	parsed := &r.conn.response
	parsed.StreamBody, parsed.SkipBody = true, request.Method == http.MethodHead
	if err := parsed.Read(r.conn.reader); err != nil {
		return err
	}
	parsed.Header.SetNoDefaultContentType(true)
	r.Status = parsed.StatusCode()
	r.Length = parsed.Header.ContentLength()
	r.Header = copyResponseHeader(&parsed.Header)
	r.reusable = !parsed.ConnectionClose()
	if r.Status == http.StatusSwitchingProtocols {
		r.reusable = false
		if !request.WebSocket {
			return errors.ErrUnsupported
		}
	}
	r.body = parsed.BodyStream()
	if r.body == nil {
		r.body, r.ended = http.NoBody, true
		return nil
	}
	if !strings.EqualFold(r.Header.Get("Content-Encoding"), "gzip") {
		return nil
	}
	// Glossa never asks for compression, but some gateways apply it anyway.
	r.Header = r.Header.Without("Content-Encoding")
	r.Length = -1
	var err error
	r.body, err = gzip.NewReader(r.body)
	return err
}

// IsEventStream reports whether the body is server-sent events.
func (r *Response) IsEventStream() bool { return r.HasType("text/event-stream") }

// HasType reports whether the body has the media type, which must be in lower case.
func (r *Response) HasType(media string) bool {
	return strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), media)
}

// Read reads as much of the body as has arrived, so that a burst of small HTTP chunks
// costs one pass. A body that is cut short ends in an error other than io.EOF.
func (r *Response) Read(p []byte) (total int, err error) {
	for more := true; more; more = err == nil && total < len(p) && r.conn.reader.Buffered() > 0 {
		var n int
		n, err = r.body.Read(p[total:])
		total += n
	}
	if err == nil {
		if !r.endExpected {
			r.conn.expectMore()
		}
		return total, nil
	}
	r.ended = err == io.EOF
	if r.ended {
		return total, io.EOF
	}
	return total, describe(r.ctx, err)
}

// ReadPadding waits for the next bytes of a body of unknown length, and returns them if they are only white space.
// Some gateways send that to keep the connection busy. Anything else is left for Read.
func (r *Response) ReadPadding() []byte {
	if r.Length >= 0 {
		return nil
	}
	start := make([]byte, 64)
	n, err := r.body.Read(start)
	if err == nil && n > 0 && len(bytes.TrimSpace(start[:n])) == 0 {
		r.conn.expectMore()
		return start[:n]
	}
	if err != nil {
		r.body = failedReader{err}
	}
	r.body = io.MultiReader(bytes.NewReader(start[:n]), r.body)
	return nil
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// ExpectEnd says that the content is complete. Reading on to the end of the body lets the
// connection be used again, but is not worth a long wait.
func (r *Response) ExpectEnd() {
	r.conn.expectEnd()
	r.endExpected = true
}

// Close ends the call. A connection with an unread body is closed, which tells the server
// to stop generating, and keeps the rest of this answer out of another call.
func (r *Response) Close() {
	c := r.conn
	if c == nil {
		return
	}
	r.conn = nil
	if r.counted {
		r.server.open.Add(-1)
	}
	c.response.Reset()
	if r.detach() && r.ended && r.reusable && c.reader.Buffered() == 0 {
		r.server.conns.put(c)
	} else {
		c.close()
	}
}
