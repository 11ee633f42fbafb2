package upstream

import (
	"net/url"
	"strings"
)

// A base says where a server has the paths that Glossa's clients call.
type base struct {
	// api stands in for a request's "/v1", and root comes before any other path.
	api, root string
	query     string
	// bare is set if the URL has no path, and so says nothing of what kind of server is there.
	bare bool
	// azure is set if the server has Azure's dated API, at root + "/openai".
	azure bool
	// deployment is the one that the URL names, still escaped, or "".
	deployment string
}

// newBase takes the URL's path as an SDK would. Only a URL without one gets the usual path.
func newBase(u *url.URL) base {
	path := strings.TrimSuffix(strings.TrimRight(u.EscapedPath(), "/"), "/chat/completions")
	b := base{api: path, root: strings.TrimSuffix(path, "/v1"), query: u.RawQuery}
	resource, deployment, _ := strings.Cut(path, deployments)
	switch {
	case deployment != "":
		b.root, b.azure, b.deployment = resource, true, deployment
	case azureHost.MatchString(u.Hostname()) && (path == "" || path == azureRoot):
		b.api, b.root, b.azure = azureRoot+"/v1", "", true
	case strings.HasSuffix(path, azureRoot) && !strings.Contains(path, "/v1"): // Gemini has /v1beta/openai
		b.root = strings.TrimSuffix(path, azureRoot)
		b.azure = true
	case path == "":
		b.api, b.bare = "/v1", true
	}
	return b
}

// target maps a request's path and query on Glossa to the server's.
func (b *base) target(request *Request) string {
	path, query := b.path(request), b.query
	if b.deployment != "" && request.Path == "/v1/realtime" {
		query = joinQueries(query, "deployment="+b.deployment)
	}
	query = joinQueries(query, request.Query)
	if query == "" {
		return path
	}
	return path + "?" + query
}

func (b *base) path(request *Request) string {
	if !strings.HasPrefix(request.Path, "/v1/") {
		return b.root + request.Path
	}
	rest := request.Path[len("/v1"):]
	switch {
	case b.deployment != "" && deployed.MatchString(rest):
		return b.api + rest
	case b.deployment != "":
		return b.root + azureRoot + rest
	case request.AzurePrefix != "":
		return b.root + request.AzurePrefix + rest
	default:
		return b.api + rest
	}
}

// joinQueries adds a client's parameters to the operator's, which it cannot replace.
func joinQueries(own, client string) string {
	if own == "" || client == "" {
		return own + client
	}
	fixed, _ := url.ParseQuery(own) // a malformed pair fixes nothing
	added := filterQuery(client, func(name string) bool { return !fixed.Has(name) })
	return strings.TrimSuffix(own+"&"+added, "&")
}
