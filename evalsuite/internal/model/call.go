package model

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"glossa/evalsuite/internal/recording"
	"glossa/internal/standin"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

const (
	// MaxResponse is the most that is read of a response.
	MaxResponse = 16 << 20
	// maxMessage keeps an error page out of the recording.
	maxMessage = 300
)

// try makes one call. asked is the wait that the server asked for, if it refused.
func (c *Client) try(ctx context.Context, request Request) (call recording.Call, asked time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.Timeout, DefaultTimeout))
	defer cancel()
	start := time.Now()
	response, err := c.post(ctx, withSeed(request.Body, request.Seed), request.Header)
	call.Millis = float64(time.Since(start).Microseconds()) / 1000
	if err == nil && response.Status == http.StatusOK {
		call.Attempts, _ = strconv.Atoi(response.Header.Get("X-Glossa-Attempts"))
		call.Answer, err = standin.ReadAnswer(response.Body)
	}
	switch {
	case err != nil:
		call.Error = c.Server.Redact(err.Error())
	case response.Status != http.StatusOK:
		call.Status = response.Status
		call.Error = response.ErrorMessage(c.Server)
	}
	return call, retryAfter(response.Header.Get("Retry-After"))
}

func (c *Client) post(ctx context.Context, body []byte, header upstream.Header) (Response, error) {
	if c.Post != nil {
		return c.Post(ctx, body, header)
	}
	return Post(ctx, c.Server, body, header)
}

func withSeed(body []byte, seed int32) []byte {
	rest, isObject := bytes.CutPrefix(body, []byte("{"))
	if seed == 0 || !isObject {
		return body
	}
	return append(fmt.Appendf(make([]byte, 0, len(body)+20), `{"seed":%d,`, seed), rest...)
}

// A Response is all that a server sent.
type Response struct {
	Status int
	Header upstream.Header
	Body   []byte
}

// Post sends one chat request, with no recording and no second try.
func Post(ctx context.Context, server *upstream.Server, body []byte, header upstream.Header) (Response, error) {
	return fetch(ctx, server, upstream.Request{
		Method: http.MethodPost, Path: "/v1/chat/completions",
		Header: append(upstream.JSONHeader(), header...), Body: body,
	})
}

// ListModels asks for /v1/models, which costs nothing and so serves to test an address, a key or a header.
func ListModels(ctx context.Context, server *upstream.Server, header upstream.Header) (Response, error) {
	return fetch(ctx, server, upstream.Request{Method: http.MethodGet, Path: "/v1/models", Header: header})
}

func fetch(ctx context.Context, server *upstream.Server, request upstream.Request) (Response, error) {
	response, err := server.Do(ctx, request)
	if err != nil {
		return Response{}, err
	}
	defer response.Close()
	body, err := io.ReadAll(io.LimitReader(response, MaxResponse))
	return Response{response.Status, response.Header, body}, err
}

// ErrorMessage returns the message of a refusal, cut short and without the server's key, which it may quote.
func (r Response) ErrorMessage(server *upstream.Server) string {
	if r.Status == http.StatusUnauthorized { // these quote parts of the key too
		return "the server did not accept the key"
	}
	message := cmp.Or(wire.ErrorMessage(r.Body), http.StatusText(r.Status), "no reason given")
	message = server.Redact(message)
	return strings.ToValidUTF8(message[:min(len(message), maxMessage)], "")
}
