package proxy

import (
	"net/http"
	"slices"

	"github.com/valyala/fasthttp"

	"glossa/proxy/internal/loop"
	"glossa/proxy/upstream"
)

// exposedHeaders are those that a page's script may read.
const exposedHeaders = "X-Glossa-Id, X-Glossa-Language, X-Glossa-Task, X-Glossa-Policy, X-Glossa-Prompt, " +
	"X-Glossa-Arm, X-Glossa-Attempts, X-Glossa-Verdict, X-Glossa-Dropped-Tokens, Retry-After"

// allowedOrigin returns the request's origin if the settings allow it, and else "".
func (g *generation) allowedOrigin(header *fasthttp.RequestHeader) string {
	origins := g.config.CORS.Origins
	if len(origins) == 0 {
		return ""
	}
	origin := string(header.Peek("Origin"))
	if slices.Contains(origins, origin) || slices.Contains(origins, "*") {
		return origin
	}
	return ""
}

// preflight answers a browser that asks whether a page may make a request. It carries no key.
func preflight(header *fasthttp.RequestHeader) (loop.Reply, bool) {
	method := string(header.Peek("Access-Control-Request-Method"))
	return loop.Reply{Status: http.StatusNoContent, Header: upstream.Header{
		{Name: "Access-Control-Allow-Methods", Value: method},
		{Name: "Access-Control-Allow-Headers", Value: string(header.Peek("Access-Control-Request-Headers"))},
		{Name: "Access-Control-Max-Age", Value: "600"},
	}}, header.IsOptions() && method != ""
}

// allowOrigin makes the settings, and not the upstream, say which page may read a response.
// Without any origins in the settings that is left to the upstream, as if Glossa were not there.
func (r *request) allowOrigin(header *fasthttp.ResponseHeader) {
	if len(r.config.CORS.Origins) == 0 {
		return
	}
	header.Del("Access-Control-Allow-Origin")
	header.Del("Access-Control-Allow-Credentials")
	header.Add("Vary", "Origin")
	if r.origin != "" {
		header.Set("Access-Control-Allow-Origin", r.origin)
		header.Set("Access-Control-Expose-Headers", exposedHeaders)
	}
}
