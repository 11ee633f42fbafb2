package config

import (
	"os"
	"path/filepath"
	"testing"

	"glossa/configs"
)

// FuzzLoad wants a file to be refused, or else to give settings that the proxy can count on.
func FuzzLoad(f *testing.F) {
	defaults, _ := configs.Files.ReadFile("defaults.yaml")
	f.Add(string(defaults))
	f.Add(`upstreams: [{name: a, url: "http://127.0.0.1:1/v1", kind: vllm, models: ["q*"], languages: [de], tasks: [chat]}]
clients: [{name: c, key_env: SOME_KEY, policy: mine, language: de}]
sets: {mine: {guard: &g {retries: 1}, cooler: {factor: 0.5}, examples: }, other: {guard: *g}}
rules: [{when: {model: m, endpoint: /v1/responses}, task: translate, language: sr-Latn}]
languages: {supported: [pt-BR], fallback: en}
fallback: {upstream: a, model: big}
translator: {url: "http://127.0.0.1:2"}
limits: {body: 1MiB, memory: 1GB, requests: 5}
cors: {origins: ["http://localhost:3000"]}
forward: [/v1/batches/*]
`)
	f.Add(`experiments:
  - id: e
    arms: [{name: a, weight: 1, policy: observe}, {name: b, weight: 2.5, policy: default}]
heartbeat: 1s
log: {level: debug, format: text}
`)
	path := filepath.Join(f.TempDir(), "glossa.yaml")
	f.Fuzz(func(t *testing.T, content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		settings, err := Sources{File: path}.merge(nil)
		if err != nil {
			return
		}
		settings.dropFiles()
		b, err := build(settings, func(string) string { return "a-key-that-is-long-enough" })
		if err != nil {
			return
		}
		defer b.Close()
		_, known := b.PolicySets[b.Policy]
		if !known || b.Limits.Body <= 0 || b.Limits.Memory/2 < b.Limits.Body ||
			b.Limits.Requests <= 0 || b.Heartbeat <= 0 ||
			len(b.Running) != len(b.Experiments) || len(b.Callers) != len(b.Clients) {
			t.Fatalf("got %+v", b.Settings)
		}
	})
}

// dropFiles keeps the search from opening whatever path it makes up.
func (s *Settings) dropFiles() {
	s.TLS.Cert, s.TLS.Key, s.Translator.CA, s.Translator.File, s.Admin.TokenFile = "", "", "", "", ""
	s.Packs, s.Prompts, s.Tables = "", nil, nil
	for i := range s.Upstreams {
		s.Upstreams[i].CA, s.Upstreams[i].File = "", ""
	}
	for i := range s.Clients {
		s.Clients[i].File = ""
	}
}
