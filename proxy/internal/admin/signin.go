package admin

import (
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"glossa/internal/page"
)

const (
	signInPath  = "/sign-in"
	signOutPath = "/sign-out"
	// sessionLifetime covers a working day.
	sessionLifetime = 12 * time.Hour
)

type signInForm struct {
	// Next is the page that was asked for.
	Next  string
	Wrong bool
}

func (c *Console) askForToken(w http.ResponseWriter, r *http.Request, form signInForm) {
	w.Header().Set("WWW-Authenticate", `Bearer realm="Glossa"`)
	if forProgram(r) {
		c.fail(w, r, http.StatusUnauthorized,
			"Sign in to the console again, or send its token as Authorization: Bearer.")
		return
	}
	c.render(w, r, view{page.Document{Title: "Sign in"}, http.StatusUnauthorized, "sign-in.html", form})
}

// admit serves those who hold the token.
// A session counts as a guess like any other, since one can be made from a guessed token.
func (c *Console) admit(w http.ResponseWriter, r *http.Request, t token, next http.Handler) {
	form := signInForm{Next: r.URL.RequestURI()}
	session, _ := sessionOf(r)
	if _, hasBearer := bearer(r); !hasBearer && session == "" {
		c.askForToken(w, r, form)
	} else if c.authenticate(w, r, form, func() bool { return t.heldBy(r, time.Now()) }) {
		next.ServeHTTP(w, r)
	}
}

func (c *Console) signIn(w http.ResponseWriter, r *http.Request, t token) {
	form := signInForm{Next: ownPath(r.PostFormValue("next")), Wrong: true}
	given := r.PostFormValue("token")
	if c.authenticate(w, r, form, func() bool { return t.is(given) }) {
		setSession(w, r, t.session(time.Now().Add(sessionLifetime).Unix()), sessionLifetime)
		// Not a redirect: Chromium keeps the page that one leads to in its back/forward cache, even after signing out.
		w.Header().Set("Refresh", "0; url="+form.Next)
		c.render(w, r, view{Document: page.Document{Title: "Signed in"}, template: "signed-in.html", data: form.Next})
	}
}

// authenticate reports whether the client may try a token, and has the right one. If not, it has answered the request.
func (c *Console) authenticate(w http.ResponseWriter, r *http.Request, form signInForm, right func() bool) bool {
	ok, wait := c.limiter.try(r.RemoteAddr, time.Now(), right)
	session, _ := sessionOf(r)
	switch {
	case wait > 0:
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
		c.fail(w, r, http.StatusTooManyRequests, "Too many wrong tokens came from this address. Try again in a minute.")
	case !ok && session != "":
		dropSession(w, r) // or an old token's session would count against its browser at every page
		fallthrough
	case !ok:
		c.askForToken(w, r, form)
	}
	return ok
}

func signOut(w http.ResponseWriter, r *http.Request) {
	dropSession(w, r)
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func dropSession(w http.ResponseWriter, r *http.Request) { setSession(w, r, "", -time.Second) }

func setSession(w http.ResponseWriter, r *http.Request, session string, lasts time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: session, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	})
}

// ownPath returns address if it is one of the console's pages, and else the root. It never leads to another site.
func ownPath(address string) string {
	for _, link := range navigation("") {
		if strings.HasPrefix(address, link.URL) && !strings.Contains(address, `\`) {
			return address
		}
	}
	return "/"
}
