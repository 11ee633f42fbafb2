package audit

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"

	"glossa/internal/page"
	"glossa/internal/wire"
	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/internal/audit/logs"
	"glossa/proxy/upstream"
)

// maxComplaint is how many characters of a server's error are shown.
const maxComplaint = 300

// A replayer sends trials through the proxy.
type replayer struct {
	ReplayOptions
	proxy    *proxy.Proxy
	auditor  *auditor
	upstream *upstream.Server
}

func (r replayer) try(ctx context.Context, t *Trial) (*Trial, error) {
	observed := r.callFor(&t.finding)
	observed.Header[proxy.PolicyHeader] = config.Observe
	t.Without = r.send(ctx, t, observed)
	t.With = r.send(ctx, t, r.callFor(&t.finding))
	return t, nil
}

// callFor returns the logged request with the headers that steer Glossa, and never a logged key.
func (r replayer) callFor(f *finding) proxy.Call {
	call := proxy.Call{Path: f.Request.API.Path(), Body: bytes.Clone(f.Body), Header: map[string]string{}}
	model := cmp.Or(r.Model, f.Request.Model)
	if model != wire.ModelOf(call.Body) {
		call.Body = wire.WithModel(call.Body, model)
	}
	for _, name := range [...]string{proxy.LanguageHeader, proxy.TaskHeader, proxy.LocaleHeader} {
		if f.Header(name) != "" {
			call.Header[name] = f.Header(name)
		}
	}
	if f.Request.API == wire.Messages {
		call.Header["Anthropic-Version"] = "2023-06-01"
	}
	return call
}

func (r replayer) send(ctx context.Context, t *Trial, call proxy.Call) Outcome {
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	body, record := r.proxy.Do(ctx, r.auditor.planner, call)
	outcome := Outcome{
		Status: record.Status, Attempts: len(record.Attempts), EditedBy: record.EditedBy(), Vote: record.Vote(),
	}
	answer, err := logs.ReadAnswer(body)
	switch {
	case record.Abandoned():
		outcome.Complaint = fmt.Sprintf("no answer came within %s", r.Timeout)
	case record.Status == http.StatusUnauthorized: // these quote parts of the key
		outcome.Complaint = "the server did not accept the key"
	case record.Errored():
		reason := cmp.Or(record.Cause, wire.ErrorMessage(body), http.StatusText(record.Status))
		outcome.Complaint = page.Shorten(r.upstream.Redact(reason), maxComplaint)
	case err != nil:
		outcome.Complaint = err.Error()
	default:
		outcome.Answer = r.auditor.judgeInstead(t.finding, answer).shownAnswer()
		outcome.Verdict = outcome.Answer.Verdict
	}
	outcome.Failed = outcome.Complaint != ""
	return outcome
}
