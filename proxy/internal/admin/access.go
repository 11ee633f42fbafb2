package admin

import (
	"net"
	"net/http"
	"net/url"

	"glossa/proxy/config"
)

const (
	// contentPolicy adds to each page's own what only a header can say.
	contentPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
	// maxUpload is room for a conversation that fills a large context.
	maxUpload = 4 << 20

	needsToken = "From here the console needs a token, and Glossa has none. " +
		"Set GLOSSA_ADMIN_TOKEN, admin.token_env or admin.token_file; " +
		"or keep admin.listen on 127.0.0.1, and open the console as localhost."
)

// guard lets through those who hold the token or, if there is none, who are on this machine.
// No page of another site gets through, whoever's browser shows it.
func (c *Console) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
		cfg := c.Backend.Config()
		token := token(cfg.AdminToken)
		switch {
		case origins.Check(r) != nil || loadedByAnotherSite(r):
			c.fail(w, r, http.StatusForbidden, "The console takes no requests from another site's pages.")
		case token == "" && !local(r, cfg.Admin.Listen):
			c.fail(w, r, http.StatusForbidden, needsToken)
		case r.Method == http.MethodPost && r.URL.Path == signOutPath:
			signOut(w, r)
		case token == "":
			next.ServeHTTP(w, r)
		case r.Method == http.MethodPost && r.URL.Path == signInPath:
			c.signIn(w, r, token)
		default:
			c.admit(w, r, token, next)
		}
	})
}

func protect(header http.Header) {
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Frame-Options", "DENY")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
}

// loadedByAnotherSite reports whether a foreign page fetches or frames an address, which for a report
// is costly even if it cannot read the result. A link that the operator follows is fine.
func loadedByAnotherSite(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
}

// local reports whether the request can only have come from this machine. A page that rebinds its name
// to loopback keeps that name in Host. On a public listener even a loopback peer may be a sidecar.
func local(r *http.Request, listen string) bool {
	listener, _, _ := net.SplitHostPort(listen)
	peer, _, _ := net.SplitHostPort(r.RemoteAddr)
	named := url.URL{Host: r.Host}
	relayed := r.Header.Get("Forwarded")+r.Header.Get("X-Forwarded-For")+r.Header.Get("X-Real-Ip") != ""
	return config.IsLoopback(listener) && config.IsLoopback(peer) && config.IsLoopback(named.Hostname()) && !relayed
}
