// Package evalsuite asks "does Glossa help this model?". It sends the suites' requests through
// the real proxy with each policy set pinned, and writes the samples, the results and the report.
package evalsuite

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
	"glossa/proxy"
	"glossa/proxy/upstream"
)

// A target is a Glossa to send requests to.
type target interface {
	// ask returns the sample for a request under a policy set. A call that failed is a sample with
	// an Error. An error is a missingCall, or else ends the run.
	ask(ctx context.Context, request model.Request, set string) (samples.Sample, error)
	close()
}

// A missingCall is the key of a call that a recording lacks, where there is no server to make it.
type missingCall recording.Key

func (missingCall) Error() string { return model.ErrNotRecorded.Error() }

// fatalError returns the error that must end the run after a call, or a missingCall. It returns nil for an answer,
// and for a failure that concerns one sample only.
func fatalError(call recording.Call, err error) error {
	failure, failed := errors.AsType[*model.Failure](err)
	switch {
	case errors.Is(err, model.ErrNotRecorded):
		return missingCall(call.Key)
	case failed && failure.Permanent():
		return fmt.Errorf("the server refused a call (%w); "+
			"check the URL, --model, and the key in %s or, for --proxy, %s",
			err, upstreamKeyVariable, clientKeyVariable)
	case failed && failure.Status == http.StatusTooManyRequests:
		return fmt.Errorf("the server stayed busy for minutes (%w); "+
			"the same command resumes the run, perhaps with a lower --concurrency", err)
	case failed:
		return nil
	}
	return err
}

func sampleOf(answer standin.Answer) samples.Sample {
	return samples.Sample{
		Text: model.WithoutThinking(answer.Text), Cut: answer.Finish == "length", ToolCall: answer.ToolCalls != nil,
		Likeliest: suite.Likeliest(answer.Logprobs),
	}
}

func pin(set string) upstream.Header { return upstream.Header{{Name: proxy.PolicyHeader, Value: set}} }
