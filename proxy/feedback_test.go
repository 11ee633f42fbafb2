package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
)

func (r *rig) rate(id, value string, header ...string) *answer {
	r.Helper()
	return r.post(feedbackPath, fmt.Sprintf(`{"id":%q,"metric":"helpful","value":%s}`, id, value), header...)
}

func TestFeedbackWorksStraightAfterTheAnswerByEitherId(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, exp1("bypass", "default", "primary: feedback.helpful"), obedient)
		for unit, value := range map[string]string{inControl: "false", inTreatment: "true"} {
			a := r.ask(chat(question, stream), UnitHeader, unit)
			id := a.header.Get("X-Glossa-Id")
			for _, by := range []string{a.values("id")[0], id, id} {
				equal(t, "the record rated by "+by, r.rate(by, value).joined("id"), id)
			}
		}
		report := r.report(0)
		equal(t, "means", means(report, "feedback.helpful"), "0.00% 100.00%")
		equal(t, "ratings", report.Primary().Arms[1].Observations, 1)
	})
}

func TestFeedbackTakesTheIdOfEveryAPI(t *testing.T) {
	eachAPI(t, func(t *testing.T, path string, request func(string) string) {
		if api, _ := wire.APIAt(path); api.IsOllama() {
			return // its answers have no id
		}
		r := start(t, "store: {path: glossa.db}", up.Answer(german))
		a := r.post(path, request(question))
		ids := append(append(a.values("id"), a.values("response.id")...), a.values("message.id")...)
		equal(t, "the rated record", r.rate(ids[0], "0.5").joined("id"), a.header.Get("X-Glossa-Id"))
	})
}

func TestFeedbackWaitsForAStreamThatHasOnlyJustEnded(t *testing.T) {
	r := start(t, "store: {path: glossa.db}", up.Steps(up.Say(german), up.Hang))
	a := r.begin(chat(question, true)).until("[DONE]")
	equal(t, "status", r.rate(a.header.Get("X-Glossa-Id"), "1").status, http.StatusOK)
}

func TestFeedbackIsRefusedWithItsReason(t *testing.T) {
	t.Parallel() // an unknown id is waited for
	r := start(t, "store: {path: glossa.db}",
		up.JSON(http.StatusOK, `{"id":"chatcmpl-7","choices":[{"message":{"content":"`+german+`"}}]}`))
	r.ask(chat(question, false))
	r.ask(chat(question, false))
	r.rate("chatcmpl-7", "1").wantError(http.StatusConflict, "ambiguous_id", "X-Glossa-Id")
	r.rate("chatcmpl-8", "1").wantError(http.StatusNotFound, "unknown_id", "no stored answer")
	r.open(http.MethodGet, r.url+feedbackPath, "").
		all().wantError(http.StatusMethodNotAllowed, "method_not_allowed", "POST")
	for body, cause := range map[string]string{
		`{"id":"a","metric":"helpful"`:                  "must be JSON",
		`{"id":7,"metric":"helpful","value":1}`:         "must be JSON",
		`{"id":"a","metric":"helpful","value":1e999}`:   "must be JSON",
		`{"id":"` + strings.Repeat("a", 1<<17) + `"}`:   "must be JSON",
		`{"metric":"helpful","value":1}`:                "id: ",
		`{"id":"a","metric":"private words","value":1}`: "metric: ",
		`{"id":"a","metric":"helpful"}`:                 "value: ",
		`{"id":"a","metric":"helpful","value":"1"}`:     "value: ",
		`{"id":"a","metric":"helpful","value":-1e300}`:  "value: ",
	} {
		r.post(feedbackPath, body).wantError(http.StatusBadRequest, "invalid_feedback", cause)
	}
	lacks(t, "the log", r.log.String(), "private words")
	r.wantCalls(2)
}

func TestFeedbackNeedsAClientKeyAndSaysHowToTurnItOn(t *testing.T) {
	upstream := up.Start(t, up.Say(german))
	r := startWith(t, upstream, "", "GLOSSA_UPSTREAM="+upstream.URL, "GLOSSA_CLIENT_KEY=sesame")
	r.rate("a", "1").wantError(http.StatusUnauthorized, "invalid_api_key", "client keys")
	r.rate("a", "1", "Authorization", "Bearer sesame").wantError(http.StatusNotFound, "feedback_off", "store.path")
}

func TestWaitingFeedbackCannotCrowdOutChat(t *testing.T) {
	t.Parallel() // an unknown id is waited for
	r := start(t, "store: {path: glossa.db}\nlimits: {requests: 6}", up.Say(german))
	statuses := make(chan int)
	for range 4 {
		go func() { statuses <- r.rate("unknown", "1").status }()
	}
	for range 3 {
		equal(t, "beyond the share", within(t, statuses, "a refusal"), http.StatusServiceUnavailable)
	}
	r.ask(chat(question, false)).wantText(german)
	equal(t, "within the share", within(t, statuses, "the last"), http.StatusNotFound)
}
