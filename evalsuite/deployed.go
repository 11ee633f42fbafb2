package evalsuite

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"glossa/evalsuite/model"
	"glossa/evalsuite/samples"
	"glossa/proxy/upstream"
)

// deployed is a Glossa that is already serving. The recording has to sit in front of it, so sets
// share no calls, a first attempt is not seen, and tokens are those of the delivered answer.
type deployed struct{ client *model.Client }

func (d deployed) ask(ctx context.Context, request model.Request, set string) (samples.Sample, error) {
	request.Header = pin(set)
	call, err := d.client.Do(ctx, request)
	sample := sampleOf(call.Answer)
	sample.Cost = samples.Cost{Calls: max(1, call.Attempts), PromptTokens: call.PromptTokens, CompletionTokens: call.CompletionTokens, Millis: call.Millis}
	if err != nil {
		sample.Error = err.Error()
	}
	return sample, triage(call, err)
}

func (deployed) close() {}

// setsOf returns those of the policy sets that a deployed Glossa has. It calls no model.
func setsOf(ctx context.Context, server *upstream.Server, sets []string) (known []string, err error) {
	for _, set := range sets {
		response, err := model.ListModels(ctx, server, pin(set))
		switch {
		case err != nil:
			return nil, fmt.Errorf("--proxy: %w", err)
		case response.Header.Get("X-Glossa-Id") == "":
			return nil, errors.New("--proxy: the server there is not Glossa; for a model server, use --upstream")
		case response.Status == http.StatusUnauthorized:
			return nil, fmt.Errorf("--proxy: the key was not accepted; set %s", clientKeyVariable)
		case gjson.GetBytes(response.Body, "error.code").Str != "invalid_header":
			known = append(known, set)
		}
	}
	return known, nil
}
