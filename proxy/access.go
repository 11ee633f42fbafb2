package proxy

import (
	"bytes"
	"cmp"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/proxy/config"
	"glossa/proxy/upstream"
)

var (
	errBadKey = &wire.Error{Status: http.StatusUnauthorized, Code: "invalid_api_key",
		Message: "the API key is missing, or is not one of Glossa's client keys"}
	errBrowser = &wire.Error{Status: http.StatusForbidden, Code: "browser_refused",
		Message: "Glossa holds an upstream key, so it refuses web pages and foreign host names; " +
			"call it as localhost, or set client keys"}
)

// admit decides whether the caller may use the upstream. The client is nil if there are no client keys.
func (g *generation) admit(header *fasthttp.RequestHeader) (*config.Caller, *wire.Error) {
	if callers := g.config.Callers; len(callers) > 0 {
		if caller := findCaller(header, callers); caller != nil {
			return caller, nil
		}
		return nil, errBadKey
	}
	if g.holdsKey && fromWebPage(header) && g.allowedOrigin(header) == "" {
		return nil, errBrowser
	}
	return nil, nil
}

// findCaller takes the key as the SDKs of OpenAI, Azure or Anthropic send it.
func findCaller(header *fasthttp.RequestHeader, callers []config.Caller) (found *config.Caller) {
	scheme, bearer, _ := strings.Cut(string(header.Peek("Authorization")), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		bearer = upstream.KeyInProtocols(string(header.Peek("Sec-Websocket-Protocol")))
	}
	// Some clients fill in a second field with a placeholder.
	for _, given := range [...][]byte{[]byte(bearer), header.Peek("Api-Key"), header.Peek("X-Api-Key")} {
		for i := range callers {
			if subtle.ConstantTimeCompare(bytes.TrimSpace(given), []byte(callers[i].Key)) == 1 {
				found = cmp.Or(found, &callers[i])
			}
		}
	}
	return found
}

// fromWebPage reports whether a page in the operator's browser could have made the request.
// Browsers mark what pages send, and a page that rebinds its name to loopback keeps that name in Host.
func fromWebPage(header *fasthttp.RequestHeader) bool {
	site := string(header.Peek("Sec-Fetch-Site"))
	host := url.URL{Host: string(header.Host())}
	return len(header.Peek("Origin")) > 0 || (site != "" && site != "none") || !config.IsLoopback(host.Hostname())
}
