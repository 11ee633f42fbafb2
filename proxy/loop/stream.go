package loop

import (
	"io"
	"iter"
	"net/http"
)

// stream runs the exchange as a coroutine. It returns once there is something to send, so that
// the reply's header can say what a retry made of the answer.
func (x *exchange) stream(first *attempt) Reply {
	next, stop := iter.Pull(func(yield func([]byte) bool) {
		x.yield = yield
		defer x.finishStream()
		if x.current = first; x.Plan.Hold == nil {
			x.gone = !yield(nil) // nothing will be held, so the header need not wait
		}
		x.run(first)
	})
	start, _ := next()
	x.report()
	return Reply{Status: http.StatusOK, Header: x.current.header, Stream: &pulled{start, next, stop}, Length: -1, Events: true, Ready: len(start) > 0}
}

func (x *exchange) finishStream() {
	if value := recover(); value != nil {
		failure := Recovered(x.Logger, value)
		x.Record.Fail(failure)
		x.sendError(failure)
	}
	x.finish()
	x.flush()
}

// pulled is the stream of what a coroutine yields.
type pulled struct {
	start []byte
	next  func() ([]byte, bool)
	stop  func()
}

func (p *pulled) Next() (more []byte, err error) {
	if more, p.start = p.start, nil; len(more) > 0 {
		return more, nil
	}
	if more, ok := p.next(); ok {
		return more, nil
	}
	return nil, io.EOF
}

func (p *pulled) Close() { p.stop() }
