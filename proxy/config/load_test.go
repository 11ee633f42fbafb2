package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glossa/policies"
)

func load(t *testing.T, content string, sources Sources) (*Config, error) {
	t.Helper()
	sources.File = filepath.Join(t.TempDir(), "glossa.yaml")
	for path, content := range map[string]string{
		sources.File: content, filepath.Join(filepath.Dir(sources.File), "key"): "file-key\n",
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(sources)
}

func TestFlagsOutrankVariablesWhichOutrankTheFile(t *testing.T) {
	cfg, err := load(t, "\uFEFFlisten: localhost:1\r\nadmin: {listen: localhost:2}\r\ndrain: 3s\r\nlimits:\r\nsets: {default: {guard: {retries: 1}}}", Sources{
		Environ: []string{
			"GLOSSA_LISTEN=localhost:4", "GLOSSA_ADMIN_LISTEN=localhost:5",
			"GLOSSA_FORWARD=/a,/b/*", "GLOSSA_SERVICE_HOST=x", "GLOSSA_PORT_8740_TCP=x",
		},
		Overrides: map[string]any{"listen": "localhost:6"},
	})
	if err != nil {
		t.Fatal(err)
	}
	guard := cfg.PolicySets["default"][0].(*policies.Guard)
	if cfg.Listen != "localhost:6" || cfg.Admin.Listen != "localhost:5" ||
		cfg.Drain != 3*time.Second || len(cfg.Forward) != 2 ||
		cfg.Limits.Body != 32<<20 || guard.Retries != 1 || guard.Repairs != 2 {
		t.Errorf("got %+v with %+v", cfg.Settings, guard)
	}
}

func TestAnUpstreamFromAFlagDoesNotGetTheFilesKey(t *testing.T) {
	const file = "upstreams: [{url: 'http://127.0.0.1:1', key_file: key}]"
	for upstream, holds := range map[string]bool{"": true, "http://127.0.0.1:2": false} {
		if cfg, err := load(t, file, Sources{Upstream: upstream}); err != nil || cfg.HoldsKey() != holds {
			t.Errorf("%q: %v", upstream, err)
		}
	}
}

func TestAFaultNamesItsKey(t *testing.T) {
	const keyed = "upstreams: [{url: 'http://127.0.0.1:1', key_file: key}]\n"
	for content, want := range map[string]string{
		"listn: x":                                       "listn: unknown key",
		"Listen: x":                                      "listen: unknown key; keys are in lower case",
		"listen: 8740":                                   `listen: "8740" is not a host and port`,
		"a: b: c":                                        "glossa.yaml: yaml:",
		"drain: 30":                                      `drain: "30" is not a duration`,
		"limits: {body: lots}":                           `limits.body: "lots" is not a size`,
		"limits: {body: 1GiB}":                           "limits.memory: 512 MiB cannot hold",
		"policy: fancy":                                  `policy: "fancy" is not a policy set; use one of bypass, default, english, observe, target`,
		"language: klingon":                              `language: "klingon" is not a supported language`,
		"forward: [/v1/../x]":                            `forward: "/v1/../x" is not a path`,
		"packs: nowhere":                                 "nowhere: no such file",
		"rules: [{task: sing}]":                          `rules[0].task: "sing" is not a task`,
		"rules: [{language: mine}]":                      `rules[0].language: "mine" is not`,
		"rules: [{policy: none}]":                        `rules[0].policy: "none" is not a policy set`,
		"rules: [{when: {endpoint: /x}}]":                `rules[0].when.endpoint: "/x" is not`,
		"rules: [{when: {text: a}}]":                     `rules[0].when.text: unknown key`,
		"tasks: [{model: m*, task: choose}]":             `write rules: [{when: {model: "m*"}, task: choose}]`,
		"languages: {supported: [de, any]}":              `languages.supported[1]: "any" is not`,
		"languages: {fallback: en}":                      `it needs languages.supported`,
		"sets: {observe: {guard: true}}":                 "sets.observe: this set is built in",
		"sets: {a: {gaurd: true}}":                       "sets.a.gaurd: no such policy",
		"sets: {a: {guard: {tries: 1}}}":                 "sets.a.guard: tries: unknown key",
		"sets: {a: {guard: {retries: 99}}}":              "sets.a.guard.retries: 99 is not between 0 and 8",
		"upstreams: [{url: 'localhost:8000'}]":           "upstreams[0].url: not an http or https URL",
		"upstreams: [{url: 'http://h', key: s}]":         "upstreams[0].key: unknown key",
		"upstreams: [{url: 'http://h', kind: x}]":        `upstreams[0].kind: "x" is not one of`,
		"upstreams: [{url: 'http://h', key_env: UNSET}]": "upstreams[0].key_env: the environment variable",
		"fallback: {upstream: big}":                      `fallback.upstream: no upstream is named "big"`,
		"clients: [{name: a}]":                           "clients[0].key_env: a client needs a key",
		"cors: {origins: [app.example.com]}":             `cors.origins: "app.example.com" is not an origin`,
		keyed + "cors: {origins: ['*']}":                 "cors.origins: with *, any web page",
		keyed + "listen: 0.0.0.0:8740":                   "listen: anyone who can reach 0.0.0.0:8740",
		keyed + "listen: ':8740'":                        "listen: anyone who can reach",
	} {
		if _, err := load(t, content, Sources{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", content, err, want)
		}
	}
	if _, err := Load(Sources{Environ: []string{"GLOSSA_LISTN=x"}}); err == nil ||
		!strings.HasPrefix(err.Error(), "GLOSSA_LISTN: no such setting") {
		t.Errorf("got %v", err)
	}
}

func TestAnErrorNeverQuotesAKey(t *testing.T) {
	for _, content := range []string{
		"upstreams: [{url: 'ftp://user:marker@h'}]", "upstreams: [{url: 'http://h', key_env: sk-marker}]",
		"upstreams: [{url: 'http://h', key: marker}]",
		"upstreams: 'http://user:marker@h'", "upstreams: [{url: 'http://h/?key=marker'}]\nlisten: 0.0.0.0:1",
	} {
		if _, err := load(t, content, Sources{}); err == nil || strings.Contains(err.Error(), "marker") {
			t.Errorf("%s: %v", content, err)
		}
	}
}
