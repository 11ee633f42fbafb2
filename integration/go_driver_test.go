//go:build integration

package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

// callGo is the driver for the Go SDK.
func callGo(t *testing.T, c call) (r reply) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), cmp.Or(time.Duration(c.LeaveAfter)*time.Millisecond, time.Minute))
	defer cancel()
	client := openai.NewClient(goOptions(c, &r)...)
	var err error
	switch c.Method {
	case "models.list":
		err = goModels(ctx, client, &r)
	case "chat.completions.create":
		err = goChat(ctx, client, c, &r)
	default:
		t.Fatalf("the Go driver has no method %s", c.Method)
	}
	var apiError *openai.Error
	switch {
	case errors.As(err, &apiError):
		r.Error = &sdkError{Class: fmt.Sprintf("%T", apiError), Status: apiError.StatusCode, Type: apiError.Type}
	case c.LeaveAfter > 0 && errors.Is(err, context.DeadlineExceeded):
		r.Left = true
	case err != nil:
		t.Fatal(err)
	}
	return r
}

func goOptions(c call, r *reply) []option.RequestOption {
	noteHeaders := func(request *http.Request, next option.MiddlewareNext) (*http.Response, error) {
		response, err := next(request)
		if err == nil {
			r.Headers = map[string]string{}
			for name, values := range response.Header {
				r.Headers[strings.ToLower(name)] = values[0]
			}
		}
		return response, err
	}
	options := []option.RequestOption{
		option.WithBaseURL(c.BaseURL), option.WithAPIKey("unused"),
		option.WithMaxRetries(0), option.WithMiddleware(noteHeaders),
	}
	for name, value := range c.Headers {
		options = append(options, option.WithHeader(name, value))
	}
	return options
}

func goModels(ctx context.Context, client openai.Client, r *reply) error {
	models := client.Models.ListAutoPaging(ctx)
	for models.Next() {
		r.Objects = append(r.Objects, json.RawMessage(models.Current().RawJSON()))
	}
	return models.Err()
}

func goChat(ctx context.Context, client openai.Client, c call, r *reply) error {
	var params openai.ChatCompletionNewParams
	if err := json.Unmarshal(must(json.Marshal(c.Body)), &params); err != nil {
		return err
	}
	if c.Body["stream"] != true {
		completion, err := client.Chat.Completions.New(ctx, params)
		if err == nil {
			r.Objects = append(r.Objects, json.RawMessage(completion.RawJSON()))
		}
		return err
	}
	stream := client.Chat.Completions.NewStreaming(ctx, params)
	defer stream.Close()
	var whole openai.ChatCompletionAccumulator
	for stream.Next() {
		r.Objects = append(r.Objects, json.RawMessage(stream.Current().RawJSON()))
		if c.LeaveAfter == 0 && !whole.AddChunk(stream.Current()) {
			return fmt.Errorf("the SDK's accumulator refused the chunk %s", stream.Current().RawJSON())
		}
	}
	return stream.Err()
}
