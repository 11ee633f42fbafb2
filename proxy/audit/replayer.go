package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"

	"github.com/tidwall/gjson"

	"glossa/internal/wire"
	"glossa/proxy"
	"glossa/proxy/audit/logs"
	"glossa/proxy/config"
	"glossa/proxy/review"
	"glossa/proxy/upstream"
)

// maxComplaint is how many characters of a server's error are shown.
const maxComplaint = 300

// A replayer sends trials through the proxy.
type replayer struct {
	ReplayOptions
	proxy    *proxy.Proxy
	planner  *proxy.Planner
	upstream *upstream.Server
}

func (r replayer) try(ctx context.Context, t *Trial) (*Trial, error) {
	call := t.call
	if r.Model != "" {
		call.Body = wire.WithModel(call.Body, r.Model)
	}
	observed := call
	observed.Header = maps.Clone(call.Header)
	observed.Header[proxy.PolicyHeader] = config.Observe
	t.Without = r.send(ctx, observed)
	t.With = r.send(ctx, call)
	return t, nil
}

func (r replayer) send(ctx context.Context, call proxy.Call) Outcome {
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	body, record := r.proxy.Do(ctx, r.planner, call)
	outcome := Outcome{Status: record.Status, Attempts: len(record.Attempts), EditedBy: record.EditedBy()}
	answer, err := logs.ReadAnswer(body)
	switch {
	case record.Abandoned():
		outcome.Complaint = fmt.Sprintf("no answer came within %s", r.Timeout)
	case record.Status == http.StatusUnauthorized: // these quote parts of the key
		outcome.Complaint = "the server did not accept the key"
	case record.Errored():
		reason := cmp.Or(record.Cause, gjson.GetBytes(body, "error.message").Str, http.StatusText(record.Status))
		outcome.Complaint = shorten(r.upstream.Redact(reason), maxComplaint)
	case err != nil:
		outcome.Complaint = err.Error()
	default:
		outcome.Verdict = record.Delivered
		attempt := record.LastUsed()
		outcome.Answer = review.NewAnswer(attempt, answer.Texts[0], attempt.Offset, true)
		outcome.Answer.Verdict = record.Delivered
	}
	outcome.Failed = outcome.Complaint != ""
	return outcome
}
