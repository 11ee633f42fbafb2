package model

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"glossa/evalsuite/internal/recording"
)

const (
	// DefaultTimeout leaves room for a long answer from a model on a CPU.
	DefaultTimeout = 5 * time.Minute
	// busyTries outlasts a rate limit by the minute. A fault that is not load gets faultTries.
	busyTries, faultTries = 10, 3
	longestPause          = 2 * time.Minute
)

// callWithRetries makes the call, and makes it again while the failure looks temporary.
func (c *Client) callWithRetries(ctx context.Context, request Request) recording.Call {
	pause := cmp.Or(c.Pause, time.Second/2)
	for try := 1; ; try++ {
		sleep(ctx, time.Until(time.Unix(0, c.quietUntil.Load())))
		call, asked := c.try(ctx, request)
		if call.Error == "" || try >= triesFor(call.Status) || ctx.Err() != nil {
			return call
		}
		wait := min(cmp.Or(asked, pause/2+rand.N(pause/2+1)), longestPause)
		if busy(call.Status) {
			c.quietUntil.Store(max(c.quietUntil.Load(), time.Now().Add(wait).UnixNano()))
		}
		sleep(ctx, wait)
		pause *= 2
	}
}

func busy(status int) bool {
	return status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

func triesFor(status int) int {
	switch {
	case busy(status):
		return busyTries
	case status == 0, status == http.StatusRequestTimeout, status >= http.StatusInternalServerError:
		return faultTries
	}
	return 1
}

// retryAfter reads the header in either of its forms, and returns 0 if it asks for no wait.
func retryAfter(value string) time.Duration {
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longestPause.Seconds()) * float64(time.Second))
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(0, time.Until(date))
	}
	return 0
}

func sleep(ctx context.Context, duration time.Duration) {
	if duration > 0 {
		select {
		case <-time.After(duration):
		case <-ctx.Done():
		}
	}
}
