package upstream

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"glossa/internal/wire"
)

// Azure has OpenAI's API under other paths. Its dated API puts a deployment in the path, takes an
// api-version in the query, and wants a key in api-key. Its API at /openai/v1 is OpenAI's own.

const azureRoot, deployments, apiVersion = "/openai", "/openai/deployments/", "api-version"

var (
	// azurePrefix matches what an Azure client writes in place of /v1.
	azurePrefix = regexp.MustCompile(`^/openai(/v1|/deployments/[\w.:@+~%-]+)?/`)
	// deployed matches the paths that Azure has below a deployment. All others belong to the resource.
	deployed = regexp.MustCompile(`^/(chat/completions$|completions$|embeddings$|audio/|images/)`)
	// azureHost matches the names of Azure's resources.
	azureHost = regexp.MustCompile(`(?i)\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$`)
)

// CutAzurePrefix returns an Azure client's path as an OpenAI client would write it, and what stood for /v1 in it.
// Any other path stays as it is, and has no prefix.
func CutAzurePrefix(path string) (prefix, plain string) {
	prefix = strings.TrimSuffix(azurePrefix.FindString(path), "/")
	if prefix == "" || strings.Contains(strings.ToLower(prefix), "%2f") {
		return "", path
	}
	return prefix, "/v1" + path[len(prefix):]
}

// Deployment returns the deployment that an Azure client's path names, or "".
func (r *Request) Deployment() string {
	escaped, named := strings.CutPrefix(r.AzurePrefix, deployments)
	if !named {
		return ""
	}
	name, _ := url.PathUnescape(escaped) // the proxy admits no bad escape
	return name
}

// Redeploy makes a path that names a deployment name another. Azure goes by that, whatever model the body names.
func (r *Request) Redeploy(model string) {
	if model != "" && r.Deployment() != "" {
		r.AzurePrefix = deployments + url.PathEscape(model)
	}
}

// HarmlessQuery returns the part of the query that any host may see. The rest could hold a key.
func (r *Request) HarmlessQuery() string {
	return filterQuery(r.Query, func(name string) bool {
		return name == apiVersion || name == "model" || name == "deployment"
	})
}

// forOpenAI returns an Azure client's request as a server with OpenAI's own API takes it.
func (r Request) forOpenAI() Request {
	deployment := r.Deployment()
	if deployment != "" && bytes.HasPrefix(bytes.TrimSpace(r.Body), []byte("{")) && wire.ModelOf(r.Body) == "" {
		r.Body = wire.WithModel(r.Body, deployment)
	}
	r.Header = withBearerKey(r.Header)
	r.AzurePrefix, r.Query = "", filterQuery(r.Query, func(name string) bool { return name != apiVersion })
	return r
}

// withBearerKey moves a key from Azure's field to OpenAI's.
func withBearerKey(header Header) Header {
	key := header.Get("Api-Key")
	if key == "" {
		return header
	}
	return append(slices.Clip(header.WithoutKeys()), Field{"Authorization", "Bearer " + key})
}

// withAzureKey moves a key from Authorization to where the dated API wants it.
// There a bearer is a token from Microsoft Entra, which is a JWT.
func withAzureKey(header Header) Header {
	key, isBearer := strings.CutPrefix(header.Get("Authorization"), "Bearer ")
	isToken := strings.HasPrefix(key, "eyJ") && strings.Count(key, ".") == 2
	if !isBearer || isToken || header.Get("Api-Key") != "" {
		return header
	}
	return append(slices.Clip(header.WithoutKeys()), Field{"Api-Key", key})
}

func filterQuery(query string, keep func(name string) bool) string {
	pairs := slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return pair == "" || !keep(name)
	})
	return strings.Join(pairs, "&")
}
