package admin

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"glossa/proxy/config"
)

// settingsOnly is a backend for pages that need no more than the configuration.
type settingsOnly struct {
	Backend
	cfg *config.Config
}

func (s settingsOnly) Config() *config.Config { return s.cfg }

func consoleOn(listen, token string) http.Handler {
	cfg := &config.Config{Settings: config.Settings{Admin: config.Admin{Listen: listen}}, AdminToken: token}
	return (&Console{Backend: settingsOnly{cfg: cfg}, Traffic: NewTraffic(), Logger: slog.Default()}).Handler()
}

// call makes a request from loopback. Among the header's names, Host and Peer change where it is to and from.
func call(console http.Handler, method, path, form string, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for field := range slices.Chunk(header, 2) {
		r.Header.Set(field[0], field[1])
	}
	r.Host = cmp.Or(r.Header.Get("Host"), "localhost:8741")
	r.RemoteAddr = cmp.Or(r.Header.Get("Peer"), "127.0.0.1:5000")
	w := httptest.NewRecorder()
	console.ServeHTTP(w, r)
	return w
}

func TestWhoMayUseTheConsole(t *testing.T) {
	const loopback, public = "127.0.0.1:8741", ":8741"
	cookie := func(t token, lasts time.Duration) []string {
		return []string{"Cookie", cookieName + "=" + t.session(time.Now().Add(lasts).Unix())}
	}
	for name, test := range map[string]struct {
		listen, token, method string
		header                []string
		want                  int
	}{
		"this machine": {loopback, "", "GET", nil, 200},
		"this machine by IPv6": {"[::1]:8741", "", "GET", []string{
			"Host", "[::1]:8741", "Peer", "[::1]:5000",
		}, 200},
		"a rebound name":    {loopback, "", "GET", []string{"Host", "localhost.example.com:8741"}, 403},
		"a proxy in front":  {loopback, "", "GET", []string{"X-Forwarded-For", "192.0.2.1"}, 403},
		"another machine":   {loopback, "", "GET", []string{"Peer", "192.0.2.1:5000"}, 403},
		"a public listener": {public, "", "GET", nil, 403},
		"an empty token":    {public, "", "GET", []string{"Authorization", "Bearer "}, 403},
		"no token given":    {loopback, "sesame", "GET", nil, 401},
		"a wrong token":     {public, "sesame", "GET", []string{"Authorization", "Bearer sesam"}, 401},
		"the token": {public, "sesame", "GET", []string{
			"Authorization", "Bearer sesame", "Host", "glossa.example",
		}, 200},
		"a pass":               {public, "sesame", "GET", cookie("sesame", time.Hour), 200},
		"an old pass":          {public, "sesame", "GET", cookie("sesame", -time.Hour), 401},
		"another token's pass": {public, "sesame", "GET", cookie("barley", time.Hour), 401},
		"another site's link": {loopback, "", "GET", []string{
			"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document",
		}, 200},
		"another site's frame": {loopback, "", "GET", []string{
			"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe",
		}, 403},
		"another port's form": {loopback, "", "POST", []string{
			"Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "document",
		}, 403},
		"a foreign post with pass": {public, "sesame", "POST",
			append(cookie("sesame", time.Hour), "Origin", "http://localhost:3000"), 403},
	} {
		w := call(consoleOn(test.listen, test.token), test.method, "/overview", "", test.header...)
		if w.Code != test.want ||
			!strings.Contains(w.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s: got %d with %v, want %d", name, w.Code, w.Header(), test.want)
		}
	}
}

func TestSigningInGivesAPassAndStaysOnTheConsole(t *testing.T) {
	console := consoleOn(":8741", "sesame")
	if w := call(console, "POST", signInPath, "token=barley"); w.Code != 401 || w.Header().Get("Set-Cookie") != "" {
		t.Errorf("a wrong token got %d with %v", w.Code, w.Header())
	}
	if w := call(console, "POST", signInPath+"?token=sesame", ""); w.Code != 401 {
		t.Errorf("a token in the address got %d", w.Code)
	}
	for next, want := range map[string]string{
		"/decisions?id=1": "/decisions?id=1", "//example.com": "/", `/overview/../\example.com`: "/",
	} {
		header := call(console, "POST", signInPath, "token=sesame&next="+url.QueryEscape(next)).Header()
		cookie, err := http.ParseSetCookie(header.Get("Set-Cookie"))
		if err != nil || header.Get("Refresh") != "0; url="+want || !cookie.HttpOnly ||
			cookie.SameSite != http.SameSiteStrictMode || strings.Contains(cookie.Value, "sesame") {
			t.Errorf("%s: got %v", next, header)
		}
	}
}

func TestSigningOutDropsThePass(t *testing.T) {
	console := consoleOn(":8741", "sesame")
	pass := cookieName + "=" + token("sesame").session(time.Now().Add(time.Hour).Unix())
	body := call(console, "GET", "/overview", "", "Cookie", pass).Body.String()
	if !strings.Contains(body, `action="/sign-out"`) {
		t.Error("a signed-in page has no way out")
	}
	w := call(console, "POST", signOutPath, "", "Cookie", pass)
	cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	if err != nil || w.Code != 303 || cookie.Value != "" || cookie.MaxAge >= 0 {
		t.Errorf("got %d with %v", w.Code, w.Header())
	}
}
