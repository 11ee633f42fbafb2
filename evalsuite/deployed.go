package evalsuite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/samples"
	"glossa/proxy/upstream"
)

// deployed is a Glossa that is already serving. The recording has to sit in front of it, so sets
// share no calls, a first attempt is not seen, and tokens are those of the delivered answer.
type deployed struct{ client *model.Client }

func (d deployed) ask(ctx context.Context, request model.Request, set string) (samples.Sample, error) {
	request.Header = pin(set)
	call, err := d.client.Do(ctx, request)
	sample := sampleOf(call.Answer)
	sample.Cost = samples.Cost{
		Calls: max(1, call.Attempts), PromptTokens: call.PromptTokens,
		CompletionTokens: call.CompletionTokens, Millis: call.Millis,
	}
	if err != nil {
		sample.Error = err.Error()
	}
	return sample, fatalError(call, err)
}

func (deployed) close() {}

// postTo returns a way to call a deployed Glossa. The proxy's own client will not do, since it
// drops the response header that counts the attempts.
func postTo(base, key string, connections int) func(context.Context, []byte, upstream.Header) (model.Response, error) {
	base = strings.TrimRight(strings.TrimSpace(base), "/")
	base = strings.TrimSuffix(base, "/chat/completions")
	address := strings.TrimSuffix(base, "/v1") + "/v1/chat/completions"
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: connections, IdleConnTimeout: time.Minute,
	}
	return func(ctx context.Context, body []byte, header upstream.Header) (answer model.Response, err error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
		if err != nil {
			return answer, errors.New("--proxy is not a URL") // the cause would quote it
		}
		for _, field := range append(upstream.JSONHeader(), header...) {
			request.Header.Set(field.Name, field.Value)
		}
		if key != "" {
			request.Header.Set("Authorization", "Bearer "+key)
		}
		response, err := transport.RoundTrip(request)
		if err != nil {
			return answer, err
		}
		defer response.Body.Close()
		for name := range response.Header {
			answer.Header = append(answer.Header, upstream.Field{Name: name, Value: response.Header.Get(name)})
		}
		answer.Status = response.StatusCode
		answer.Body, err = io.ReadAll(io.LimitReader(response.Body, model.MaxResponse))
		return answer, err
	}
}

// noSet is a name that no policy set can have. Only a Glossa objects to it.
const noSet = "?"

// lacksSet reports whether the server is a Glossa without the policy set. It calls no model.
func lacksSet(ctx context.Context, server *upstream.Server, set string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	response, err := model.ListModels(ctx, server, pin(set))
	if err != nil {
		return false, fmt.Errorf("no server answers at %s; start it, or check the URL: %w", server.Address(), err)
	}
	return gjson.GetBytes(response.Body, "error.code").Str == "invalid_header", nil
}

func checkIsGlossa(ctx context.Context, server *upstream.Server) error {
	glossa, err := lacksSet(ctx, server, noSet)
	if err == nil && !glossa {
		return fmt.Errorf("--proxy: the server there is not Glossa, or wants a key in %s; "+
			"for a model server, use --upstream", clientKeyVariable)
	}
	return err
}

// setsOf returns those of the policy sets that a deployed Glossa has.
func setsOf(ctx context.Context, server *upstream.Server, sets []string) (known []string, err error) {
	for _, set := range sets {
		lacks, err := lacksSet(ctx, server, set)
		if err != nil {
			return nil, err
		}
		if !lacks {
			known = append(known, set)
		}
	}
	return known, nil
}
