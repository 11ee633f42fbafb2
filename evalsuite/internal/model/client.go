// Package model calls a chat model for the eval suite and the prompt workshop. It answers from a
// recording where it can, records what is new, and backs off while the server is busy.
package model

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"glossa/evalsuite/internal/recording"
	"glossa/proxy/upstream"
)

// ErrNotRecorded is what a client without a server gives for a call that its recording lacks.
var ErrNotRecorded = errors.New("the recording does not hold this call")

// A Failure is a call that the server refused or did not answer. Any other error of a Client,
// but for ErrNotRecorded, means that further calls are pointless.
type Failure struct {
	// Status is 0 if no response came.
	Status  int
	Message string
}

func (f *Failure) Error() string {
	if f.Status == 0 {
		return f.Message
	}
	return fmt.Sprintf("status %d: %s", f.Status, f.Message)
}

// Permanent reports whether every call would fail alike: the key, the address or the model's name is wrong.
func (f *Failure) Permanent() bool {
	return f.Status == http.StatusUnauthorized || f.Status == http.StatusForbidden || f.Status == http.StatusNotFound
}

// A Client calls one server. It is safe for concurrent use, and must not be copied.
type Client struct {
	// Server holds the address and the key. If it is nil, only the recording answers.
	Server *upstream.Server
	// Post, if set, sends the calls in the place of this package's Post.
	Post func(ctx context.Context, body []byte, header upstream.Header) (Response, error)
	// Recording may be nil, and then nothing is kept.
	Recording *recording.Recording
	// Timeout bounds one try. Zero means DefaultTimeout.
	Timeout time.Duration
	// Pause is the first wait after a failure, which doubles from there. Zero means half a second.
	Pause time.Duration

	inFlight       sync.Map     // key -> channel that closes when the call is recorded
	quietUntil     atomic.Int64 // Unix nanoseconds; a busy server holds back every caller, not only the one it told
	made, answered atomic.Int64
}

// A Request is one call.
type Request struct {
	// Body is a chat request that does not stream.
	Body []byte
	Draw recording.Draw
	// Seed, if not 0, is added to the body on its way out. It must follow from Draw and the body's subject.
	Seed int32
	// Header is sent too, and counts towards the key. It must not hold a secret.
	Header upstream.Header
}

// Key returns the key under which the request is recorded.
func (r Request) Key() recording.Key {
	var scope string
	for _, field := range r.Header {
		scope += field.Name + ": " + field.Value + "\n"
	}
	return recording.KeyOf(r.Body, r.Draw, scope)
}

// Do returns the recorded answer to the request, or else asks the server. Equal requests that are
// made at once cost one call. A call that failed is made again only once the recording is reopened.
func (c *Client) Do(ctx context.Context, request Request) (recording.Call, error) {
	key := request.Key()
	unlock, err := c.lockKey(ctx, key)
	if err != nil {
		return recording.Call{}, err
	}
	defer unlock()
	call, found, err := c.Recording.Get(key)
	switch {
	case err != nil:
		return call, err
	case !found && c.Server == nil:
		return recording.Call{Key: key}, ErrNotRecorded
	case !found || (call.Error != "" && call.Old && c.Server != nil):
		call, err = c.callAndRecord(ctx, key, request)
		if err != nil {
			return call, err
		}
	}
	if call.Error != "" {
		return call, &Failure{call.Status, call.Error}
	}
	return call, nil
}

// Made returns the number of calls that went to the server, not counting repeats after a failure.
func (c *Client) Made() int { return int(c.made.Load()) }

// Answered returns how many of those got an answer.
func (c *Client) Answered() int { return int(c.answered.Load()) }

func (c *Client) callAndRecord(ctx context.Context, key recording.Key, request Request) (recording.Call, error) {
	c.made.Add(1)
	call := c.callWithRetries(ctx, request)
	call.Key = key
	if call.Error == "" {
		c.answered.Add(1)
	} else if ctx.Err() != nil {
		return call, context.Cause(ctx)
	}
	if c.Recording == nil {
		return call, nil
	}
	return call, c.Recording.Put(call)
}

// lockKey waits until no other call with the key is under way. The next one waits for unlock.
func (c *Client) lockKey(ctx context.Context, key recording.Key) (unlock func(), err error) {
	mine := make(chan struct{})
	for {
		other, busy := c.inFlight.LoadOrStore(key, mine)
		if !busy {
			return func() {
				c.inFlight.Delete(key)
				close(mine)
			}, nil
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}
