package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	up "glossa/internal/testupstream"
)

// startPool runs a proxy before the servers. Each has its own more settings, as YAML members.
func startPool(t *testing.T, servers []*up.Server, more ...string) *rig {
	settings := "health: {interval: 10ms}\nupstreams:\n"
	for i, server := range servers {
		if server.Models == nil {
			server.Models = up.Owned("someone")
		}
		settings += fmt.Sprintf("  - {url: %q, %s}\n", server.URL, append(more, "", "", "")[i])
	}
	return startWith(t, servers[0], settings)
}

func callCounts(servers []*up.Server) (counts string) {
	for _, server := range servers {
		counts += fmt.Sprint(len(server.Calls()))
	}
	return counts
}

func TestRequestsGoByModelLanguageAndTask(t *testing.T) {
	servers := []*up.Server{up.Start(t, up.Say("OK")), up.Start(t, up.Say("OK")), up.Start(t, up.Say("OK"))}
	r := startPool(t, servers, `models: [m, "embed-*"]`,
		"languages: [th], model: thai-model", "models: [big], tasks: [summarize]")
	r.ask(chat(question, false))
	r.post("/v1/embeddings", `{"model":"embed-1"}`)
	equal(t, "calls", callCounts(servers), "200")
	r.ask(chat("ทำไมท้องฟ้าถึงเป็นสีฟ้าในตอนกลางวัน", false))
	equal(t, "model for Thai", servers[1].Await(t, 1).Get("model").Str, "thai-model")
	big := strings.Replace(chat(question, false), `"m"`, `"big"`, 1)
	r.ask(big, TaskHeader, "summarize")
	equal(t, "calls", callCounts(servers), "211")
	r.ask(big).wantError(http.StatusNotFound, "model_not_found", "no upstream")
}

func TestServersThatListAModelGetItAndTheListsAreMerged(t *testing.T) {
	servers := []*up.Server{up.Start(t, up.Say(german)), up.Start(t, up.Say(german))}
	servers[0].Models = func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"data":[{"id":"a","n":9007199254740993},{"id":"b"}]}`)
	}
	servers[1].Models = func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"data":[{"id":"b"},{"id":"m"}]}`)
	}
	r := startPool(t, servers)
	equal(t, "models", r.open(http.MethodGet, r.url+"/v1/models", "").all().body, `{"data":[{"id":"a","n":9007199254740993},{"id":"b"},{"id":"m"}],"object":"list"}`)
	for range 3 {
		r.ask(chat(question, false))
	}
	equal(t, "calls", callCounts(servers), "03")
}

func TestNewConversationsGoWhereFewestAreOpen(t *testing.T) {
	servers := []*up.Server{
		up.Start(t, up.Steps(up.Role, up.Text(german), up.Hang)),
		up.Start(t, up.Say(german)), up.Start(t, up.Say(german)),
	}
	r := startPool(t, servers)
	r.open(http.MethodGet, r.url+"/v1/models", "").all()
	for len(servers[0].Calls()) == 0 {
		r.begin(chat(question, true)).until("Himmel")
	}
	for range 6 {
		r.ask(chat(question, false))
	}
	equal(t, "calls to the busy server", len(servers[0].Calls()), 1)
	if len(servers[1].Calls()) == 0 || len(servers[2].Calls()) == 0 {
		t.Errorf("an idle server got nothing: %s", callCounts(servers))
	}
}

func TestAConversationAndItsRetriesStayOnOneServer(t *testing.T) {
	servers := []*up.Server{up.Start(t, obedient), up.Start(t, obedient)}
	r := startPool(t, servers)
	turn := `{"role":"user","content":"` + question + `"}`
	for i := range 3 {
		r.ask(`{"messages":[` + strings.Repeat(turn+`,{"role":"assistant","content":"Darum."},`, i) + turn + `]}`).
			wantText(german)
	}
	if counts := callCounts(servers); counts != "60" && counts != "06" {
		t.Errorf("calls: %s", counts)
	}
}

func TestAStoredResponseIsFollowedUpWhereItIs(t *testing.T) {
	servers := []*up.Server{up.Start(t, up.Answer(german)), up.Start(t, up.Answer(german))}
	r := startPool(t, servers, "", "")
	r.open(http.MethodGet, r.url+"/v1/models", "").all() // or whichever server lists the model first is preferred
	r.ask(chat(question, false))                         // so that the response goes to the second server
	r.post("/v1/responses", `{"input":"`+question+`"}`)
	r.post("/v1/responses", `{"previous_response_id":"id-1","input":"Und nachts?"}`)
	r.open(http.MethodGet, r.url+"/v1/responses/id-1", "").all()
	equal(t, "calls", callCounts(servers), "13")
}

func TestAStoredResponseIsFoundWhileItsStreamIsOpen(t *testing.T) {
	servers := []*up.Server{up.Start(t, up.Answer(german)), up.Start(t, func(w http.ResponseWriter, call up.Call) {
		up.Answer(german)(w, call)
		if call.Get("stream").Bool() {
			up.Hang(w, call)
		}
	})}
	r := startPool(t, servers)
	r.open(http.MethodGet, r.url+"/v1/models", "").all() // or whichever server lists the model first is preferred
	r.ask(chat(question, false))                         // so that the response goes to the second server
	r.open(http.MethodPost, r.url+"/v1/responses", `{"stream":true,"input":"`+question+`"}`).until("response.completed")
	r.open(http.MethodGet, r.url+"/v1/responses/id-1", "").all()
	equal(t, "calls", callCounts(servers), "12")
}

func TestAFailingServerIsPassedOverBeforeTheClientSeesAnything(t *testing.T) {
	for name, c := range map[string]struct {
		stream  bool
		failure up.Reply
	}{
		"dies":            {false, up.Die},
		"loading":         {true, up.JSON(http.StatusServiceUnavailable, "{}")},
		"full":            {false, up.JSON(http.StatusTooManyRequests, "{}")},
		"breaks off":      {false, up.Steps(up.JSON(http.StatusOK, "{", "Content-Length", "9"), up.Raw(""), up.Die)},
		"dies while held": {true, up.Steps(up.Role, up.Text("D"), up.Die)},
	} {
		t.Run(name, func(t *testing.T) {
			servers := []*up.Server{up.Start(t, c.failure), up.Start(t, up.Say(german))}
			r := startPool(t, servers, "languages: [de]") // which makes the failing one the first choice
			r.ask(chat(question, c.stream)).wantText(german)
			equal(t, "calls", callCounts(servers), "11")
			equal(t, "first verdict", r.record().First, "ok")
		})
	}
}

func TestARequestThatMayHaveRunAToolIsNotSentTwice(t *testing.T) {
	servers := []*up.Server{up.Start(t, up.Die), up.Start(t, up.Say(german))}
	r := startPool(t, servers, "languages: [de]")
	equal(t, "status", r.ask(chat(question, false, `"web_search_options":{}`)).status, http.StatusBadGateway)
}

func TestAServerIsEjectedAndRestored(t *testing.T) {
	var down atomic.Bool
	servers := []*up.Server{up.Start(t, up.Say(german)), up.Start(t, up.Say(german))}
	servers[0].Models = func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		up.Owned("someone")(w, r)
	}
	r := startPool(t, servers, "name: first, languages: [de]")
	for i, want := range []string{"01", "11"} {
		down.Store(i == 0)
		eventually(t, "the check", func() bool {
			return strings.Contains(r.metrics(),
				fmt.Sprintf(`glossa_upstream_healthy{kind="generic",upstream="first"} %d`, i))
		})
		r.ask(chat(question, false))
		equal(t, "calls", callCounts(servers), want)
	}
	servers[0].Close()
	r.post("/v1/embeddings", "{}").wantText(german)
}

func TestRequestsOverTheCapGetAQuick429(t *testing.T) {
	r := start(t, "limits: {requests: 1}", up.Steps(up.Role, up.Text(german), up.Hang), up.Say(german))
	open := r.begin(chat(question, true))
	r.ask(chat(question, false)).
		wantHeader("Retry-After", "1").wantError(http.StatusTooManyRequests, "too_many_requests", "limits.requests")
	open.source.Close()
	eventually(t, "room", func() bool { return r.ask(chat(question, false)).status == http.StatusOK })
}

func TestAHealthCheckIsNotAnOpenCall(t *testing.T) {
	checking := make(chan struct{})
	servers := []*up.Server{up.Start(t, up.Say(german)), up.Start(t, up.Say(german))}
	servers[0].Models = func(_ http.ResponseWriter, r *http.Request) {
		select {
		case checking <- struct{}{}:
		case <-r.Context().Done():
		}
		<-r.Context().Done()
	}
	r := startPool(t, servers, "name: first")
	within(t, checking, "a check")
	contains(t, "metrics", r.metrics(), `glossa_upstream_open_calls{upstream="first"} 0`)
}

func TestAServersRefusalIsNotLostToAnotherThatCannotAnswer(t *testing.T) {
	const refusal = `{"error":{"message":"slow down"}}`
	for name, other := range map[string]up.Reply{
		"dead": up.Die, "without the model": up.JSON(http.StatusNotFound, "{}"),
	} {
		for _, set := range []string{"default", "bypass"} {
			t.Run(name+"/"+set, func(t *testing.T) {
				servers := []*up.Server{
					up.Start(t, up.JSON(http.StatusTooManyRequests, refusal, "Retry-After", "7")), up.Start(t, other),
				}
				servers[1].Models = func(http.ResponseWriter, *http.Request) {}
				a := startPool(t, servers).ask(chat(question, false), PolicyHeader, set).wantHeader("Retry-After", "7")
				equal(t, "response", fmt.Sprint(a.status, a.body), "429"+refusal)
			})
		}
	}
}

func TestARequestDoesNotGoToAServerThatListsOnlyOtherModels(t *testing.T) {
	servers := []*up.Server{
		up.Start(t, up.JSON(http.StatusServiceUnavailable, "{}"), up.Say(german)), up.Start(t, up.Say(french)),
	}
	servers[1].Models = func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"data":[{"id":"another"}]}`) }
	r := startPool(t, servers)
	r.open(http.MethodGet, r.url+"/v1/models", "").all()
	equal(t, "status", r.ask(chat(question, false)).status, http.StatusServiceUnavailable)
	r.ask(chat(question, false)).wantText(german)
	equal(t, "calls", callCounts(servers), "20")
}

func TestAnErrorEventAtTheStartOfAStreamFailsOverLikeAStatus(t *testing.T) {
	failure := func(members string) up.Reply {
		return up.Steps(up.Role, up.Event(`{"error":{"message":"the first failed",`+members+`}}`), up.Done)
	}
	for name, c := range map[string]struct {
		first, second       up.Reply
		field, calls, error string
	}{
		"the server's failure": {failure(`"code":500`), up.Say(german), `"n":1`, "11", ""},
		"with no end after it": {up.Steps(up.Event(`{"error":{"type":"overloaded_error"}}`), up.Hang),
			up.Say(german), `"n":1`, "11", ""},
		"the request's fault": {failure(`"code":400`), up.Say(german), `"n":1`, "10", "the first failed"},
		"a tool may have run": {failure(`"code":500`), up.Say(german),
			`"web_search_options":{}`, "10", "the first failed"},
		"the next server is down": {failure(`"code":500`), up.Die, `"n":1`, "11", "the first failed"},
	} {
		t.Run(name, func(t *testing.T) {
			servers := []*up.Server{up.Start(t, c.first), up.Start(t, c.second)}
			a := startPool(t, servers, "languages: [de]").ask(chat(question, true, c.field))
			equal(t, "error", a.joined("error.message"), c.error)
			if c.error == "" {
				a.wantText(german)
			} else {
				equal(t, "end markers", strings.Count(a.body, "[DONE]"), 1)
			}
			equal(t, "calls", callCounts(servers), c.calls)
		})
	}
}

func TestAQuestionAboutAnAnswerThatWasPassedOverHasTheClientsKey(t *testing.T) {
	var called atomic.Bool
	reply := func(w http.ResponseWriter, call up.Call) {
		if called.Swap(true) {
			up.JSON(http.StatusInternalServerError, "{}")(w, call)
			return
		}
		// The text is too short for a verdict before the stream fails, so the next server is tried first.
		up.Steps(up.Role, up.Text("The sky is blue"), up.Finish("stop"), up.Event(`{"error":{"code":500}}`))(w, call)
	}
	servers := []*up.Server{up.Start(t, reply), up.Start(t, reply)}
	r := startPool(t, servers, "kind: generic", "kind: generic")
	r.ask(chat(question, true), "Authorization", "Bearer clients-own")
	questions := append(servers[0].Questions(), servers[1].Questions()...)
	if len(questions) != 1 {
		t.Fatalf("got %d questions, want 1; other calls: %s", len(questions), callCounts(servers))
	}
	equal(t, "key", questions[0].Header.Get("Authorization"), "Bearer clients-own")
}
