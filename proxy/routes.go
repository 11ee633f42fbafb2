package proxy

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"glossa/internal/wire"
)

const chatPath = "/v1/chat/completions"

// routes is the allow-list. A model server's other paths can load adapters or flush caches,
// often without a key, so nothing else is forwarded.
type routes []string

func newRoutes(extra []string) routes {
	return slices.Concat([]string{
		chatPath, "/v1/models", "/v1/models/*", "/v1/embeddings", "/v1/completions", "/v1/responses", "/v1/responses/*",
		"/v1/messages", "/v1/messages/count_tokens", feedbackPath,
		"/v1/audio/*", "/v1/images/*", "/v1/moderations", "/v1/files", "/v1/files/*",
	}, extra)
}

var (
	errUnsafePath = &wire.Error{Status: http.StatusBadRequest, Code: "invalid_path",
		Message: "the path has a dot segment, a backslash, a semicolon, a control character or a bad escape"}
	errUnknownPath = &wire.Error{Status: http.StatusNotFound, Code: "unknown_path",
		Message: "Glossa does not forward this path; end the client's base URL in /v1, or add the path to the forward setting"}
)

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
	return !strings.ContainsFunc(decoded, func(r rune) bool { return r < ' ' || strings.ContainsRune(`\%;?#`+"\x7f", r) })
}
