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

// heldBy reports whether the request shows the token, or a pass that has not run out.
func (t token) heldBy(r *http.Request, now time.Time) bool {
	if given, ok := bearer(r); ok && t.is(given) {
		return true
	}
	pass, until := passIn(r)
	return now.Unix() < until && t.same(pass, t.pass(until))
}

func bearer(r *http.Request) (given string, ok bool) {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return given, strings.EqualFold(scheme, "Bearer")
}

// passIn returns the request's pass, if it has one, and the time that it claims.
func passIn(r *http.Request) (pass string, until int64) {
	if cookie, err := r.Cookie(cookieName); err == nil {
		pass = cookie.Value
	}
	text, _, _ := strings.Cut(pass, ".")
	until, _ = strconv.ParseInt(text, 10, 64)
	return pass, until
}
