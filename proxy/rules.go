package proxy

import (
	"cmp"
	"slices"
	"strings"

	"glossa/internal/glob"
	"glossa/internal/wire"
	"glossa/policies/template"
	"glossa/proxy/config"
)

// follow applies the first rule that fits the request. It leaves alone what a header has chosen.
func (c *Controls) follow(rules []config.Rule, request *wire.Request, learnt template.Match) {
	at := slices.IndexFunc(rules, func(rule config.Rule) bool {
		return fits(&rule.When, request, c.caller.Name, learnt)
	})
	if at < 0 {
		return
	}
	rule := &rules[at]
	c.rule, c.Task = &at, cmp.Or(c.Task, rule.Task)
	if !c.languageByHeader() {
		c.Language = cmp.Or(rule.Choice, c.Language)
	}
	if rule.Policy != "" && !c.setByHeader {
		c.Set, c.Pinned = rule.Policy, true
	}
}

// mayBeRuled reports whether a rule could give the request another policy set.
func (c *Controls) mayBeRuled(rules []config.Rule) bool {
	return !c.setByHeader && slices.ContainsFunc(rules, func(rule config.Rule) bool { return rule.Policy != "" })
}

func fits(when *config.Condition, request *wire.Request, client string, learnt template.Match) bool {
	return (when.Client == "" || when.Client == client) &&
		(when.Endpoint == "" || when.Endpoint == request.API.Path()) &&
		(when.Prompt == "" || strings.EqualFold(when.Prompt, learnt.ID)) &&
		(when.Model == "" || glob.Match(when.Model, modelName(request))) &&
		(when.Contains == "" || appWrote(when.Contains, request, learnt))
}

// appWrote reports whether a text is in the system prompt or the template. So no user can choose a rule by typing it.
func appWrote(text string, request *wire.Request, learnt template.Match) bool {
	for i := range request.Messages {
		if message := &request.Messages[i]; message.Role == wire.System && strings.Contains(message.Text(), text) {
			return true
		}
	}
	return slices.ContainsFunc(learnt.Spans, func(span template.Span) bool {
		return strings.Contains(span.Text(&request.Conversation), text)
	})
}
