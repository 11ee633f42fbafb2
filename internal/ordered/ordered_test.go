package ordered

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"
)

func TestMapKeepsTheOrderAndStopsAtAnError(t *testing.T) {
	failure := errors.New("failed")
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(0, 200).Draw(t, "size")
		workers := rapid.IntRange(1, 5).Draw(t, "workers")
		failing := rapid.IntRange(0, 400).Draw(t, "failing")
		var read atomic.Int64
		inputs := func(yield func(int, error) bool) {
			for i := 0; i < size && yield(i, nil); i++ {
				read.Add(1)
			}
		}
		next, last := 0, error(nil)
		for got, err := range Map(context.Background(), workers, inputs, func(_ context.Context, i int) (int, error) {
			runtime.Gosched()
			if i == failing {
				return 0, failure
			}
			return i, nil
		}) {
			last = err
			if err == nil && (got != next || int(read.Load()) > next+17*workers+1) {
				t.Fatalf("got %d in place %d, with %d read", got, next, read.Load())
			}
			next++
		}
		if fails := failing < size; fails != errors.Is(last, failure) || (!fails && next != size) {
			t.Fatalf("ended after %d with %v", next, last)
		}
	})
}
