package proxy

import (
	"fmt"
	"html"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/internal/admin"
)

const markup = `<img src=x onerror="alert(1)">`

func (r *rig) page(path string, header ...string) *answer {
	r.Helper()
	return r.open(http.MethodGet, r.adminURL+path, "", header...).all()
}

// try starts one side of the playground.
func (r *rig) try(set, key, text string) *answer {
	r.Helper()
	return r.open(http.MethodPost, r.adminURL+"/api/playground",
		fmt.Sprintf(`{"set":%q,"key":%q,"model":"m","messages":[{"role":"user","content":%s}]}`, set, key, wire.Quote(text)))
}

// part joins one field of all the playground's updates for a part of the page.
func (a *answer) part(name, field string) (joined string) {
	for _, value := range gjson.Get(a.body, `..#(part=="`+name+`")#.`+field).Array() {
		joined += value.Str
	}
	return joined
}

func startExperiment(t *testing.T, replies ...up.Reply) *rig {
	return start(t, fmt.Sprintf("store: {path: %q}\n", filepath.Join(t.TempDir(), "glossa.db"))+
		"experiments: [{id: trial, arms: [{name: control, weight: 1, policy: observe}, {name: guarded, weight: 1, policy: default}]}]", replies...)
}

func TestTheOverviewAndDecisionsNeedNoStore(t *testing.T) {
	r := start(t, "", up.Say(english), up.Say(german), up.Say(english))
	named := strings.Replace(chat(question, false), `"m"`, string(wire.Quote(markup)), 1)
	id := r.ask(named).header.Get("X-Glossa-Id")
	r.ask(named, PolicyHeader, "observe")
	r.record()
	r.record()
	for path, want := range map[string][]string{
		"/": {"100.0%", "50.0%", "German",
			"1 of 1 answer reached users", "corrected 1 of 1", "&lt;img"},
		"/overview?set=default": {"0 delivered answers"},
		"/decisions":            {id, "corrected", "wrong language", "&lt;img"},
		"/decisions?id=" + id:   {"started in English", "was dropped", "guard:", "&lt;img"},
		"/decisions?id=<img>":   {"set store.path", "&lt;img"},
		"/experiments":          {"no experiment yet"},
		"/playground":           {"&lt;img"},
	} {
		body := r.page(path).body
		for _, text := range want {
			contains(t, path, body, text)
		}
		lacks(t, path, body, "<img")
		lacks(t, path, body, "Himmel")
	}
}

func TestAnExperimentIsShownAndExported(t *testing.T) {
	r := startExperiment(t, up.Say(german))
	contains(t, "the empty page", r.page("/experiments/trial").body, "No request has come yet")
	id := r.ask(chat(question, false)).header.Get("X-Glossa-Id")
	for i := range 120 { // enough to push the first out of memory
		r.ask(chat(question, false), UnitHeader, fmt.Sprint(i))
		r.record()
	}
	r.record()
	contains(t, "the list", r.page("/experiments").body, `href="/experiments/trial"`)
	contains(t, "the page", r.page("/experiments/trial").body, "Sample-ratio check")
	equal(t, "requests", gjson.Get(r.page("/api/experiments").body, "0.requests").Int(), 121)
	equal(t, "the JSON", gjson.Get(r.page("/api/experiments/trial/report.json").body, "experiment.id").Str, "trial")
	contains(t, "the CSV", r.page("/api/experiments/trial/report.csv").body, "guarded")
	equal(t, "an unknown one", r.page("/experiments/other").status, http.StatusNotFound)
	lacks(t, "recent decisions", r.page("/decisions").body, id)
	contains(t, "the stored record", r.page("/decisions?id="+id).body, `href="/experiments/trial"`)
}

func TestThePlaygroundShowsADroppedAttemptThatNoRecordHolds(t *testing.T) {
	r := startExperiment(t, up.Say(english+" "+markup), up.Say(german))
	got := r.try("default", "sk-operator", question).all()
	equal(t, "the answer", got.part("answer", "text"), german)
	contains(t, "the plan", got.part("plan", "html"), "<strong>German</strong> is expected")
	contains(t, "the outcome", got.part("outcome", "html"), "<del>"+english)
	lacks(t, "the outcome", got.part("outcome", "html"), "<img")
	equal(t, "the key", r.wantCalls(2)[0].Header.Get("Authorization"), "Bearer sk-operator")
	record := r.record()
	equal(t, "the experiment", record.Assignment.Experiment, "")
	equal(t, "the endpoint", record.Endpoint, admin.PlaygroundEndpoint)
	for _, secret := range []string{"sk-operator", "Himmel", "sky"} {
		lacks(t, "the record and the log", fmt.Sprint(record)+r.log.String(), secret)
	}
	contains(t, "the overview", r.page("/overview").body, "No request has come yet")
}

func TestThePlaygroundMarksWhatWasAddedToTheRequest(t *testing.T) {
	const asked = "Answer in German: why is the sky blue by day and red in the evening?"
	r := start(t, "", up.Say(german))
	plan := r.try("default", "", asked).all().part("plan", "html")
	added := strings.TrimSpace(strings.Replace(r.wantCalls(1)[0].LastUser(), asked, "", 1))
	contains(t, "the plan", plan, `<ins dir="auto">`+html.EscapeString(added)+"</ins>")
}

func TestNothingIsLearntFromThePlayground(t *testing.T) {
	r := start(t, "sets: {default: {guard: {retries: 1}}}", up.Say(english))
	for range 8 {
		r.try("default", "", question).all()
	}
	r.ask(chat(question, false))
	equal(t, "a client's first attempt", r.wantCalls(18)[16].LastUser(), question)
}

func TestThePlaygroundStreamsAndEndsItsCallWithTheBrowser(t *testing.T) {
	for _, set := range []string{"bypass", "observe"} {
		r := start(t, "", up.Steps(up.Role, up.Text(german), up.Hang))
		must(t, r.try(set, "", question).until(`"part":"answer"`).source.Close())
		equal(t, "the failure", r.record().Failure, "client_gone")
	}
}

func TestThePlaygroundNeedsAClientKeyWhereClientsDo(t *testing.T) {
	upstream := up.Start(t, up.Say(german))
	upstream.Models = up.Owned("someone")
	r := startWith(t, upstream, "", "GLOSSA_UPSTREAM="+upstream.URL,
		"GLOSSA_UPSTREAM_KEY=costly", "GLOSSA_CLIENT_KEY=shop")
	r.try("default", "", question).all().wantError(http.StatusUnauthorized, "unauthorized", "client keys")
	r.try("default", "wrong", question).all().wantError(http.StatusUnauthorized, "unauthorized", "client keys")
	r.wantCalls(0)
	equal(t, "the answer", r.try("default", "shop", question).all().part("answer", "text"), german)
}

func TestThePlaygroundExplainsFailures(t *testing.T) {
	r := start(t, "", up.JSON(http.StatusNotFound, `{"error":{"message":"no such model"}}`))
	equal(t, "the problem", r.try("default", "", question).all().part("problem", "text"), "Status 404: no such model")
	r.try("nonesuch", "", question).all().wantError(http.StatusBadRequest, "bad_request", "not a policy set")
	r.try("default", "a\nb", question).all().wantError(http.StatusBadRequest, "bad_request", "one line")
}

func TestATokenGuardsTheConsoleAndNotTheProbes(t *testing.T) {
	upstream := up.Start(t)
	upstream.Models = up.Owned("someone")
	for settings, variable := range map[string]string{
		"":                                    "GLOSSA_ADMIN_TOKEN=sesame",
		"admin: {token_env: GLOSSA_MY_TOKEN}": "GLOSSA_MY_TOKEN=sesame",
		fmt.Sprintf("admin: {token_file: %q}", tempFile(t, "token", "sesame\n")): "",
	} {
		r := startWith(t, upstream, settings, "GLOSSA_UPSTREAM="+upstream.URL, variable)
		equal(t, "without it", r.page("/overview").status, http.StatusUnauthorized)
		equal(t, "with it", r.page("/overview", "Authorization", "Bearer sesame").status, http.StatusOK)
		for _, path := range []string{"/metrics", "/healthz", "/readyz"} {
			equal(t, path, r.page(path, "Host", "pod.example").status, http.StatusOK)
		}
		lacks(t, "the log", r.log.String(), "sesame")
	}
}
