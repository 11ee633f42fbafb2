package proxy

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/knadh/koanf/maps"
	"go.yaml.in/yaml/v3"

	"glossa/internal/testfiles"
	up "glossa/internal/testupstream"
	"glossa/proxy/config"
)

func readFile(t *testing.T, path string) string {
	content, err := os.ReadFile("../" + path)
	must(t, err)
	return string(content)
}

// blocks returns the page's fenced blocks that have the given info string.
func blocks(t *testing.T, page, info string) []string {
	return testfiles.Blocks(t, "../docs/"+page, info)
}

type policyExample struct {
	Set, With map[string]any
	Sends     string `yaml:"app sends"`
	Gets      string `yaml:"app gets"`
	Calls     []struct {
		With     map[string]any
		Examples []string `yaml:"after the example answers"`
		Gets     string   `yaml:"model gets"`
		Says     string   `yaml:"model says"`
	}
}

func TestEachPolicysExampleHappensAsDocumented(t *testing.T) {
	shown := map[string]bool{}
	for _, block := range blocks(t, "policies.md", "yaml example") {
		var example policyExample
		decoder := yaml.NewDecoder(strings.NewReader(block))
		decoder.KnownFields(true)
		must(t, decoder.Decode(&example))
		for policy := range example.Set {
			shown[policy] = true
		}
		t.Run(strings.SplitN(block, "\n", 2)[0], func(t *testing.T) { bothWays(t, example.run) })
	}
	cfg, err := config.Load(config.Sources{Overrides: map[string]any{"sets.default.cooler": true}})
	must(t, err)
	equal(t, "policies with an example", len(shown), len(cfg.PolicySets["default"]))
}

func (e policyExample) run(t *testing.T, stream bool) {
	var replies []up.Reply
	for _, call := range e.Calls {
		replies = append(replies, up.Strict(up.Say(call.Says)))
	}
	var fields []string
	for key, value := range e.With {
		fields = append(fields, fmt.Sprintf("%q:%v", key, value))
	}
	set, err := json.Marshal(e.Set)
	must(t, err)
	r := start(t, fmt.Sprintf("policy: example\nsets: {example: %s}", set), replies...)
	r.ask(chat(e.Sends, stream, fields...)).wantText(e.Gets)
	for i, got := range r.wantCalls(len(e.Calls)) {
		want := e.Calls[i]
		if want.Gets != "" {
			equal(t, "last turn", got.LastUser(), want.Gets)
		}
		equal(t, "examples", fmt.Sprint(got.Get(`messages.#(role=="assistant")#.content`).Array()),
			fmt.Sprint(want.Examples))
		for key, value := range want.With {
			equal(t, key, got.Get(key).Raw, fmt.Sprint(value))
		}
	}
}

func TestTheDocsSettingsLoad(t *testing.T) {
	pages := []string{
		"clients.md", "corrections.md", "guard.md", "policies.md", "configuration.md", "api.md", "operations.md",
	}
	for _, page := range pages {
		for _, block := range blocks(t, page, "yaml") {
			sources := config.Sources{
				File:    tempFile(t, "glossa.yaml", block),
				Environ: []string{"OPENAI_API_KEY=a", "SHOP_KEY=b", "KIOSK_KEY=c"},
			}
			if _, err := config.Load(sources); err != nil {
				t.Errorf("%s: %v in\n%s", page, err, block)
			}
		}
	}
}

func TestTheDocsPhraseIsUnderstoodOnceItsPackIsAdded(t *testing.T) {
	expected := func(settings string) string {
		r := start(t, "policy: observe\n"+settings, up.Say("Himlen är blå eftersom luften sprider ljuset."))
		body := chat("Warum ist der Himmel blau? "+blocks(t, "corrections.md", "text phrase")[0], false)
		return r.ask(body).header.Get("X-Glossa-Language")
	}
	pack := tempFile(t, "de.yaml", blocks(t, "corrections.md", "yaml pack")[0])
	equal(t, "without the pack", expected(""), "de")
	equal(t, "with it", expected(fmt.Sprintf("packs: %q", filepath.Dir(pack))), "sv")
}

func TestTheReferenceHasEverySetting(t *testing.T) {
	var defaults map[string]any
	must(t, yaml.Unmarshal([]byte(readFile(t, "configs/defaults.yaml")), &defaults))
	defaults["sets"] = "described by docs/policies.md"
	keys, _ := maps.Flatten(defaults, nil, ".")
	for key := range keys {
		if !strings.Contains(readFile(t, "docs/configuration.md"), "`"+key+"`") {
			t.Errorf("docs/configuration.md lacks %s", key)
		}
	}
}
