package config

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"regexp"
	"slices"

	"glossa/policies"
)

// A builder turns settings into a Config, one section at a time.
type builder struct {
	Config
	getenv func(string) string
}

func build(settings Settings, getenv func(string) string) (*Config, error) {
	b := &builder{Config{Settings: settings}, getenv}
	for _, step := range []func() error{
		b.checkValues, b.language, b.supported, b.policySets, b.rules, b.experiments, b.checkCapture, b.upstreams,
		b.translator, b.clients, b.adminToken, b.certificate, b.checkOrigins, b.checkExposure, b.collector, b.knowledge,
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
	case b.Limits.Memory/2 < b.Limits.Body:
		return fmt.Errorf("limits.memory: %s cannot hold the largest body and an edited copy; "+
			"raise it to %s or lower limits.body",
			b.Limits.Memory, 2*b.Limits.Body)
	case b.Limits.Requests <= 0:
		return fmt.Errorf("limits.requests: %d must be above zero", b.Limits.Requests)
	case b.Health.Interval <= 0:
		return fmt.Errorf("health.interval: %s must be above zero", b.Health.Interval)
	case b.Heartbeat <= 0:
		return fmt.Errorf("heartbeat: %s must be above zero", b.Heartbeat)
	case b.Drain < 0:
		return fmt.Errorf("drain: %s must not be negative", b.Drain)
	case b.Log.Format != "json" && b.Log.Format != "text":
		return fmt.Errorf("log.format: %q is not json or text", b.Log.Format)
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
		set, err := policies.NewSet(b.Sets[name], func(values any, policy policies.Policy) error {
			return decode(values, policy)
		})
		if err != nil {
			return fmt.Errorf("sets.%s.%w", name, err)
		}
		b.PolicySets[name] = set
	}
	var err error
	b.Policy, err = b.ParseSet(b.Policy)
	if err != nil {
		return fmt.Errorf("policy: %w", err)
	}
	b.Completions, err = b.ParseSet(b.Completions)
	if err != nil {
		return fmt.Errorf("completions: %w", err)
	}
	return nil
}
