package proxy

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"strings"

	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/internal/loop"
	"glossa/proxy/upstream"
)

// generate takes a request for a generation through reading, plan and the attempt loop.
func (r *request) generate(controls Controls) (loop.Reply, error) {
	r.record.Set, r.record.Task = controls.Set, reading.Chat
	r.ensureJSONType()
	onlyForwards := controls.Set == config.Bypass && !r.mayEnrol(controls) && !controls.mayBeRuled(r.config.Rules)
	if onlyForwards || r.Encoded() {
		return r.loop.Forward(r.ctx, r.Call)
	}
	asked, err := r.parse()
	if errors.Is(err, wire.ErrUnreadable) || (err != nil && controls.Set == config.Bypass) {
		return r.loop.Forward(r.ctx, r.Call)
	}
	if err != nil {
		return loop.Reply{}, &wire.Error{
			Status: http.StatusBadRequest, Code: "invalid_json", Message: "the request's body is " + err.Error(),
		}
	}
	asked.Model = cmp.Or(r.Deployment(), asked.Model)
	r.identifyUpstreams(r.proxy.ctx, r.Header)
	facts := r.planner.read(asked, &controls)
	facts.Recall(r.tasks)
	r.record.Model, r.record.Stream = facts.Model, asked.Stream
	r.record.Language, r.record.Rule, r.record.Task = facts.Expected, facts.Rule, facts.Task
	r.record.Certainty = facts.Certainty()
	r.record.Template = facts.Template
	r.record.UserLanguage = facts.Instruction
	r.record.Set = r.enrol(asked, facts, controls)
	r.proxy.traffic.Begin(&r.record)
	if r.record.Set == config.Bypass {
		return r.loop.Forward(r.ctx, r.Call)
	}
	history := r.histories[r.record.Set].Of(facts.Client, r.Header)
	facts.Failing = history.Failing(facts)
	plan := r.config.PolicySets[r.record.Set].Plan(facts)
	r.record.Reasons = plan.Reasons
	r.capture(&facts.Reading)
	return r.loop.Run(r.ctx, loop.Job{Call: r.Call, Asked: asked, Facts: facts, Plan: plan, History: history})
}

// parse reads the body on borrowed memory: for its text decoded, and for each message and part.
// Until it is known how many those are, each object may be one.
func (r *request) parse() (*wire.Request, error) {
	const objectSize = 256
	spare := bytes.Count(r.Body, []byte("{"))
	if !r.Lease.Take(len(r.Body) + objectSize*spare) {
		return nil, wire.ErrUnreadable
	}
	asked, err := r.API.Parse(r.Body)
	if err == nil {
		for i := range asked.Messages {
			spare -= max(1, len(asked.Messages[i].Parts))
		}
	}
	r.Lease.Give(objectSize * max(0, spare))
	return asked, err
}

// ensureJSONType corrects the content type that curl sends by default, which vLLM and SGLang refuse.
// For a web page that refusal is a defence, so its requests stay as they are.
func (r *request) ensureJSONType() {
	if !strings.Contains(r.Header.Get("Content-Type"), "json") && r.Header.Get("Origin") == "" {
		r.Header = append(r.Header.Without("Content-Type"), upstream.JSONHeader()...)
	}
}
