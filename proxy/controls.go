package proxy

import (
	"cmp"
	"fmt"
	"net/http"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/config"
)

// The request headers that steer Glossa.
const (
	LanguageHeader = "X-Glossa-Language"
	TaskHeader     = "X-Glossa-Task"
	PolicyHeader   = "X-Glossa-Policy"
)

// Controls are what a request's headers and the settings choose for it.
type Controls struct {
	Set string
	// Pinned is set if the request, its client or its API chose the set, which keeps it out of experiments.
	Pinned bool
	Hints  reading.Hints
	// Unit is who or what an experiment assigns, if a header says so.
	Unit string
	// caller is the zero value without client keys.
	caller config.Caller
}

// Controls reads Glossa's headers through header, which returns "" for one that is absent. caller may be nil.
func (p *Planner) Controls(api wire.API, caller *config.Caller, header func(name string) string) (controls Controls, err error) {
	controls = p.configured(api, caller)
	controls.Unit = header(UnitHeader)
	if value := header(PolicyHeader); value != "" {
		controls.Pinned = true
		if controls.Set, err = p.config.ParseSet(value); err != nil {
			return controls, badHeader(PolicyHeader, err)
		}
	}
	if value := header(LanguageHeader); value != "" {
		controls.Hints.Rule = reading.ByHeader
		if controls.Hints.Language, err = policies.ParseLanguage(value); err != nil {
			return controls, badHeader(LanguageHeader, err)
		}
	}
	if value := header(TaskHeader); value != "" {
		if controls.Hints.Task, err = policies.ParseTask(value); err != nil {
			return controls, badHeader(TaskHeader, err)
		}
	}
	return controls, nil
}

func (p *Planner) configured(api wire.API, caller *config.Caller) Controls {
	controls := Controls{Set: p.config.Policy, Hints: p.config.Hints}
	if caller != nil {
		controls.caller = *caller
		controls.Set, controls.Pinned = cmp.Or(caller.Set, controls.Set), caller.Set != ""
		if caller.Hints.Rule != "" {
			controls.Hints = caller.Hints
		}
	}
	// A raw prompt may be meant for a base model, so it is changed only where the operator says so.
	if api == wire.Completions && controls.Set != config.Bypass && (p.config.Completions == config.Observe || !controls.Pinned) {
		controls.Set, controls.Pinned = p.config.Completions, p.config.Completions == config.Observe
	}
	return controls
}

func badHeader(name string, err error) *wire.Error {
	return &wire.Error{Status: http.StatusBadRequest, Code: "invalid_header", Message: fmt.Sprintf("%s: %v", name, err)}
}
