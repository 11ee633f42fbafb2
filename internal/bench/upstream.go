package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	// indexHeader names a request's exchange, so that the mock need not parse it. sglang-router forwards only a few
	// headers, and this is one.
	indexHeader = "X-Correlation-Id"
	// stallHeader asks the mock never to answer.
	stallHeader = "X-Bench-Stall"
	// gatherTimeout is how long a stream waits for the others to open, before it is cut off and so fails.
	gatherTimeout = 30 * time.Second
)

// An upstream is a mock model server that replays prepared answers.
type upstream struct {
	listener net.Listener
	batch    atomic.Pointer[batch]
	// stalled yields, for each stalled call, a channel with the time at which its caller hung up.
	stalled chan chan time.Time
}

// A batch is the answers of one round.
type batch struct {
	load      workload
	exchanges []exchange
	calls     atomic.Int64
	// gathered is closed once there has been a call for each.
	gathered chan struct{}
}

func startUpstream() (*upstream, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("starting the mock upstream: %w", err)
	}
	u := &upstream{listener: listener, stalled: make(chan chan time.Time, 1)}
	u.expect(workload{}, nil)
	server := &fasthttp.Server{Handler: u.serve, MaxRequestBodySize: 32 * megabyte}
	server.Logger = log.New(io.Discard, "", 0) // sglang-router tries gRPC first, which is no fault
	go func() { _ = server.Serve(listener) }() // until close
	return u, nil
}

func (u *upstream) close() { _ = u.listener.Close() }

func (u *upstream) address() string { return u.listener.Addr().String() }

// expect sets the answers to give, and starts the count of calls again.
func (u *upstream) expect(w workload, exchanges []exchange) {
	u.batch.Store(&batch{load: w, exchanges: exchanges, gathered: make(chan struct{})})
}

func (u *upstream) calls() int { return int(u.batch.Load().calls.Load()) }

func (u *upstream) serve(ctx *fasthttp.RequestCtx) {
	ctx.SetContentType("application/json")
	switch {
	case ctx.IsGet():
		// It poses as vLLM, which can continue answers, so that the guard stays ready to repair until the end.
		ctx.SetBodyString(`{"object":"list","data":[{"id":"bench","object":"model","owned_by":"vllm"}]}`)
	case len(ctx.Request.Header.Peek(stallHeader)) > 0:
		u.stall(ctx.Conn())
	default:
		u.batch.Load().answer(ctx)
	}
}

func (u *upstream) stall(conn net.Conn) {
	closed := make(chan time.Time, 1)
	u.stalled <- closed
	_, _ = conn.Read(make([]byte, 1)) // nothing more is sent, so this returns when the caller hangs up
	closed <- time.Now()
}

func (b *batch) answer(ctx *fasthttp.RequestCtx) {
	calls := b.calls.Add(1)
	if int(calls) == len(b.exchanges) {
		close(b.gathered)
	}
	index, err := strconv.Atoi(string(ctx.Request.Header.Peek(indexHeader)))
	switch {
	case err != nil || index < 0 || index >= len(b.exchanges):
		ctx.Error("the request has no valid "+indexHeader, fasthttp.StatusBadRequest)
	case !b.load.stream:
		ctx.Response.SetBodyRaw(b.exchanges[index].answer)
	default:
		contentType, end := b.load.api.framing()
		ctx.SetContentType(contentType)
		ctx.SetBodyStreamWriter(func(w *bufio.Writer) { b.writeEvents(w, index, end) })
	}
}

// writeEvents staggers the streams, or a proxy could serve all their chunks in one waking.
func (b *batch) writeEvents(w *bufio.Writer, index int, end string) {
	due := time.Now().Add(b.load.pace * time.Duration(index) / time.Duration(len(b.exchanges)))
	written := 0
	for event := range bytes.SplitAfterSeq(b.exchanges[index].answer, []byte(end)) {
		written++
		if len(event) == 0 {
			return
		}
		if b.load.together && written == b.load.answerChunks() {
			allOpen := b.gather()
			if !allOpen {
				return
			}
		}
		time.Sleep(time.Until(due))
		_, err := w.Write(event)
		if err == nil && b.load.pace > 0 {
			err = w.Flush()
		}
		if err != nil {
			return
		}
		due = due.Add(b.load.pace)
	}
}

func (b *batch) gather() bool {
	select {
	case <-b.gathered:
		return true
	case <-time.After(gatherTimeout):
		return false
	}
}
