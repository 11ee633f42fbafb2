package proxy

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/proxy/config"
)

func TestWhatOneClientDoesCostsNoOtherItsGuard(t *testing.T) {
	for name, reply := range map[string]up.Reply{
		"is rate limited":     up.JSON(http.StatusTooManyRequests, "{}", "Retry-After", "60"),
		"cannot be mended":    up.Say(english),
		"draws a closing tag": up.Say("The closing tag is </think> and that is all there is to it."),
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "", func(w http.ResponseWriter, call up.Call) {
				map[string]up.Reply{"Bearer a": reply, "Bearer b": obedient}[call.Header.Get("Authorization")](w, call)
			})
			for range 12 {
				r.ask(chat(question, false), "Authorization", "Bearer a")
			}
			r.ask(chat(question, false), "Authorization", "Bearer b").wantText(german)
		})
	}
}

func TestGlossasKeyReachesNoClient(t *testing.T) {
	const key, secret = "sk-test/MADEUPSECRET+1", "MADEUPSECRET"
	failure := `{"error":{"message":"Invalid key ` + key + `"}}`
	half := strings.Index(failure, "UPSECRET")
	for name, reply := range map[string]up.Reply{
		"an error":         up.JSON(http.StatusUnauthorized, failure),
		"with status 200":  up.JSON(http.StatusOK, failure),
		"an event":         up.Event(failure),
		"in two pieces":    up.Steps(up.Raw("data: "+failure[:half]), up.Raw(failure[half:]+"\n\n")),
		"an escaped slash": up.JSON(http.StatusUnauthorized, strings.ReplaceAll(failure, "/", `\/`)),
		"an escaped plus":  up.JSON(http.StatusUnauthorized, strings.ReplaceAll(failure, "+", `\u002B`)),
		"in a URL":         up.JSON(http.StatusFound, "{}", "Link", "/login?key=sk-test%2FMADEUPSECRET%2B1"),
		"a header":         up.JSON(http.StatusUnauthorized, "{}", "WWW-Authenticate", `Bearer error="bad `+key+`"`),
	} {
		t.Run(name, func(t *testing.T) {
			upstream := up.Start(t, reply)
			r := startWith(t, upstream,
				fmt.Sprintf("upstreams: [{url: %q, kind: generic, key_env: K}]", upstream.URL), "K="+key)
			for _, set := range []string{"default", "bypass"} {
				a := r.ask(chat(question, true), PolicyHeader, set)
				lacks(t, "response under "+set, fmt.Sprint(a.header, a.body), secret)
				contains(t, "response under "+set, fmt.Sprint(a.header, a.body), "[redacted]")
			}
		})
	}
}

func TestAPlaceholderKeyIsNotTakenOutOfAnAnswer(t *testing.T) {
	upstream := up.Start(t, up.Say(german+" Starte dazu `ollama serve`."))
	r := startWith(t, upstream,
		fmt.Sprintf("upstreams: [{url: %q, kind: generic, key_env: K}]", upstream.URL), "K=ollama")
	bothWays(t, func(_ *testing.T, stream bool) {
		r.ask(chat(question, stream)).wantText(german + " Starte dazu `ollama serve`.")
	})
}

func TestAFileThatWasNotSavedWholeIsNotReloaded(t *testing.T) {
	upstream := up.Start(t, up.Say(german))
	const settings = "policy: observe\nclients:\n  - {name: a, key_env: K}\nheartbeat: 15s\nlanguage: pt-BR\n"
	r := newRig(t, upstream, fmt.Sprintf("upstreams: [{url: %q}]", upstream.URL), "K=made-up-client-key")
	r.sources.Upstream = upstream.URL
	r.serve()
	reload := func(text string) error {
		r.sources.File = tempFile(t, "glossa.yaml", text)
		return r.proxy.Reload(config.Load(r.sources))
	}
	must(t, reload(settings))
	for left, cause := range map[string]string{
		"": "no settings left", "# a comment\n": "no settings left", "policy: observe\n": "last client key",
		strings.TrimSuffix(settings, "-BR\n"): "middle of a line",
	} {
		contains(t, "error", fmt.Sprint(reload(left)), cause)
		equal(t, "status without a key", r.ask(chat(question, false)).status, http.StatusUnauthorized)
	}
	must(t, reload(strings.TrimSuffix(settings, "language: pt-BR\n")))
}

func TestAnHTTP10ClientGetsAStreamWithoutChunks(t *testing.T) {
	r := start(t, "", up.Say(english), up.Say(german))
	for _, set := range []string{"default", "bypass"} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
		must(t, err)
		body := chat(question, true)
		fmt.Fprintf(conn, "POST %s HTTP/1.0\r\nHost: localhost\r\n%s: %s\r\nContent-Length: %d\r\n\r\n%s", chatPath, PolicyHeader, set, len(body), body)
		raw, err := io.ReadAll(conn)
		must(t, err)
		conn.Close()
		lacks(t, "response", string(raw), "Transfer-Encoding")
		response, err := http.ReadResponse(bufio.NewReader(strings.NewReader(string(raw))), nil)
		must(t, err)
		a := &answer{t: t, status: response.StatusCode, header: response.Header, reader: bufio.NewReader(response.Body)}
		a.all().wantText(german)
		response.Body.Close()
	}
}
