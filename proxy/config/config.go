// Package config loads Glossa's settings: the defaults, then a YAML file, then GLOSSA_*
// variables, then flags. A Config that Load returns is complete and valid.
package config

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"glossa/policies"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/tracing"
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
	Listen string
	Admin  Admin
	TLS    struct {
		Cert string `koanf:"cert_file"`
		Key  string `koanf:"key_file"`
	}
	CORS      struct{ Origins []string }
	Upstreams []Upstream
	Health    struct{ Interval time.Duration }
	Clients   []Client

	Policy string
	// Completions is the policy set of /v1/completions.
	Completions string
	Language    string
	Languages   struct {
		Supported []string
		Fallback  string
	}
	Rules   []Rule
	Packs   string
	Prompts []string
	Tables  []string
	Learn   bool
	Sets    map[string]map[string]any

	Experiments []experiment.Declaration
	Store       Store
	Capture     Capture

	Fallback   struct{ Upstream, Model string }
	Translator struct {
		URL string
		CA  string `koanf:"ca_file"`
		Key `koanf:",squash"`
	}
	ThinkingModels []string `koanf:"thinking_models"`
	Forward        []string

	Limits struct {
		Body, Memory Size
		Requests     int
	}
	Tracing   struct{ Endpoint string }
	Heartbeat time.Duration
	Drain     time.Duration
	Log       struct {
		Level  slog.Level
		Format string
	}

	// builtInSets are Sets as the defaults have them.
	builtInSets map[string]any
	file        file
}

// An Upstream is a model server.
type Upstream struct {
	Name string
	URL  string
	Kind upstream.Kind
	Key  `koanf:",squash"`
	CA   string `koanf:"ca_file"`
	// Models, Languages and Tasks limit the requests that it gets, and Model renames their model.
	Models, Languages, Tasks []string
	Model                    string
}

// A Client is an app that may call Glossa.
type Client struct {
	Name string
	Key  `koanf:",squash"`
	// Policy and Language replace the settings of those names.
	Policy, Language string
}

// A Caller is a client, ready for use.
type Caller struct {
	Name, Key string
	// Set and Choice are empty unless the client has its own.
	Set    string
	Choice LanguageChoice
}

// A Config is the settings, and all that they name, loaded and ready for use.
type Config struct {
	Settings
	Knowledge *policies.Knowledge
	// PolicySets has every set by name. Those of Bypass and Observe are empty.
	PolicySets map[string]policies.Set
	// Running has the experiments, in the order in which they are offered a request.
	Running []*experiment.Experiment
	// Choice is the setting language, and Supported the setting languages.
	Choice    LanguageChoice
	Supported policies.Supported
	// Pool is nil if no upstream is set, which only serving needs.
	Pool *upstream.Pool
	// FallbackServer is nil unless the fallback has an upstream of its own, and TranslatorService
	// unless it is configured.
	FallbackServer    *upstream.ModelServer
	TranslatorService *upstream.Translator
	// Callers is empty if anyone who can reach the listener may call.
	Callers []Caller
	// AdminToken is empty if the console has none.
	AdminToken string
	// Certificate is nil for plain HTTP.
	Certificate *tls.Certificate
	// Collector is nil unless spans are exported.
	Collector *tracing.Collector

	// storeExists is set if the store's file was there when the settings were loaded.
	storeExists bool
}

// HasFallback reports whether the ladder ends with another model.
func (c *Config) HasFallback() bool { return c.FallbackServer != nil || c.Fallback.Model != "" }

// ModelServers returns the pool's servers and the fallback's.
func (c *Config) ModelServers() (servers []*upstream.ModelServer) {
	if c.Pool != nil {
		servers = slices.Clip(c.Pool.Servers)
	}
	if c.FallbackServer != nil && !slices.Contains(servers, c.FallbackServer) {
		servers = append(servers, c.FallbackServer)
	}
	return servers
}

// HoldsKey reports whether a caller would spend a credential of Glossa's own.
func (c *Config) HoldsKey() bool {
	return slices.ContainsFunc(c.ModelServers(), (*upstream.ModelServer).HoldsKey) ||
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
	for _, server := range c.ModelServers() {
		server.Close()
	}
	if c.TranslatorService != nil {
		c.TranslatorService.Close()
	}
}
