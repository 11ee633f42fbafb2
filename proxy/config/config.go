// Package config loads Glossa's settings: the defaults, then a YAML file, then GLOSSA_*
// variables, then flags. A Config that Load returns is complete and valid.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/upstream"
)

// The built-in policy sets that have no policies.
const (
	// Bypass forwards without reading.
	Bypass = "bypass"
	// Observe reads, judges and records, but changes and holds nothing.
	Observe = "observe"
)

// ErrNoUpstream is for commands that need a model server.
var ErrNoUpstream = errors.New("no upstream is set; pass --upstream URL, or set upstreams in the configuration")

// Settings mirror configs/defaults.yaml; docs/configuration.md explains each.
type Settings struct {
	Listen    string
	Admin     struct{ Listen string }
	Upstreams []Upstream
	Clients   []Client

	Policy   string
	Language string
	Tasks    []TaskRule
	Packs    string
	Prompts  []string
	Tables   []string
	Learn    bool
	Sets     map[string]map[string]any

	Fallback   struct{ Upstream, Model string }
	Translator struct {
		URL string
		Key `koanf:",squash"`
	}
	ThinkingModels []string `koanf:"thinking_models"`
	Forward        []string

	Limits    struct{ Body, Memory Size }
	Heartbeat time.Duration
	Drain     time.Duration
	Log       struct {
		Level  slog.Level
		Format string
	}
}

// An Upstream is a model server.
type Upstream struct {
	Name string
	URL  string
	Kind upstream.Kind
	Key  `koanf:",squash"`
}

// A TaskRule names the task of all requests for some models, or to some endpoint.
type TaskRule struct {
	// Model is a pattern, and Endpoint a path. Either may be empty, to fit any.
	Model, Endpoint string
	Task            reading.Task
}

// A Client is an app that may call Glossa.
type Client struct {
	Name string
	Key  `koanf:",squash"`
}

// A Key says where a secret is, so that the settings never hold one.
type Key struct {
	Env  string `koanf:"key_env"`
	File string `koanf:"key_file"`
}

// read returns the secret, or "" if none is configured.
func (k Key) read(getenv func(string) string) (string, error) {
	var secret string
	switch {
	case k.Env != "" && k.File != "":
		return "", errors.New("key_env: set this or key_file, not both")
	case k.Env != "":
		// The name is not quoted, in case the key itself was pasted there.
		if secret = strings.TrimSpace(getenv(k.Env)); secret == "" {
			return "", errors.New("key_env: the environment variable that it names is empty or not set")
		}
	case k.File != "":
		content, err := os.ReadFile(k.File)
		if err != nil {
			return "", fmt.Errorf("key_file: %w", err)
		}
		if secret = strings.Trim(string(content), "\uFEFF \t\r\n"); secret == "" {
			return "", fmt.Errorf("key_file: %s is empty", k.File)
		}
	}
	if strings.ContainsFunc(secret, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", errors.New("key: it must be one line of ASCII")
	}
	return secret, nil
}

// A Config is the settings, and all that they name, loaded and ready for use.
type Config struct {
	Settings
	Knowledge *policies.Knowledge
	// PolicySets has every set by name. Those of Bypass and Observe are empty.
	PolicySets map[string]policies.Set
	// Hints carries the operator's fixed language, if there is one.
	Hints reading.Hints
	// Primary is nil if no upstream is set, which only serving needs.
	Primary *upstream.ModelServer
	// FallbackServer and TranslatorService are nil unless configured.
	FallbackServer    *upstream.ModelServer
	TranslatorService *upstream.Translator
	// ClientKeys is empty if anyone who can reach the listener may call.
	ClientKeys []string
}

// HoldsKey reports whether a caller would spend a credential of Glossa's own.
func (c *Config) HoldsKey() bool {
	return (c.Primary != nil && c.Primary.HoldsKey()) ||
		(c.FallbackServer != nil && c.FallbackServer.HoldsKey()) ||
		(c.TranslatorService != nil && (c.TranslatorService.HoldsKey() || c.Translator.Key != Key{}))
}

// ParseSet returns the name of the policy set that name means, whatever its letter case.
func (c *Config) ParseSet(name string) (string, error) {
	if _, ok := c.PolicySets[strings.ToLower(name)]; ok {
		return strings.ToLower(name), nil
	}
	known := strings.Join(slices.Sorted(maps.Keys(c.PolicySets)), ", ")
	return "", fmt.Errorf("%.40q is not a policy set; use one of %s", name, known)
}

// Close closes the connections to every service.
func (c *Config) Close() {
	for _, server := range []*upstream.ModelServer{c.Primary, c.FallbackServer} {
		if server != nil {
			server.Close()
		}
	}
	if c.TranslatorService != nil {
		c.TranslatorService.Close()
	}
}
