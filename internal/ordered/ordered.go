// Package ordered works on a stream in parallel, and keeps its order.
package ordered

import (
	"context"
	"iter"
	"sync"
)

// Map applies work to the inputs on several goroutines, and yields the results in the inputs'
// order. It reads only a little ahead, so memory does not grow with the inputs. It stops at the
// first error, and returns only when all of its goroutines have.
func Map[In, Out any](
	ctx context.Context, workers int, inputs iter.Seq2[In, error], work func(context.Context, In) (Out, error),
) iter.Seq2[Out, error] {
	// readAhead keeps the workers busy while one slow input holds up the output.
	const readAhead = 16
	type job struct {
		input  In
		output Out
		done   chan struct{}
	}
	return func(yield func(Out, error) bool) {
		ctx, cancel := context.WithCancelCause(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel(nil)
		queue := make(chan *job, readAhead*workers)
		order := make(chan *job, readAhead*workers)
		running.Go(func() {
			defer close(queue)
			defer close(order)
			for input, err := range inputs {
				if err != nil {
					cancel(err)
					return
				}
				j := &job{input: input, done: make(chan struct{})}
				select {
				case order <- j:
					queue <- j
				case <-ctx.Done():
					return
				}
			}
		})
		for range workers {
			running.Go(func() {
				for j := range queue {
					err := context.Cause(ctx)
					if err == nil {
						j.output, err = work(ctx, j.input)
					}
					if err != nil {
						cancel(err)
					}
					close(j.done)
				}
			})
		}
		for j := range order {
			<-j.done
			if ctx.Err() != nil {
				break
			}
			if !yield(j.output, nil) {
				return
			}
		}
		if err := context.Cause(ctx); err != nil {
			yield(*new(Out), err)
		}
	}
}
