package evalsuite

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/policies"
	"glossa/proxy/config"
	"glossa/proxy/upstream"
)

const (
	noDeadline          = 24 * time.Hour
	loopback            = "127.0.0.1:0"
	upstreamKeyVariable = "GLOSSA_UPSTREAM_KEY"
	clientKeyVariable   = "GLOSSA_CLIENT_KEY"
)

// loadConfig loads an operator's settings as serve would, and adds the eval's policy sets. It takes
// out what would make one item's answer depend on the others: learning, and the deadlines for
// retries and second opinions, which a run's own load would otherwise trip.
func loadConfig(sources config.Sources) (*config.Config, error) {
	overrides := map[string]any{
		"listen": loopback, "admin.listen": loopback, "learn": false, "drain": "0s",
		"experiments": []any{}, "store.path": "", "store.url": "", "tracing.endpoint": "", // an eval is not traffic
	}
	maps.Copy(overrides, sources.Overrides)
	sources.Overrides = overrides
	own, err := config.Load(sources)
	if err != nil {
		return nil, err
	}
	for name, set := range suite.Sets(own.Sets[suite.Default]) {
		overrides["sets."+name] = set
	}
	cfg, err := config.Load(sources)
	if err != nil {
		return nil, err
	}
	for name, set := range cfg.PolicySets {
		for _, policy := range set {
			if guard, ok := policy.(*policies.Guard); ok {
				guard.Wait = noDeadline
			}
		}
		if len(set) > 0 {
			cfg.PolicySets[name] = append(set, waitForRetries{})
		}
	}
	return cfg, nil
}

// waitForRetries ends a set, and lifts the deadline of whichever policy asked for retries.
type waitForRetries struct{}

func (waitForRetries) Validate() error { return nil }

func (waitForRetries) Apply(_ *policies.Facts, plan policies.Plan) policies.Plan {
	if plan.Hold != nil {
		hold := *plan.Hold
		hold.Deadline = noDeadline
		plan.Hold = &hold
	}
	return plan
}

// WriteSets writes the policy sets that a deployed Glossa needs for a full run, as YAML for its configuration.
func WriteSets(w io.Writer, sources config.Sources) error {
	cfg, err := config.Load(sources)
	if err != nil {
		return err
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	return encoder.Encode(map[string]any{"sets": suite.Sets(cfg.Sets[suite.Default])})
}

// proxySignature digests what decides the proxy's plans.
func proxySignature(cfg *config.Config) string {
	rows := slices.Clone(cfg.Knowledge.Table.Rows())
	for i := range rows {
		rows[i].Origin = "" // a file's place is no part of its content
	}
	signed := []any{cfg.Sets, cfg.Language, cfg.Rules, cfg.Fallback, rows}
	for _, tag := range cfg.Languages.Supported {
		signed = append(signed, tag, cfg.Languages.Fallback)
	}
	for _, p := range cfg.Knowledge.Prompts.All() {
		signed = append(signed, p.Name, p.Wordings, p.Labels, p.Examples)
	}
	for _, p := range cfg.Knowledge.Packs.All() {
		signed = append(signed, p.Steering)
	}
	return samples.Digest(signed)
}

// chooseSets returns the policy sets that the options keep, or nil for all, and those among them that
// are the operator's.
func chooseSets(o *Options, cfg *config.Config) (sets, own []string, err error) {
	standard := standardSets()
	for _, policy := range o.Policies {
		if !slices.Contains(suite.Policies(), policy) {
			return nil, nil, fmt.Errorf("--policy: %q is not one of %s", policy, strings.Join(suite.Policies(), ", "))
		}
		sets = append(sets, suite.Default, suite.Only(policy), suite.Without(policy))
		if slices.Contains(standard, suite.Always(policy)) {
			sets = append(sets, suite.Always(policy))
		}
	}
	for _, set := range o.Sets {
		if _, known := cfg.PolicySets[set]; !known && o.Proxy == "" {
			return nil, nil, fmt.Errorf("--set: %q is not one of %s",
				set, strings.Join(slices.Sorted(maps.Keys(cfg.PolicySets)), ", "))
		}
		sets = append(sets, set)
		if !slices.Contains(standard, set) {
			own = append(own, set)
		}
	}
	if sets != nil {
		sets = append(sets, suite.Bypass)
	}
	return slices.Compact(slices.Sorted(slices.Values(sets))), slices.Compact(slices.Sorted(slices.Values(own))), nil
}

func switchedOff(cfg *config.Config) []string {
	return slices.DeleteFunc(suite.Policies(), func(policy string) bool {
		settings, listed := cfg.Sets[suite.Default][policy]
		return listed && settings != false
	})
}

func standardSets() []string {
	return append([]string{suite.Bypass, suite.Default, suite.ToEnglish, suite.ToTarget},
		slices.Sorted(maps.Keys(suite.Sets(nil)))...)
}

// identify checks that a model server is there, and returns its kind. The proxy would find that out
// in the background, and the first retries of a run would then differ from those of its replay.
func identify(ctx context.Context, server *upstream.ModelServer) (upstream.Kind, error) {
	glossa, err := lacksSet(ctx, server.Server, noSet)
	switch {
	case err != nil:
		return "", err
	case glossa:
		return "", fmt.Errorf("the server at %s is a Glossa, so bypass would not be the bare model; use --proxy",
			server.Address())
	}
	// The server's kind is learnt from its list of models.
	upstream.NewPool([]*upstream.ModelServer{server}).Listing(ctx, "/v1/models", nil)
	return server.Kind(), nil
}
