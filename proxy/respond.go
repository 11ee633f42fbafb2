package proxy

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strconv"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/policies/judge"
	"glossa/proxy/loop"
	"glossa/proxy/upstream"
)

func (r *request) refusal(failure *wire.Error) loop.Reply {
	r.record.Fail(failure)
	header := upstream.JSONHeader()
	if failure == errBusy || failure == errCrowded || failure == errShutdown {
		header = append(header, upstream.Field{Name: "Retry-After", Value: "1"})
	}
	return loop.Reply{Status: failure.Status, Header: header, Body: r.API.ErrorBody(failure)}
}

// respond sends the reply, and finishes the request once all of it is out.
func (r *request) respond(c *fasthttp.RequestCtx, reply loop.Reply) {
	r.record.Status = reply.Status
	r.noteCompletion(&reply)
	response := &c.Response
	response.SetStatusCode(reply.Status)
	for _, field := range reply.Header {
		response.Header.Add(field.Name, field.Value)
	}
	r.describe(&response.Header)
	r.allowOrigin(&response.Header)
	if conn, ok := c.Conn().(*watchedConn); ok && !r.bodyRead {
		conn.unread.Store(true)
		response.SetConnectionClose()
	}
	if reply.Stream == nil {
		response.SetBodyRaw(reply.Body)
		r.finish()
		return
	}
	if reply.Events {
		response.Header.Set("X-Accel-Buffering", "no") // or an nginx in front would sit on the stream
	}
	response.ImmediateHeaderFlush = !reply.Ready
	response.SetBodyStream(&body{r, io.MultiReader(bytes.NewReader(reply.Body), reply.Stream), reply.Stream, false}, max(reply.Length, -1))
}

// describe sets the headers that tell the client what Glossa did.
func (r *request) describe(header *fasthttp.ResponseHeader) {
	record := &r.record
	header.Set("X-Glossa-Id", record.ID)
	if record.Set == "" {
		return
	}
	header.Set("X-Glossa-Policy", record.Set)
	if record.Assignment.Arm != "" {
		header.Set(ArmHeader, record.Assignment.Arm)
	}
	header.Set("X-Glossa-Language", record.LanguageTag())
	header.Set("X-Glossa-Task", string(record.Task))
	header.Set("X-Glossa-Attempts", strconv.Itoa(max(1, len(record.Attempts))))
	header.Set("X-Glossa-Verdict", string(cmp.Or(record.Delivered, judge.Undecided)))
}

// A body is a response's stream. fasthttp closes it before it reads the connection's next request.
type body struct {
	request *request
	reader  io.Reader
	source  io.Closer
	ended   bool
}

func (b *body) Read(p []byte) (int, error) {
	n, err := b.reader.Read(p)
	if b.ended = err != nil; b.ended && !errors.Is(err, io.EOF) {
		b.request.record.Fail(loop.Failure(err))
	}
	return n, err
}

// CloseWithError is called with the error, if any, that writing the response met.
func (b *body) CloseWithError(writeErr error) error {
	if writeErr != nil && !b.ended {
		b.request.cancel(errClientGone)
	}
	err := b.source.Close()
	b.request.finish()
	return err
}
