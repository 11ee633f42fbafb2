package proxy

import (
	"fmt"
	"net/http"
	"testing"

	up "glossa/internal/testupstream"
)

func TestTheFallbackOnAnotherHostGetsItsOwnKeyAndNothingOfTheClients(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		primary := up.Start(t, up.Say(english))
		other := up.Start(t, up.Say(german))
		r := startWith(t, primary, fmt.Sprintf(`
upstreams: [{url: %q, kind: generic}, {name: big, url: %q, kind: openai, key_env: BIG}]
fallback: {upstream: big, model: larger}`, primary.URL, other.URL), "BIG=fallback-key")
		r.open(http.MethodPost, r.url+chatPath+"?key=client-key", chat(question, stream),
			"Authorization", "Bearer client-key", "Cookie", "client-key").all().wantText(german)
		r.wantCalls(2)
		call := other.Calls()[0]
		equal(t, "model", call.Get("model").String(), "larger")
		equal(t, "key", call.Header.Get("Authorization"), "Bearer fallback-key")
		lacks(t, "the fallback's call", fmt.Sprint(call.Header, call.URL), "client-key")
	})
}

func TestAFallbackModelOnTheSameServerGetsTheClientsKey(t *testing.T) {
	r := start(t, "fallback: {model: larger}", up.Say(english), up.Say(english), up.Say(german))
	r.ask(chat(question, false), "Authorization", "Bearer client-key").wantText(german)
	call := r.wantCalls(3)[2]
	equal(t, "model and key", call.Get("model").String()+" "+call.Header.Get("Authorization"),
		"larger Bearer client-key")
}

func TestTheTranslatorGetsProseAndLeavesCodeAlone(t *testing.T) {
	const code = "\n\n```python\nprint('the sky is blue')\n```\n"
	bothWays(t, func(t *testing.T, stream bool) {
		translator := up.Start(t, up.JSON(http.StatusOK, `{"translatedText":["`+german+`"]}`))
		r := start(t, fmt.Sprintf("translator: {url: %q}", translator.URL), up.Say("<think>Hm.</think>- "+english+code))
		r.ask(chat(question, stream), "Authorization", "Bearer client-key").
			wantText("<think>Hm.</think>- " + german + code)
		r.wantCalls(2)
		call := translator.Calls()[0]
		equal(t, "call", call.URL.Path+" "+call.Raw,
			`/translate {"q":["`+english+`"],"source":"en","target":"de","format":"text"}`)
		equal(t, "key", call.Header.Get("Authorization"), "")
		equal(t, "verdict", r.record().Delivered, "ok")
	})
}

func TestAFailedTranslationLeavesTheFirstAnswer(t *testing.T) {
	for _, failure := range []up.Reply{up.Die, up.JSON(http.StatusBadRequest, `{"error":"no"}`),
		up.JSON(http.StatusOK, `{"translatedText":[]}`), up.JSON(http.StatusOK, `{"translatedText":["`+french+`"]}`)} {
		bothWays(t, func(t *testing.T, stream bool) {
			r := start(t, fmt.Sprintf("translator: {url: %q}", up.Start(t, failure).URL), up.Say(english))
			r.ask(chat(question, stream)).wantText(english)
		})
	}
}

func TestAFallbackModelInThePoolGetsTheClientsKeyOnlyOnTheSameServer(t *testing.T) {
	for second, want := range map[string]string{"": "30", "models: [larger]": "21"} {
		servers := []*up.Server{
			up.Start(t, up.Say(english), up.Say(english), up.Say(german)), up.Start(t, up.Say(german)),
		}
		servers[0].Models, servers[1].Models = up.Owned("someone"), up.Owned("someone")
		r := startWith(t, servers[0], fmt.Sprintf("upstreams: [{url: %q}, {url: %q, %s}]\nfallback: {model: larger}", servers[0].URL, servers[1].URL, second))
		r.open(http.MethodGet, r.url+"/v1/models", "").all()
		r.ask(chat(question, true), "Authorization", "Bearer client-key").wantText(german)
		equal(t, "calls", callCounts(servers), want)
		for _, call := range servers[1].Calls() {
			equal(t, "key on the other host", call.Header.Get("Authorization"), "")
		}
	}
}
