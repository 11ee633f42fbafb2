package model

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"glossa/evalsuite/internal/recording"
	"glossa/proxy/upstream"
)

// clientOf returns a client of a server that gives these statuses in turn, and then answers.
func clientOf(t *testing.T, statuses ...int) (*Client, *atomic.Int64) {
	var calls atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		n := calls.Add(1)
		if int(n) <= len(statuses) {
			w.WriteHeader(statuses[n-1])
			return
		}
		fmt.Fprintf(w, `{"choices":[{"message":{"content":"call %d"}}]}`, n)
	}))
	t.Cleanup(server.Close)
	client := &Client{Pause: time.Millisecond}
	client.Server, _ = upstream.NewServer(server.URL, "")
	kept, err := recording.Create(filepath.Join(t.TempDir(), "r"), recording.Header{Model: "m"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kept.Close() })
	client.Recording = kept
	return client, &calls
}

func hello() Request {
	return Request{Body: Chat{Model: "m", Messages: []Message{User("hello")}}.Body()}
}

func TestOnlyPassingFailuresAreTriedAgain(t *testing.T) {
	for _, c := range []struct {
		statuses    []int
		calls, ends int
	}{
		{[]int{429, 429, 503, 429}, 5, 0},
		{[]int{500, 502}, 3, 0},
		{[]int{500, 500, 500}, 3, 500},
		{[]int{400}, 1, 400},
		{[]int{200}, 2, 0}, // an empty body is no answer
	} {
		client, calls := clientOf(t, c.statuses...)
		call, err := client.Do(t.Context(), hello())
		if int(calls.Load()) != c.calls || call.Status != c.ends || (err == nil) != (c.ends == 0) {
			t.Errorf("%v: %d calls, %v", c.statuses, calls.Load(), err)
		}
	}
}

func TestEqualRequestsCostOneCall(t *testing.T) {
	client, calls := clientOf(t)
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			if call, err := client.Do(t.Context(), hello()); call.Text != "call 1" {
				t.Errorf("%q, %v", call.Text, err)
			}
		})
	}
	callers.Wait()
	if calls.Load() != 1 {
		t.Errorf("%d calls", calls.Load())
	}
}

func TestFailureStandsUntilTheRecordingIsReopenedWithAServer(t *testing.T) {
	client, _ := clientOf(t, 400)
	path := filepath.Join(t.TempDir(), "r")
	first, _ := recording.Create(path, recording.Header{Model: "m"})
	if _, err := (&Client{Recording: first}).Do(t.Context(), hello()); !errors.Is(err, ErrNotRecorded) {
		t.Errorf("before any call: %v", err)
	}
	client.Recording = first
	for range 2 {
		if call, _ := client.Do(t.Context(), hello()); call.Status != 400 {
			t.Errorf("in one run: %+v", call)
		}
	}
	_ = first.Close()
	reopened, _ := recording.Open(path, "m")
	defer reopened.Close()
	if call, _ := (&Client{Recording: reopened}).Do(t.Context(), hello()); call.Status != 400 {
		t.Errorf("offline: %+v", call)
	}
	resumed := &Client{Server: client.Server, Recording: reopened}
	if call, err := resumed.Do(t.Context(), hello()); call.Text != "call 2" {
		t.Errorf("reopened: %+v, %v", call, err)
	}
}

func TestRetryAfter(t *testing.T) {
	distant := time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)
	for value, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-1": 0, "60": time.Minute, "1e99": longestPause, distant: time.Hour,
	} {
		if got := retryAfter(value).Round(time.Minute); got != want {
			t.Errorf("%q: %v, want %v", value, got, want)
		}
	}
}

func TestWithoutThinking(t *testing.T) {
	for text, want := range map[string]string{
		"gut": "gut", "<think>hm</think>\n\ngut": "gut", "hm</think>gut": "gut", "<think>cut off": "",
	} {
		if got := WithoutThinking(text); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}
