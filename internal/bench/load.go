package bench

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	requestTimeout = 2 * time.Minute
	// maxExtraCalls is the share of right answers that Glossa may take for wrong. Their cost counts against it,
	// but with more the workload would be one of retries.
	maxExtraCalls = 0.01
)

// send puts every exchange through the proxy, and returns how many did not come back unchanged, with the first cause.
// A connection gives up at its first failure.
func (s *session) send(ctx context.Context, p *proxy, w workload, exchanges []exchange) (lost int, err error) {
	s.upstream.expect(w, exchanges)
	var next, answered atomic.Int64
	var first sync.Once
	var running sync.WaitGroup
	for range w.inFlight(len(exchanges)) {
		running.Go(func() {
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(exchanges) {
					return
				}
				if failure := p.exchange(i, &exchanges[i]); failure != nil {
					first.Do(func() {
						err = fmt.Errorf("%s, with a request in %s: %w", p.name, exchanges[i].language, failure)
					})
					return
				}
				answered.Add(1)
			}
		})
	}
	running.Wait()
	lost = len(exchanges) - int(answered.Load())
	if err != nil || ctx.Err() != nil {
		return lost, cmp.Or(err, ctx.Err())
	}
	return 0, s.countCalls(p, len(exchanges))
}

func (s *session) countCalls(p *proxy, requests int) error {
	extra, allowed := s.upstream.calls()-requests, 0
	if p.name == glossa {
		s.calls.asked += requests
		s.calls.extra += extra
		allowed = int(maxExtraCalls * float64(requests))
	}
	if extra < 0 || extra > allowed {
		return fmt.Errorf("%s made %d upstream calls for %d requests", p.name, requests+extra, requests)
	}
	return nil
}

func (p *proxy) exchange(index int, e *exchange) error {
	request := fasthttp.AcquireRequest()
	response := fasthttp.AcquireResponse()
	defer fasthttp.ReleaseRequest(request)
	defer fasthttp.ReleaseResponse(response)
	request.SetRequestURI(e.path)
	request.SetHost(p.client.Addr)
	request.Header.SetMethod(fasthttp.MethodPost)
	request.Header.SetContentType("application/json")
	request.Header.Set("Authorization", "Bearer unused")
	request.Header.Set(indexHeader, strconv.Itoa(index))
	request.SetBodyRaw(e.request)
	if err := p.client.DoTimeout(request, response, requestTimeout); err != nil {
		return err
	}
	if response.StatusCode() != fasthttp.StatusOK || !sameAnswer(response.Body(), e.answer) {
		return fmt.Errorf("the answer was changed: status %d, body %.300s", response.StatusCode(), response.Body())
	}
	return nil
}

// sameAnswer compares bytes, apart from the comments that keep a slow stream alive.
func sameAnswer(got, want []byte) bool {
	if bytes.Equal(got, want) {
		return true
	}
	var events []byte
	for event := range bytes.SplitAfterSeq(got, []byte("\n\n")) {
		if !bytes.HasPrefix(event, []byte(":")) {
			events = append(events, event...)
		}
	}
	return bytes.Equal(events, want)
}
