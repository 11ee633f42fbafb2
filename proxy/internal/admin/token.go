package admin

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const cookieName = "glossa_console"

// A token is the console's secret. A browser holds only a session cookie: an expiry time, signed with the token.
// So every replica accepts the session, and a new token ends all sessions.
type token string

func (t token) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(t))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// same compares signatures, so that the time taken tells nothing of the texts, nor of their lengths.
func (t token) same(a, b string) bool { return hmac.Equal([]byte(t.sign(a)), []byte(t.sign(b))) }

func (t token) is(given string) bool { return t.same(strings.TrimSpace(given), string(t)) }

func (t token) session(until int64) string {
	text := strconv.FormatInt(until, 10)
	return text + "." + t.sign("console until "+text)
}

// heldBy reports whether the request shows the token, or a session that has not run out.
func (t token) heldBy(r *http.Request, now time.Time) bool {
	if given, ok := bearer(r); ok && t.is(given) {
		return true
	}
	session, until := sessionOf(r)
	return now.Unix() < until && t.same(session, t.session(until))
}

func bearer(r *http.Request) (given string, ok bool) {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return given, strings.EqualFold(scheme, "Bearer")
}

// sessionOf returns the request's session, if it has one, and the time that it claims.
func sessionOf(r *http.Request) (session string, until int64) {
	if cookie, err := r.Cookie(cookieName); err == nil {
		session = cookie.Value
	}
	text, _, _ := strings.Cut(session, ".")
	until, _ = strconv.ParseInt(text, 10, 64)
	return session, until
}
