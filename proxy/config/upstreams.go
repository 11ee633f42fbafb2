package config

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpproxy"

	"glossa/internal/detect"
	"glossa/internal/input"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/upstream"
)

// upstreams puts every upstream in the pool, except one that is only there to be the fallback.
func (b *builder) upstreams() error {
	var servers []*upstream.ModelServer
	names := map[string]bool{}
	for i, entry := range b.Upstreams {
		entry.Name = cmp.Or(entry.Name, "upstream-"+strconv.Itoa(i+1))
		if names[entry.Name] {
			return fmt.Errorf("upstreams[%d].name: %q is taken; give each upstream its own", i, entry.Name)
		}
		names[entry.Name] = true
		server, err := b.modelServer(entry)
		if err != nil {
			return fmt.Errorf("upstreams[%d].%w", i, err)
		}
		isFallback := entry.Name == b.Fallback.Upstream
		if isFallback {
			b.FallbackServer = server
		}
		if !isFallback || len(b.Upstreams) == 1 || len(entry.Models)+len(entry.Languages)+len(entry.Tasks) > 0 {
			servers = append(servers, server)
		}
	}
	if b.Fallback.Upstream != "" && b.FallbackServer == nil {
		return fmt.Errorf("fallback.upstream: no upstream is named %q", b.Fallback.Upstream)
	}
	if len(servers) > 0 {
		b.Pool = upstream.NewPool(servers)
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
	if err := b.secure(server, entry.CA); err != nil {
		return nil, err
	}
	model := upstream.NewModelServer(entry.Name, server, kind)
	model.Model = entry.Model
	model.Serves, err = entry.specialty()
	return model, err
}

// secure sets a server's private authority, if there is one, and its proxy.
func (b *builder) secure(server *upstream.Server, caFile string) error {
	either := func(name string) string { return cmp.Or(b.getenv(name), b.getenv(strings.ToLower(name))) }
	proxy := &httpproxy.Config{HTTPSProxy: either("HTTPS_PROXY"), NoProxy: either("NO_PROXY")}
	if err := server.UseProxy(proxy); err != nil {
		return fmt.Errorf("url: %w", err)
	}
	if caFile == "" {
		return nil
	}
	pem, err := input.ReadFile(caFile, input.MaxSettings)
	if err == nil {
		err = server.Trust(pem)
	}
	if err != nil {
		return fmt.Errorf("ca_file: %w", err)
	}
	return nil
}

func (u Upstream) specialty() (upstream.Specialty, error) {
	specialty := upstream.Specialty{Models: u.Models}
	for _, tag := range u.Languages {
		language, err := policies.ParseLanguage(tag)
		if err != nil {
			return specialty, fmt.Errorf("languages: %w", err)
		}
		specialty.Languages = append(specialty.Languages, language)
		if len(detect.Covered(tag)) > 1 {
			specialty.Languages = append(specialty.Languages, language.OtherScript())
		}
	}
	for _, name := range u.Tasks {
		task, err := reading.ParseTask(name)
		if err != nil {
			return specialty, fmt.Errorf("tasks: %w", err)
		}
		specialty.Tasks = append(specialty.Tasks, string(task))
	}
	return specialty, nil
}

func (b *builder) translator() error {
	if b.Translator.URL == "" {
		return nil
	}
	key, err := b.Translator.read(b.getenv)
	if err != nil {
		return fmt.Errorf("translator.%w", err)
	}
	b.TranslatorService, err = upstream.NewTranslator(b.Translator.URL, key)
	if err != nil {
		return fmt.Errorf("translator.url: %w", err)
	}
	if err := b.secure(b.TranslatorService.Server, b.Translator.CA); err != nil {
		return fmt.Errorf("translator.%w", err)
	}
	return nil
}
