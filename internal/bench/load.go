package bench

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	chatPath = "/v1/chat/completions"
	// connections is how many whole answers are in flight. Streams all run at once.
	connections    = 16
	requestTimeout = 30 * time.Second
)

// send puts every exchange through the proxy. It fails unless each made exactly one upstream
// call and came back unchanged, since a retry or an error would be measured as something else.
func (s *session) send(ctx context.Context, p *proxy, exchanges []exchange) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	s.upstream.expect(exchanges)
	workers := connections
	if exchanges[0].stream {
		workers = len(exchanges)
	}
	var next atomic.Int64
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(exchanges) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := p.exchange(i, &exchanges[i]); err != nil {
					fail(fmt.Errorf("%s, with a request in %s: %w", p.name, exchanges[i].language, err))
				}
			}
		})
	}
	running.Wait()
	if calls := s.upstream.calls.Load(); calls != int64(len(exchanges)) {
		fail(fmt.Errorf("%s made %d upstream calls for %d requests", p.name, calls, len(exchanges)))
	}
	return context.Cause(ctx)
}

func (p *proxy) exchange(index int, e *exchange) error {
	request, response := fasthttp.AcquireRequest(), fasthttp.AcquireResponse()
	defer fasthttp.ReleaseRequest(request)
	defer fasthttp.ReleaseResponse(response)
	request.SetRequestURI(chatPath)
	request.SetHost(p.client.Addr)
	request.Header.SetMethod(fasthttp.MethodPost)
	request.Header.SetContentType("application/json")
	request.Header.Set("Authorization", "Bearer unused")
	request.Header.Set(indexHeader, strconv.Itoa(index))
	request.SetBodyRaw(e.request)
	if err := p.client.DoTimeout(request, response, requestTimeout); err != nil {
		return err
	}
	if attempts := response.Header.Peek("X-Glossa-Attempts"); len(attempts) > 0 && string(attempts) != "1" {
		return fmt.Errorf("a right answer took %s attempts: %s", attempts, e.answer)
	}
	if response.StatusCode() != fasthttp.StatusOK || !bytes.Equal(response.Body(), e.answer) {
		return fmt.Errorf("the answer was changed: status %d, body %.300s", response.StatusCode(), response.Body())
	}
	p.answered.Add(1)
	// A stream's headers go out before its verdict is final.
	if string(response.Header.Peek("X-Glossa-Language")) == e.language && (e.stream || string(response.Header.Peek("X-Glossa-Verdict")) == "ok") {
		p.judged.Add(1)
	}
	return nil
}
