package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strings"

	"glossa/policies"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/table"
	"glossa/proxy/upstream"
)

// A builder turns settings into a Config, one section at a time.
type builder struct {
	Config
	getenv func(string) string
}

func build(settings Settings, getenv func(string) string) (*Config, error) {
	b := &builder{Config{Settings: settings}, getenv}
	for _, step := range []func() error{
		b.checkValues, b.language, b.tasks, b.policySets, b.upstreams, b.translator, b.clients, b.checkExposure, b.knowledge,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return &b.Config, nil
}

// forwardPattern matches a path, or a path and all that is below it.
var forwardPattern = regexp.MustCompile(`^(/[\w~:-][\w.~:-]*)+(/\*)?$`)

func (b *builder) checkValues() error {
	for key, address := range map[string]string{"listen": b.Listen, "admin.listen": b.Admin.Listen} {
		if _, _, err := net.SplitHostPort(address); err != nil {
			return fmt.Errorf("%s: %q is not a host and port; write it like 127.0.0.1:8740", key, address)
		}
	}
	for _, pattern := range b.Forward {
		if !forwardPattern.MatchString(pattern) {
			return fmt.Errorf("forward: %q is not a path; write it like /v1/rerank or /v1/batches/*", pattern)
		}
	}
	switch {
	case b.Limits.Body <= 0:
		return errors.New("limits.body: must be above zero")
	case b.Limits.Memory < 2*b.Limits.Body:
		return fmt.Errorf("limits.memory: %s cannot hold the largest body and an edited copy; raise it to %s or lower limits.body",
			b.Limits.Memory, 2*b.Limits.Body)
	case b.Heartbeat <= 0:
		return fmt.Errorf("heartbeat: %s must be above zero", b.Heartbeat)
	case b.Drain < 0:
		return fmt.Errorf("drain: %s must not be negative", b.Drain)
	case b.Log.Format != "json" && b.Log.Format != "text":
		return fmt.Errorf("log.format: %q is not json or text", b.Log.Format)
	}
	return nil
}

func (b *builder) language() (err error) {
	if b.Language == "" {
		return nil
	}
	b.Hints.Rule = reading.BySetting
	if b.Hints.Language, err = policies.ParseLanguage(b.Language); err != nil {
		return fmt.Errorf("language: %w", err)
	}
	return nil
}

func (b *builder) tasks() (err error) {
	for i, rule := range b.Tasks {
		if b.Tasks[i].Task, err = policies.ParseTask(string(rule.Task)); err != nil {
			return fmt.Errorf("tasks[%d].task: %w", i, err)
		}
	}
	return nil
}

// setName keeps names fit for a header and a metric's label.
var setName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

func (b *builder) policySets() error {
	b.PolicySets = map[string]policies.Set{Bypass: nil, Observe: nil}
	for _, name := range slices.Sorted(maps.Keys(b.Sets)) {
		if name == Bypass || name == Observe {
			return fmt.Errorf("sets.%s: this set is built in and cannot be changed; choose another name", name)
		}
		if !setName.MatchString(name) {
			return fmt.Errorf("sets: %q is not a name; use lower-case letters, digits, - and _", name)
		}
		set, err := policies.NewSet(b.Sets[name], func(values any, policy policies.Policy) error { return decode(values, policy) })
		if err != nil {
			return fmt.Errorf("sets.%s.%w", name, err)
		}
		b.PolicySets[name] = set
	}
	var err error
	if b.Policy, err = b.ParseSet(b.Policy); err != nil {
		return fmt.Errorf("policy: %w", err)
	}
	return nil
}

func (b *builder) upstreams() error {
	for i, entry := range b.Upstreams {
		server, err := b.modelServer(entry)
		if err != nil {
			return fmt.Errorf("upstreams[%d].%w", i, err)
		}
		switch isFallback := b.FallbackServer == nil && entry.Name != "" && entry.Name == b.Fallback.Upstream; {
		case i == 0 && isFallback:
			b.Primary, b.FallbackServer = server, server
		case i == 0:
			b.Primary = server
		case isFallback:
			b.FallbackServer = server
		default:
			return fmt.Errorf("upstreams[%d]: nothing uses it; requests go to the first upstream, and fallback.upstream can name one other", i)
		}
	}
	if b.Fallback.Upstream != "" && b.FallbackServer == nil {
		return fmt.Errorf("fallback.upstream: no upstream is named %q", b.Fallback.Upstream)
	}
	if b.Fallback.Model != "" && b.FallbackServer == nil {
		b.FallbackServer = b.Primary
	}
	return nil
}

func (b *builder) modelServer(entry Upstream) (*upstream.ModelServer, error) {
	kind := upstream.Kind(strings.ToLower(string(cmp.Or(entry.Kind, upstream.Auto))))
	if !slices.Contains(upstream.Kinds(), kind) {
		return nil, fmt.Errorf("kind: %q is not one of %v", entry.Kind, upstream.Kinds())
	}
	key, err := entry.read(b.getenv)
	if err != nil {
		return nil, err
	}
	server, err := upstream.NewServer(entry.URL, key)
	if err != nil {
		return nil, fmt.Errorf("url: %w", err)
	}
	return upstream.NewModelServer(cmp.Or(entry.Name, "default"), server, kind), nil
}

func (b *builder) translator() error {
	if b.Translator.URL == "" {
		return nil
	}
	key, err := b.Translator.read(b.getenv)
	if err != nil {
		return fmt.Errorf("translator.%w", err)
	}
	if b.TranslatorService, err = upstream.NewTranslator(b.Translator.URL, key); err != nil {
		return fmt.Errorf("translator.url: %w", err)
	}
	return nil
}

func (b *builder) clients() error {
	for i, client := range b.Clients {
		key, err := client.read(b.getenv)
		if err != nil {
			return fmt.Errorf("clients[%d].%w", i, err)
		}
		if key == "" {
			return fmt.Errorf("clients[%d]: it has no key; set key_env or key_file", i)
		}
		b.ClientKeys = append(b.ClientKeys, key)
	}
	return nil
}

func (b *builder) checkExposure() error {
	host, _, _ := net.SplitHostPort(b.Listen)
	if b.HoldsKey() && len(b.ClientKeys) == 0 && !IsLoopback(host) {
		return fmt.Errorf("listen: anyone who can reach %s could spend the upstream's key; set client keys (clients, or %s), or listen on 127.0.0.1",
			b.Listen, clientKeyVariable)
	}
	return nil
}

// IsLoopback reports whether a host name or address can only mean this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || (err == nil && address.IsLoopback())
}

func (b *builder) knowledge() error {
	folders := []fs.FS{pack.Builtin()}
	if b.Packs != "" {
		if _, err := os.ReadDir(b.Packs); err != nil {
			return fmt.Errorf("packs: %w", err)
		}
		folders = append(folders, os.DirFS(b.Packs))
	}
	packs, err := pack.Load(folders...)
	if err != nil {
		return fmt.Errorf("packs: %w", err)
	}
	prompts, err := prompt.ReadFiles(b.Prompts...)
	if err != nil {
		return fmt.Errorf("prompts: %w", err)
	}
	registry, err := prompt.NewRegistry(append(prompt.Builtin(packs), prompts...))
	if err != nil {
		return fmt.Errorf("prompts: %w", err)
	}
	rows, err := table.Load(b.Tables...)
	if err != nil {
		return fmt.Errorf("tables: %w", err)
	}
	b.Knowledge = policies.NewKnowledge(packs, registry, rows)
	return nil
}
