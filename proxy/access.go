package proxy

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"

	"github.com/valyala/fasthttp"

	"glossa/internal/wire"
	"glossa/proxy/config"
)

var (
	errBadKey = &wire.Error{Status: http.StatusUnauthorized, Code: "invalid_api_key",
		Message: "the API key is missing, or is not one of Glossa's client keys"}
	errBrowser = &wire.Error{Status: http.StatusForbidden, Code: "browser_refused",
		Message: "Glossa holds an upstream key, so it refuses web pages and foreign host names; call it as localhost, or set client keys"}
)

// admit decides whether the caller may use the upstream.
func (p *Proxy) admit(header *fasthttp.RequestHeader) *wire.Error {
	switch {
	case len(p.config.ClientKeys) > 0:
		if !hasKey(header, p.config.ClientKeys) {
			return errBadKey
		}
	case p.config.HoldsKey() && fromWebPage(header):
		return errBrowser
	}
	return nil
}

func hasKey(header *fasthttp.RequestHeader, keys []string) bool {
	scheme, given, _ := strings.Cut(string(header.Peek("Authorization")), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		given = string(header.Peek("X-Api-Key"))
	}
	found := 0
	for _, key := range keys {
		found |= subtle.ConstantTimeCompare([]byte(strings.TrimSpace(given)), []byte(key))
	}
	return found == 1
}

// fromWebPage reports whether a page in the operator's browser could have made the request.
// Browsers mark what pages send, and a page that rebinds its name to loopback keeps that name in Host.
func fromWebPage(header *fasthttp.RequestHeader) bool {
	site := string(header.Peek("Sec-Fetch-Site"))
	host := url.URL{Host: string(header.Host())}
	return len(header.Peek("Origin")) > 0 || (site != "" && site != "none") || !config.IsLoopback(host.Hostname())
}
