package proxy

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/proxy/admin"
	"glossa/proxy/config"
	"glossa/proxy/loop"
)

func (p *Proxy) consoleHandler() http.Handler {
	console := &admin.Console{Backend: consoleBackend{p}, Traffic: p.traffic, Demo: p.Demo, Logger: p.logger}
	return console.Handler()
}

type consoleBackend struct{ *Proxy }

func (b consoleBackend) Config() *config.Config { return b.current.Load().config }

func (b consoleBackend) Preview(trial admin.Trial) (admin.Preview, error) {
	g, header := b.current.Load().withoutLearning(), &callOf(trial).Request.Header
	caller, refused := g.admit(header)
	if refused != nil {
		return admin.Preview{}, refused
	}
	controls, err := g.planner.Controls(wire.Chat, caller, func(name string) string { return string(header.Peek(name)) })
	if err != nil {
		return admin.Preview{}, err
	}
	explained, err := g.planner.Explain(wire.Chat, trial.Body, controls)
	preview := admin.Preview{Unread: explained.Unread, Body: explained.Body}
	if read := explained.Reading; read != nil {
		preview.Language, preview.Rule, preview.Task, preview.Reasons = read.Language, read.Rule, read.Task, explained.Plan.Reasons
		preview.Certainty = read.Certainty
		if read.Evidence != nil {
			preview.Evidence = read.Evidence.Text
		}
	}
	return preview, err
}

func (b consoleBackend) Send(ctx context.Context, trial admin.Trial, read func(status int, events bool, body io.Reader)) (outcome admin.Outcome) {
	r, c := b.newRequest(nil), callOf(trial)
	r.generation = r.withoutLearning()
	r.Lease.Share() // the drafts outlive the request
	r.Witness = func(drafts []loop.Draft) { outcome.Drafts = drafts }
	defer context.AfterFunc(ctx, func() { r.cancel(errClientGone) })()
	reply, err := r.serve(c, []byte(chatPath))
	if err != nil {
		reply = r.refusal(loop.Failure(err))
	}
	r.record.Endpoint = admin.PlaygroundEndpoint
	r.respond(c, reply)
	defer func() {
		_ = c.Response.CloseBodyStream() // which finishes the record, and that tells of any failure
		outcome.Record = r.record
	}()
	body := c.Response.BodyStream()
	if body == nil {
		body = bytes.NewReader(c.Response.Body())
	}
	read(reply.Status, reply.Events, body)
	return outcome
}

// callOf returns the trial as a client on this machine would send it. Naming the set keeps it out of experiments.
func callOf(trial admin.Trial) *fasthttp.RequestCtx {
	c := new(fasthttp.RequestCtx)
	c.Request.SetBodyRaw(trial.Body)
	header := &c.Request.Header
	header.SetMethod(http.MethodPost)
	header.SetRequestURI(chatPath)
	header.SetHost("localhost")
	header.SetContentType("application/json")
	header.SetContentLength(len(trial.Body))
	header.Set(PolicyHeader, trial.Set)
	if trial.Key != "" {
		header.Set("Authorization", "Bearer "+trial.Key)
	}
	return c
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
