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
	// signInLasts for a working day.
	signInLasts = 12 * time.Hour
)

type signInForm struct {
	// Next is the page that was asked for.
	Next  string
	Wrong bool
}

func (c *Console) askForToken(w http.ResponseWriter, r *http.Request, form signInForm) {
	w.Header().Set("WWW-Authenticate", `Bearer realm="Glossa"`)
	if forProgram(r) {
		c.fail(w, r, http.StatusUnauthorized, "Sign in to the console again, or send its token as Authorization: Bearer.")
		return
	}
	c.render(w, r, view{page.Document{Title: "Sign in"}, http.StatusUnauthorized, "sign-in.html", form})
}

// admit serves those who hold the token. A pass counts as a guess like any other, since one can be made from a guessed token.
func (c *Console) admit(w http.ResponseWriter, r *http.Request, t token, next http.Handler) {
	form := signInForm{Next: r.URL.RequestURI()}
	pass, _ := passIn(r)
	if _, hasBearer := bearer(r); !hasBearer && pass == "" {
		c.askForToken(w, r, form)
	} else if c.passes(w, r, form, func() bool { return t.heldBy(r, time.Now()) }) {
		next.ServeHTTP(w, r)
	}
}

func (c *Console) signIn(w http.ResponseWriter, r *http.Request, t token) {
	form, given := signInForm{Next: ownPath(r.PostFormValue("next")), Wrong: true}, r.PostFormValue("token")
	if c.passes(w, r, form, func() bool { return t.is(given) }) {
		setPass(w, r, t.pass(time.Now().Add(signInLasts).Unix()), signInLasts)
		// Not a redirect: Chromium keeps the page that one leads to in its back/forward cache, even after signing out.
		w.Header().Set("Refresh", "0; url="+form.Next)
		c.render(w, r, view{Document: page.Document{Title: "Signed in"}, template: "signed-in.html", data: form.Next})
	}
}

// passes reports whether a guess is allowed and right. If not, it has answered the request.
func (c *Console) passes(w http.ResponseWriter, r *http.Request, form signInForm, right func() bool) bool {
	ok, wait := c.guesses.try(r.RemoteAddr, time.Now(), right)
	switch pass, _ := passIn(r); {
	case wait > 0:
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
		c.fail(w, r, http.StatusTooManyRequests, "Too many wrong tokens came from this address. Try again in a minute.")
	case !ok && pass != "":
		dropPass(w, r) // or an old token's pass would count against its browser at every page
		fallthrough
	case !ok:
		c.askForToken(w, r, form)
	}
	return ok
}

func signOut(w http.ResponseWriter, r *http.Request) {
	dropPass(w, r)
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func dropPass(w http.ResponseWriter, r *http.Request) { setPass(w, r, "", -time.Second) }

func setPass(w http.ResponseWriter, r *http.Request, pass string, lasts time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: pass, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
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
