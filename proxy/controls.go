package proxy

import (
	"cmp"
	"fmt"
	"net/http"

	"golang.org/x/text/language"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/policies/template"
	"glossa/proxy/config"
)

// The request headers that steer Glossa.
const (
	LanguageHeader = "X-Glossa-Language"
	TaskHeader     = "X-Glossa-Task"
	PolicyHeader   = "X-Glossa-Policy"
	LocaleHeader   = "Accept-Language"
)

// maxAcceptLanguage is how much of that header is read. Browsers send far less.
const maxAcceptLanguage = 256

// Controls are what a request's headers, the rules and the settings choose for it, in that order of rank.
type Controls struct {
	Set string
	// Pinned is set if the request, a rule, its client or its API chose the set, which keeps it out of experiments.
	Pinned   bool
	Language config.LanguageChoice
	Task     reading.Task
	// Unit is who or what an experiment assigns, if a header says so.
	Unit string

	// caller is the zero value without client keys.
	caller         config.Caller
	setByHeader    bool
	acceptLanguage string
	// rule is the index of the rule that fits, once the body has been read, or nil.
	rule *int
}

// Controls reads Glossa's headers through header, which returns "" for one that is absent. caller may be nil.
func (p *Planner) Controls(
	api wire.API, caller *config.Caller, header func(name string) string,
) (controls Controls, err error) {
	controls = p.configured(api, caller)
	controls.Unit = header(UnitHeader)
	controls.acceptLanguage = header(LocaleHeader)
	if value := header(PolicyHeader); value != "" {
		controls.Pinned, controls.setByHeader = true, true
		controls.Set, err = p.config.ParseSet(value)
		if err != nil {
			return controls, badHeader(PolicyHeader, err)
		}
	}
	if value := header(LanguageHeader); value != "" {
		controls.Language.By = reading.ByHeader
		controls.Language.Variety, err = policies.ParseVariety(value)
		if err != nil {
			return controls, badHeader(LanguageHeader, err)
		}
	}
	if value := header(TaskHeader); value != "" {
		controls.Task, err = reading.ParseTask(value)
		if err != nil {
			return controls, badHeader(TaskHeader, err)
		}
	}
	return controls, nil
}

func (p *Planner) configured(api wire.API, caller *config.Caller) Controls {
	controls := Controls{Set: p.config.Policy, Language: p.config.Choice}
	if caller != nil {
		controls.caller = *caller
		controls.Language = cmp.Or(caller.Choice, controls.Language)
		controls.Set = cmp.Or(caller.Set, controls.Set)
		controls.Pinned = caller.Set != ""
	}
	// A raw prompt may be meant for a base model, so it is changed only where the operator says so.
	onlyObserves := p.config.Completions == config.Observe
	if api == wire.Completions && controls.Set != config.Bypass && (onlyObserves || !controls.Pinned) {
		controls.Set, controls.Pinned = p.config.Completions, onlyObserves
	}
	return controls
}

func (c *Controls) languageByHeader() bool { return c.Language.By == reading.ByHeader }

// hints returns what the reader needs to know of the controls.
func (c *Controls) hints(learnt template.Match) reading.Hints {
	return reading.Hints{
		Rule: c.Language.By, Language: c.Language.Variety.Language, User: c.Language.User,
		Task: c.Task, Locale: locale(c.acceptLanguage), Template: learnt,
	}
}

// locale returns the language that an Accept-Language header likes best. The header is not Glossa's own,
// so a malformed one is no error.
func locale(header string) detect.Language {
	if header == "" || len(header) > maxAcceptLanguage {
		return detect.Unknown
	}
	tags, _, err := language.ParseAcceptLanguage(header)
	if err != nil || len(tags) == 0 {
		return detect.Unknown
	}
	best := detect.ByTag(tags[0].String())
	return best
}

func badHeader(name string, err error) *wire.Error {
	return &wire.Error{Status: http.StatusBadRequest, Code: "invalid_header", Message: fmt.Sprintf("%s: %v", name, err)}
}
