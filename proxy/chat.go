package proxy

import (
	"errors"
	"net/http"
	"strings"

	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/loop"
	"glossa/proxy/upstream"
)

// chat takes a chat completion through reading, plan and the attempt loop.
func (r *request) chat(controls Controls) (loop.Reply, error) {
	p := r.proxy
	r.record.Set, r.record.Task = controls.Set, reading.Chat
	r.declareJSON()
	if controls.Set == config.Bypass || r.encoded() {
		return p.loop.Forward(r.ctx, r.Call)
	}
	chat, err := wire.ParseChat(r.Body)
	if errors.Is(err, wire.ErrUnreadable) {
		return p.loop.Forward(r.ctx, r.Call)
	}
	if err != nil {
		return loop.Reply{}, &wire.Error{Status: http.StatusBadRequest, Code: "invalid_json", Message: "the request's body is " + err.Error()}
	}
	p.identifyUpstreams(r.Header)
	history := p.histories[controls.Set]
	facts, plan := p.planner.Plan(chat, controls, history.Failing)
	r.record.Model, r.record.Stream = facts.Model, chat.Stream
	r.record.Language, r.record.Rule, r.record.Task, r.record.Reasons = facts.Expected, facts.Rule, facts.Task, plan.Reasons
	return p.loop.Run(r.ctx, loop.Job{Call: r.Call, Chat: chat, Facts: facts, Plan: plan, History: history})
}

// declareJSON mends the content type that curl sends by default, which vLLM and SGLang refuse.
// For a web page that refusal is a defence, so its requests stay as they are.
func (r *request) declareJSON() {
	if !strings.Contains(r.Header.Get("Content-Type"), "json") && r.Header.Get("Origin") == "" {
		r.Header = append(r.Header.Without("Content-Type"), upstream.JSONHeader()...)
	}
}

// encoded reports whether the body is compressed. Inflating it could take any amount of memory.
func (r *request) encoded() bool {
	encoding := r.Header.Get("Content-Encoding")
	return encoding != "" && !strings.EqualFold(encoding, "identity")
}

// identifyUpstreams has each model server of unknown kind asked for it. header is a client's, or nil.
func (p *Proxy) identifyUpstreams(header upstream.Header) {
	primary, fallback := p.config.Primary, p.config.FallbackServer
	primary.Identify(p.ctx, header)
	if fallback != nil && fallback != primary {
		fallback.Identify(p.ctx, nil)
	}
}
