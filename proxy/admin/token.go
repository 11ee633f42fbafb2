package admin

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"time"

	"glossa/internal/page"
)

const (
	signInPath = "/sign-in"
	cookieName = "glossa_console"
	// signInLasts for a working day.
	signInLasts = 12 * time.Hour
)

// A token is the console's secret. A browser holds only a pass, which is a time signed with it.
// So every replica accepts the pass, and a new token ends all passes.
type token string

func (t token) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(t))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// same compares signatures, so that the time taken tells nothing of the texts, nor of their lengths.
func (t token) same(a, b string) bool { return hmac.Equal([]byte(t.sign(a)), []byte(t.sign(b))) }

func (t token) is(given string) bool { return t.same(strings.TrimSpace(given), string(t)) }

func (t token) pass(until int64) string {
	text := strconv.FormatInt(until, 10)
	return text + "." + t.sign("console until "+text)
}

func (t token) heldBy(r *http.Request, now time.Time) bool {
	if scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") && t.is(given) {
		return true
	}
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return false
	}
	text, _, _ := strings.Cut(cookie.Value, ".")
	until, err := strconv.ParseInt(text, 10, 64)
	return err == nil && now.Unix() < until && t.same(cookie.Value, t.pass(until))
}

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

func (c *Console) signIn(w http.ResponseWriter, r *http.Request, t token) {
	next := ownPath(r.PostFormValue("next"))
	if !t.is(r.PostFormValue("token")) {
		c.askForToken(w, r, signInForm{Next: next, Wrong: true})
		return
	}
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: t.pass(time.Now().Add(signInLasts).Unix()), Path: "/", MaxAge: int(signInLasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	})
	http.Redirect(w, r, next, http.StatusSeeOther)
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
