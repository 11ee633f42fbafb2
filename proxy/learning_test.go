package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

// obedient answers in German only when it is reminded to.
func obedient(w http.ResponseWriter, call up.Call) {
	up.Say(map[bool]string{true: german, false: english}[strings.Contains(call.LastUser(), "Deutsch")])(w, call)
}

func (r *rig) attempts(body string, header ...string) string {
	r.Helper()
	return r.ask(body, header...).header.Get("X-Glossa-Attempts")
}

func TestAModelThatKeepsFailingIsRemindedFromTheStartInThatSetAlone(t *testing.T) {
	r := start(t, "sets: {other: {reminder: true, guard: true}}", obedient)
	var attempts string
	for range 6 {
		attempts += r.attempts(chat(question, false), LanguageHeader, "de")
	}
	equal(t, "attempts", attempts, "222211")
	equal(t, "attempts in another set",
		r.attempts(chat(question, false), LanguageHeader, "de", PolicyHeader, "other"), "2")
	equal(t, "attempts of another model",
		r.attempts(strings.Replace(chat(question, false), `"m"`, `"n"`, 1), LanguageHeader, "de"), "2")
}

func TestRetriesThatKeepFailingAreThrottled(t *testing.T) {
	for settings, want := range map[string]string{"": "1", "learn: false": "3"} {
		r := start(t, settings, up.Say(english))
		var last string
		for range 12 {
			last = r.attempts(chat(question, false))
		}
		equal(t, "attempts under "+settings, last, want)
		equal(t, "attempts in another language", r.attempts(chat(question, false), LanguageHeader, "fr"), "3")
	}
}

func TestNothingIsRetriedWhileTheUpstreamIsOverloaded(t *testing.T) {
	r := start(t, "", up.Say(english), up.JSON(http.StatusTooManyRequests, "{}", "Retry-After", "60"), up.Say(english))
	equal(t, "attempts", r.attempts(chat(question, false))+r.attempts(chat(question, false)), "21")
	equal(t, "why", r.record().Withheld, "overloaded")
}

func TestAServersKindIsAskedForUntilItAnswers(t *testing.T) {
	upstream := up.Start(t, func(w http.ResponseWriter, call up.Call) {
		up.Say(map[bool]string{true: german, false: english}[call.Get("regex").Exists()])(w, call)
	})
	upstream.Models = func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer good" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		up.Owned("sglang")(w, r)
	}
	r := startWith(t, upstream, fmt.Sprintf("upstreams: [{url: %q}]\nlearn: false", upstream.URL+"/v1/"))
	r.ask(chat(question, false)).wantText(english)
	eventually(t, "the server's constraint to be used", func() bool {
		return r.ask(chat(question, false), "Authorization", "Bearer good").joined("@.content") == german
	})
}

func TestATemplateThatFailsInTwoLanguagesEarnsAReminderInAThird(t *testing.T) {
	const system = "You are the assistant of the Acme observatory. Use the notes to help each visitor, and keep to the point."
	body := func(text string) string {
		return fmt.Sprintf(`{"messages":[{"role":"system","content":%q},{"role":"user","content":%q}]}`, system, text)
	}
	questions := []string{"Почему %s светит по ночам?", "¿Por qué brilla tanto %s por la noche?"}
	stars := strings.Fields("Sirius Vega Rigel Altair Deneb Spica Castor Pollux Antares Capella Mira Algol")
	for languages, want := range map[int]bool{1: false, 2: true} {
		r := start(t, "", obedient)
		for i, star := range stars {
			r.ask(body(fmt.Sprintf(questions[i%languages], star)))
		}
		edited := func(text string) bool {
			before := len(r.upstream.Calls())
			r.ask(body(text))
			return r.upstream.Calls()[before].LastUser() != text
		}
		equal(t, fmt.Sprintf("a German is reminded after failures in %d languages", languages), edited(question), want)
		equal(t, "an English user is reminded", edited("Why does the moon look so large tonight?"), false)
	}
}
