package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	// indexHeader names a request's exchange, so that the mock need not parse it.
	indexHeader = "X-Bench-Index"
	// stallHeader asks the mock never to answer.
	stallHeader = "X-Bench-Stall"
	// pace is the time between a stream's chunks, as from a model at 100 tokens a second.
	pace = 10 * time.Millisecond
)

// An upstream is a mock model server that replays prepared answers.
type upstream struct {
	listener  net.Listener
	exchanges atomic.Pointer[[]exchange]
	calls     atomic.Int64
	// stalled yields, for each stalled call, a channel with the time at which its caller hung up.
	stalled chan chan time.Time
}

func startUpstream() (*upstream, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("starting the mock upstream: %w", err)
	}
	u := &upstream{listener: listener, stalled: make(chan chan time.Time, 1)}
	u.expect(nil)
	go func() { _ = fasthttp.Serve(listener, u.serve) }() // until close
	return u, nil
}

func (u *upstream) close() { _ = u.listener.Close() }

func (u *upstream) address() string { return u.listener.Addr().String() }

// expect sets the answers to give, and starts the count of calls again.
func (u *upstream) expect(exchanges []exchange) {
	u.exchanges.Store(&exchanges)
	u.calls.Store(0)
}

func (u *upstream) serve(ctx *fasthttp.RequestCtx) {
	ctx.SetContentType("application/json")
	switch {
	case ctx.IsGet():
		// A kind that can continue answers, so that the guard stays ready to repair until the end.
		ctx.SetBodyString(`{"object":"list","data":[{"id":"bench","object":"model","owned_by":"vllm"}]}`)
	case len(ctx.Request.Header.Peek(stallHeader)) > 0:
		u.stall(ctx.Conn())
	default:
		u.answer(ctx)
	}
}

func (u *upstream) stall(conn net.Conn) {
	closed := make(chan time.Time, 1)
	u.stalled <- closed
	_, _ = conn.Read(make([]byte, 1)) // nothing more is sent, so this returns when the caller hangs up
	closed <- time.Now()
}

func (u *upstream) answer(ctx *fasthttp.RequestCtx) {
	u.calls.Add(1)
	exchanges := *u.exchanges.Load()
	index, err := strconv.Atoi(string(ctx.Request.Header.Peek(indexHeader)))
	switch {
	case err != nil || index < 0 || index >= len(exchanges):
		ctx.Error("the request has no valid "+indexHeader, fasthttp.StatusBadRequest)
	case exchanges[index].stream:
		ctx.SetContentType("text/event-stream")
		// Streams are staggered, or a proxy could serve all their chunks in one waking.
		offset := pace * time.Duration(index) / time.Duration(len(exchanges))
		ctx.SetBodyStreamWriter(func(w *bufio.Writer) { writePaced(w, exchanges[index].answer, offset) })
	default:
		ctx.Response.SetBodyRaw(exchanges[index].answer)
	}
}

func writePaced(w *bufio.Writer, events []byte, offset time.Duration) {
	due := time.Now().Add(offset)
	for event := range bytes.SplitAfterSeq(events, []byte("\n\n")) {
		time.Sleep(time.Until(due))
		if _, err := w.Write(event); err != nil || w.Flush() != nil {
			return
		}
		due = due.Add(pace)
	}
}
