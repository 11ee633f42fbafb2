package proxy

import (
	"bytes"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

const chatPath = "/v1/chat/completions"

// routes is the allow-list. A model server's other paths can load adapters or flush caches,
// often without a key, so nothing else is forwarded.
type routes []string

func newRoutes(extra []string) routes {
	return slices.Concat([]string{
		chatPath, "/v1/models", "/v1/models/*", "/v1/embeddings", "/v1/completions", "/v1/responses", "/v1/responses/*",
		"/v1/messages", "/v1/messages/count_tokens", feedbackPath,
		"/v1/audio/*", "/v1/images/*", "/v1/moderations", "/v1/files", "/v1/files/*", "/v1/realtime",
		"/api/chat", "/api/generate", "/api/tags", "/api/show",
		"/api/version", "/api/ps", "/api/embed", "/api/embeddings",
	}, extra)
}

var (
	errUnsafePath = &wire.Error{Status: http.StatusBadRequest, Code: "invalid_path",
		Message: "the path has a dot segment, a backslash, a semicolon, a control character or a bad escape"}
	errUnknownPath = &wire.Error{Status: http.StatusNotFound, Code: "unknown_path",
		Message: "Glossa does not forward this path; " +
			"end the client's base URL in /v1, or add the path to the forward setting"}
)

var errClosedPath = &wire.Error{Status: http.StatusNotFound, Code: "unknown_path",
	Message: "Glossa does not forward this path; " +
		"to manage models call Ollama itself, or add the path to the forward setting"}

// A route is where a request is going.
type route struct {
	// pattern is the entry of the allow-list, and path what goes upstream.
	pattern, path string
	// azurePrefix is what an Azure client wrote in place of /v1.
	azurePrefix string
	// api is the one at the path, if known is set. Otherwise it only gives errors their shape.
	api   wire.API
	known bool
}

// route finds the route of a request with the raw path.
func (g *generation) route(header *fasthttp.RequestHeader, sent []byte) (route, *wire.Error) {
	// Ollama's command line and several apps ask for the root to see whether the server is there.
	if string(sent) == "/" && (header.IsGet() || header.IsHead()) && g.config.Pool.Has(upstream.Ollama) {
		return route{pattern: "/", path: "/", api: wire.OllamaChat}, nil
	}
	pattern, path, failure := g.routes.match(sent)
	found := route{pattern: pattern, path: path}
	if failure == errUnknownPath { // and so is safe, prefix and all
		found.azurePrefix, path = upstream.CutAzurePrefix(string(sent))
		found.pattern, found.path, failure = g.routes.match([]byte(path))
	}
	found.api, found.known = wire.APIAt(found.path)
	if found.known || !bytes.HasPrefix(sent, []byte("/api/")) {
		return found, failure
	}
	found.api = wire.OllamaChat
	if failure == errUnknownPath {
		failure = errClosedPath
	}
	return found, failure
}

// match returns the pattern that a raw path fits, and the path to send upstream. Every spelling
// of a path that a server might accept gets the same pattern, so none avoids the guard.
func (r routes) match(sent []byte) (pattern, forward string, failure *wire.Error) {
	if string(sent) == chatPath {
		return chatPath, chatPath, nil
	}
	raw := string(sent)
	decoded, err := url.PathUnescape(raw)
	if err != nil || !plain(decoded) {
		return "", "", errUnsafePath
	}
	clean := path.Clean(decoded)
	for _, pattern := range r {
		if strings.EqualFold(clean, pattern) {
			return pattern, pattern, nil
		}
	}
	for _, pattern := range r {
		if prefix, below := strings.CutSuffix(pattern, "*"); below && strings.HasPrefix(raw, prefix) {
			return pattern, raw, nil // as it came, since an id may hold an escaped slash
		}
	}
	return "", "", errUnknownPath
}

// plain reports whether every server reads the decoded path as we do. A percent sign would
// mean something else to one that decodes twice.
func plain(decoded string) bool {
	for segment := range strings.SplitSeq(decoded, "/") {
		if dots := strings.TrimSpace(segment); dots == "." || dots == ".." {
			return false
		}
	}
	return !strings.ContainsFunc(decoded, func(r rune) bool {
		return r < ' ' || strings.ContainsRune(`\%;?#`+"\x7f", r)
	})
}
