package admin

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	"glossa/internal/page"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/record"
)

// A Trial is a chat request of the playground's. It meets the same checks as a client's, so Key must be
// a client key where there are any. It joins no experiment, and nothing is learnt from it.
type Trial struct {
	Set, Key string
	Body     []byte
}

// A Preview is the reading of a trial and its plan. Languages are tags.
type Preview struct {
	// Unread says why there is no reading.
	Unread             string
	Language, Evidence string
	Certainty          reading.Certainty
	Rule               reading.Rule
	Task               reading.Task
	Reasons            []policies.Reason
	// Body is the first attempt's.
	Body []byte
}

// An Outcome is how a trial ended. Drafts has an entry for each of the record's attempts, or none.
type Outcome struct {
	Record record.Record
	Drafts []loop.Draft
}

type playground struct {
	Sets, Models []string
	// Sides are the sets that are chosen at first.
	Sides           [2]string
	Model, Question string
	Scenes          []Scene
	NeedsKey        bool
}

func (c *Console) playground(w http.ResponseWriter, r *http.Request) {
	cfg := c.Backend.Config()
	form := playground{
		Sets:  slices.Sorted(maps.Keys(cfg.PolicySets)),
		Sides: [2]string{config.Observe, cfg.Policy}, NeedsKey: len(cfg.Callers) > 0,
	}
	if cfg.Policy == config.Observe || cfg.Policy == config.Bypass {
		form.Sides[1] = "default"
	}
	form.Models = c.modelsThatAnswer()
	lead := "Send one conversation under two policy sets. It takes the real request path, but joins no experiment."
	if c.Demo != nil {
		lead = "The real proxy, but no live model: a stand-in replays what SmolLM3-3B said in these scenes. " +
			"Other questions get a scripted answer."
		form.Models, form.Scenes, form.Question = []string{c.Demo.Model}, c.Demo.Scenes, c.Demo.Scenes[0].Question
	}
	if len(form.Models) > 0 {
		form.Model = form.Models[0]
	}
	document := page.Document{Title: "Playground", Lead: lead, Scripts: []string{"/playground.js"}}
	c.render(w, r, view{Document: document, template: "playground.html", data: form})
}

// modelsThatAnswer returns the models that clients have used with success, the busiest first.
func (c *Console) modelsThatAnswer() (names []string) {
	const offered = 100
	all, _ := c.Traffic.figures()
	models := all.where(func(g group) bool { return g.model != "" && g.model != otherModels }).by(group.modelName)
	slices.SortStableFunc(models, func(a, b subtotal) int { return b.Judged - a.Judged })
	for _, model := range top(models, offered) {
		if model.Judged > 0 {
			names = append(names, model.name)
		}
	}
	return names
}

type turn struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

type chat struct {
	Model    string `json:"model,omitempty"`
	Messages []turn `json:"messages"`
	Stream   bool   `json:"stream"`
}

// try runs one side of the playground, and reports on it as it goes.
func (c *Console) try(w http.ResponseWriter, r *http.Request) {
	var asked struct {
		chat
		Set, Key string
	}
	err := json.NewDecoder(r.Body).Decode(&asked)
	if err != nil || len(asked.Messages) == 0 || asked.Set == "" {
		c.fail(w, r, http.StatusBadRequest,
			`Send JSON of at most 4 MiB with a "set" and some "messages", each with a "role" and a text as "content".`)
		return
	}
	if strings.ContainsFunc(asked.Key, func(r rune) bool { return r < ' ' || r > '~' }) {
		c.fail(w, r, http.StatusBadRequest, "The key must be one line of ASCII.")
		return
	}
	trial := Trial{Set: asked.Set, Key: strings.TrimSpace(asked.Key), Body: asked.body()}
	preview, err := c.Backend.Preview(trial)
	if err != nil {
		failure := loop.Failure(err)
		c.fail(w, r, failure.Status, capital(failure.Message)+".")
		return
	}
	out := c.newFeed(w)
	out.show("plan", planned{preview, edits(asked.Messages, preview.Body)})
	outcome := c.Backend.Send(r.Context(), trial, out.relay)
	out.show("outcome", &attempted{outcome.Record, outcome.attempts()})
}

// body writes the request as an app would, with no escapes for HTML.
func (c chat) body() []byte {
	c.Stream = true
	var body strings.Builder
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(c) // strings, into memory
	return []byte(body.String())
}
