package proxy

import (
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/config"
	"glossa/proxy/internal/experiment"
)

// UnitHeader names who or what an experiment assigns, and ArmHeader tells the client its arm.
const (
	UnitHeader = "X-Glossa-Unit"
	ArmHeader  = "X-Glossa-Arm"
)

// mayEnrol reports whether an experiment could take the request.
func (r *request) mayEnrol(controls Controls) bool {
	rawPrompt := r.API == wire.Completions && r.config.Completions == config.Observe
	return len(r.config.Running) > 0 && !controls.Pinned && !rawPrompt
}

// enrol puts the request in an experiment's arm, if one takes it, and returns the policy set to use.
// The record then stays in that arm, however the request ends.
func (r *request) enrol(asked *wire.Request, facts *policies.Facts, controls Controls) string {
	if !r.mayEnrol(controls) {
		return controls.Set
	}
	request := experiment.Request{
		Model: facts.Model, Language: policies.FormatLanguage(facts.Expected), Task: string(facts.Task),
		Header: controls.Unit, SafetyIdentifier: asked.SafetyIdentifier, User: asked.User,
	}
	if !asked.Unseen {
		request.Conversation = &asked.Conversation
	}
	assignment, set := experiment.Assign(r.config.Running, &request)
	if set == "" {
		return controls.Set
	}
	r.record.Assignment = assignment
	return set
}
