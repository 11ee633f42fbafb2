package proxy

import (
	"cmp"
	"fmt"
	"net"
	"strconv"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/policies/judge"
	"glossa/proxy/internal/loop"
	"glossa/proxy/upstream"
)

// maxUncounted is the size of the largest body that stops counting against limits.memory before it is sent.
const maxUncounted = 64 << 10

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
	if reply.Socket != nil {
		r.tunnel(c, reply)
		return
	}
	if r.conn != nil && !r.bodyRead {
		r.conn.unread.Store(true)
		response.SetConnectionClose()
	}
	if reply.Stream == nil && len(reply.Body) <= maxUncounted {
		response.SetBodyRaw(reply.Body)
		r.finish()
		return
	}
	if reply.Stream == nil { // a large body counts against limits.memory until a slow client has taken it
		reply.Length, reply.Ready = len(reply.Body), true
	}
	if reply.Events {
		response.Header.Set("X-Accel-Buffering", "no") // or an nginx in front would sit on the stream
	}
	rest := &body{request: r, unsent: reply.Body, stream: reply.Stream}
	if reply.Length < 0 && !c.Request.Header.IsHTTP11() && !c.IsHead() {
		sendUntilClose(c, rest)
		return
	}
	response.ImmediateHeaderFlush = !reply.Ready
	response.SetBodyStream(rest, max(reply.Length, -1))
}

// sendUntilClose sends a body of unknown length as HTTP/1.0 has it: without chunks, and ended by closing the
// connection. fasthttp would send it in chunks. nginx speaks HTTP/1.0 to its upstreams unless it is told otherwise.
func sendUntilClose(c *fasthttp.RequestCtx, rest *body) {
	const untilClose = -2 // fasthttp's length for that
	c.Response.Header.SetContentLength(untilClose)
	c.HijackSetNoResponse(true)
	c.Hijack(func(net.Conn) {})
	_, err := c.Conn().Write(c.Response.Header.Header())
	if err == nil {
		_, err = rest.WriteTo(c.Conn())
	}
	_ = rest.CloseWithError(err) // it never fails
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
	if record.Template != "" {
		header.Set("X-Glossa-Prompt", record.Template)
	}
	header.Set("X-Glossa-Task", string(record.Task))
	header.Set("X-Glossa-Attempts", strconv.Itoa(max(1, len(record.Attempts))))
	header.Set("X-Glossa-Verdict", string(cmp.Or(record.Delivered, judge.Undecided)))
	if dropped := record.Dropped.Usage; dropped != (wire.Usage{}) {
		header.Set("X-Glossa-Dropped-Tokens",
			fmt.Sprintf("prompt=%d, completion=%d", dropped.Prompt, dropped.Completion))
	}
}
