package proxy

import (
	"context"
	"io"
	"net/http"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/proxy/config"
	"glossa/proxy/internal/admin"
	"glossa/proxy/internal/loop"
)

func (p *Proxy) consoleHandler() http.Handler {
	console := &admin.Console{Backend: consoleBackend{p}, Traffic: p.traffic, Demo: p.Demo, Logger: p.logger}
	return console.Handler()
}

type consoleBackend struct{ *Proxy }

func (b consoleBackend) Config() *config.Config { return b.current.Load().config }

func (b consoleBackend) Preview(trial admin.Trial) (admin.Preview, error) {
	g := b.current.Load().withoutLearning()
	header := &callOf(trial).Request.Header
	caller, refused := g.admit(header)
	if refused != nil {
		return admin.Preview{}, refused
	}
	controls, err := g.planner.Controls(wire.Chat, caller, lookupIn(header))
	if err != nil {
		return admin.Preview{}, err
	}
	explained, err := g.planner.Explain(wire.Chat, trial.Body, controls)
	preview := admin.Preview{Unread: explained.Unread, Body: explained.Body}
	if read := explained.Reading; read != nil {
		preview.Language = read.Language
		preview.Rule = read.Rule
		preview.Task = read.Task
		preview.Reasons = explained.Plan.Reasons
		preview.Certainty = read.Certainty
		if read.Evidence != nil {
			preview.Evidence = read.Evidence.Text
		}
	}
	return preview, err
}

func (b consoleBackend) Send(
	ctx context.Context, trial admin.Trial, read func(status int, events bool, body io.Reader),
) (outcome admin.Outcome) {
	r, c := b.newRequest(nil), callOf(trial)
	r.generation = r.withoutLearning()
	r.OnDrafts = func(drafts []loop.Draft) { outcome.Drafts = drafts }
	r.serveLocally(ctx, c, admin.PlaygroundEndpoint, read)
	outcome.Record = r.record
	return outcome
}

// callOf returns the trial as a client on this machine would send it. Naming the set keeps it out of experiments.
func callOf(trial admin.Trial) *fasthttp.RequestCtx {
	call := Call{Path: chatPath, Header: map[string]string{PolicyHeader: trial.Set}, Body: trial.Body}
	if trial.Key != "" {
		call.Header["Authorization"] = "Bearer " + trial.Key
	}
	return call.local()
}

// withoutLearning returns the generation for one request that neither teaches it nor gains by what it has learnt.
func (g *generation) withoutLearning() *generation {
	apart, blank := *g, loop.NewHistory(g.config.ThinkingModels, false)
	apart.histories, apart.tasks = map[string]*loop.History{}, nil
	apart.planner = &Planner{config: g.config}
	for name := range g.histories {
		apart.histories[name] = blank
	}
	return &apart
}
