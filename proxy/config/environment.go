package config

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Variables that stand for an entry of a list, and not for a key.
const (
	upstreamVariable    = "GLOSSA_UPSTREAM"
	upstreamKeyVariable = "GLOSSA_UPSTREAM_KEY"
	clientKeyVariable   = "GLOSSA_CLIENT_KEY"
	// FileVariable names the file when no flag does.
	FileVariable = "GLOSSA_CONFIG"
)

// serviceLink matches what Kubernetes and Docker set for a service whose name starts with "glossa".
var serviceLink = regexp.MustCompile(`_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT(_\d+_\w+)?)$`)

func (s Sources) environment() map[string]string {
	environment := map[string]string{}
	for _, entry := range s.Environ {
		name, value, _ := strings.Cut(entry, "=")
		environment[name] = value
	}
	return environment
}

// variablesFor maps GLOSSA_ADMIN_LISTEN to admin.listen, and so on. Sets and lists of objects
// can only be given in a file.
func variablesFor(keys []string) map[string]string {
	variables := map[string]string{}
	for _, key := range keys {
		isList := slices.Contains([]string{"upstreams", "clients", "rules", "experiments"}, key)
		if !isList && !strings.HasPrefix(key, "sets.") {
			variables["GLOSSA_"+strings.ToUpper(strings.ReplaceAll(key, ".", "_"))] = key
		}
	}
	return variables
}

func fromEnvironment(environment, variables map[string]string) (map[string]any, error) {
	shorthands := []string{upstreamVariable, upstreamKeyVariable, clientKeyVariable, FileVariable}
	values := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(environment)) {
		key, known := variables[name]
		switch {
		case known && environment[name] != "":
			values[key] = environment[name]
		case known, !strings.HasPrefix(name, "GLOSSA_"), slices.Contains(shorthands, name):
			// A key_env or token_env may name these.
		case serviceLink.MatchString(name), strings.HasSuffix(name, "_KEY"), strings.HasSuffix(name, "_TOKEN"):
		default:
			return nil, fmt.Errorf("%s: no such setting; unset it, or see docs/configuration.md for the names", name)
		}
	}
	return values, nil
}

func (s *Settings) applyShorthands(upstreamURL string, environment map[string]string) {
	if upstreamURL == "" {
		upstreamURL = environment[upstreamVariable]
	}
	if upstreamURL != "" {
		s.replaceFirstUpstream(upstreamURL)
	}
	if environment[upstreamKeyVariable] != "" && len(s.Upstreams) > 0 {
		s.Upstreams[0].Key = Key{Env: upstreamKeyVariable}
	}
	if environment[clientKeyVariable] != "" {
		s.Clients = append(s.Clients, Client{Name: "default", Key: Key{Env: clientKeyVariable}})
	}
}

// replaceFirstUpstream keeps only the old entry's name: its key belongs to another host.
func (s *Settings) replaceFirstUpstream(url string) {
	if len(s.Upstreams) == 0 {
		s.Upstreams = []Upstream{{}}
	}
	if s.Upstreams[0].URL != url {
		s.Upstreams[0] = Upstream{Name: s.Upstreams[0].Name, URL: url}
	}
}
