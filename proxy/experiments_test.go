package proxy

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	up "glossa/internal/testupstream"
	"glossa/proxy/config"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
	"glossa/proxy/internal/store"
)

// Under the id exp1, these two units fall in the first and the second of two even arms.
const (
	inControl   = "user-1"
	inTreatment = "user-2"
)

// exp1 declares an experiment of two policy sets. more are further members, such as "share: 0.5".
func exp1(control, treatment string, more ...string) string {
	return fmt.Sprintf("experiments: [{id: exp1, arms: [{name: control, policy: %s}, {name: treatment, policy: %s}], %s}]\n", control, treatment, strings.Join(more, ", "))
}

func (r *rig) arm(body string, header ...string) string {
	r.Helper()
	return r.ask(body, header...).header.Get(ArmHeader)
}

// report waits for that many records first.
func (r *rig) report(records int) *experiment.Report {
	r.Helper()
	for range records {
		r.record()
	}
	must(r.T, r.proxy.Store().Flush(r.Context()))
	report, err := r.proxy.Store().Report(r.Context(), "exp1")
	must(r.T, err)
	return report
}

// means returns a metric's mean in each arm.
func means(report *experiment.Report, name string) string {
	metric := report.Metric(name)
	return metric.Format(metric.Arms[0].Mean) + " " + metric.Format(metric.Arms[1].Mean)
}

func (r *rig) rewrite(settings string) (*config.Config, error) {
	must(r.T, os.WriteFile(r.sources.File,
		fmt.Appendf(nil, "upstreams: [{url: %q, kind: generic}]\n%s", r.upstream.URL, settings), 0o600))
	return config.Load(r.sources)
}

func (r *rig) files() (names []string) {
	names, err := filepath.Glob(filepath.Join(filepath.Dir(r.sources.File), "glossa.db*"))
	must(r.T, err)
	return names
}

func TestTheControlIsJudgedLikeTheOtherArmAndLeftAlone(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, exp1("observe", "default"), obedient)
		r.ask(chat(question, stream), UnitHeader, inControl).
			wantText(english).wantHeader(ArmHeader, "control", PolicyHeader, "observe")
		r.ask(chat(question, stream), UnitHeader, inTreatment).
			wantText(german).wantHeader(ArmHeader, "treatment", PolicyHeader, "default")
		first := r.wantCalls(3)[0]
		equal(t, "the control's request", first.Raw+first.Header.Get(UnitHeader), chat(question, stream))
		report := r.report(2)
		equal(t, "first attempts", means(report, "wrong_language_first"), "100.00% 100.00%")
		equal(t, "delivered", means(report, "wrong_language"), "100.00% 0.00%")
		equal(t, "retries", means(report, "retries"), "0 1.00")
	})
}

func TestTheUnitsSourceIsRecorded(t *testing.T) {
	r := start(t, exp1("observe", "default"), up.Answer(german))
	ask := func(want record.UnitSource, arm, path, body string, header ...string) {
		t.Helper()
		got := r.post(path, body, header...).header.Get(ArmHeader)
		equal(t, "source", r.record().Assignment.Source, want)
		if arm != "either" {
			equal(t, "arm", got, arm)
		}
	}
	ask(record.FromHeader, "control", chatPath,
		chat(question, false, `"safety_identifier":"user-2"`), UnitHeader, inControl)
	ask(record.FromSafetyIdentifier, "treatment", chatPath,
		chat(question, false, `"user":"user-1","safety_identifier":"user\u002d2"`))
	ask(record.FromUser, "control", chatPath, chat(question, false, `"user":"user-1","safety_identifier":null`))
	ask(record.FromConversation, "either", chatPath, chat(question, false, `"user":""`))
	ask(record.FromUser, "treatment", "/v1/messages", chat(question, false, `"metadata":{"user_id":"user-2"}`))
	ask(record.FromUser, "treatment", "/v1/responses", `{"input":"Und dann?","previous_response_id":"r1","user":"user-2"}`)
	ask("", "", "/v1/responses", `{"input":"Und dann?","previous_response_id":"r1"}`)
}

func TestPinnedAndUntargetedRequestsStayOut(t *testing.T) {
	for _, policy := range []string{"english", "bypass"} {
		r := start(t, "policy: "+policy+"\n"+
			exp1("observe", "default", "target: {languages: [de], models: [m], tasks: [chat]}"), up.Answer(german))
		equal(t, "pinned", r.arm(chat(question, false), PolicyHeader, "default"), "")
		equal(t, "another task", r.arm(chat(question, false), TaskHeader, "summarize"), "")
		r.ask(chat(french, false)).wantHeader(ArmHeader, "", PolicyHeader, policy)
		r.post("/v1/completions", `{"model":"m","prompt":"`+question+`"}`).wantHeader(ArmHeader, "")
		equal(t, "targeted", r.arm(chat(question, false), UnitHeader, inControl), "control")
		equal(t, "units", r.report(5).Units(), 1)
	}
}

func TestABypassArmIsForwardedUnread(t *testing.T) {
	r := start(t, exp1("bypass", "default", "primary: total_time_ms"), obedient)
	r.ask(chat(question, true), UnitHeader, inControl).
		wantText(english).wantHeader(ArmHeader, "control", PolicyHeader, "bypass")
	report := r.report(1)
	equal(t, "known and unknown", means(report, "errors")+", "+means(report, "wrong_language"), "0.00% -, - -")
}

func TestFailedAndAbandonedRequestsStayInTheirArm(t *testing.T) {
	for _, control := range []string{"observe", "bypass"} {
		waiting := up.Steps(up.Role, up.Text(german+" Am"), up.Hang)
		r := start(t, exp1(control, "default", "primary: errors"),
			up.JSON(http.StatusInternalServerError, `{}`), up.Steps(up.Role, up.Text(german), up.Die), up.Hang, waiting)
		for range 2 {
			equal(t, "arm", r.arm(chat(question, true), UnitHeader, inControl), "control")
		}
		ctx, leave := context.WithCancel(t.Context())
		go func() { r.upstream.Await(t, 3); leave() }()
		response, err := r.client.Do(r.request(ctx, http.MethodPost,
			r.url+chatPath, chat(question, false), UnitHeader, inControl))
		if err == nil {
			response.Body.Close()
		}
		for _, unit := range []string{inControl, inTreatment} {
			must(t, r.begin(chat(question, true), UnitHeader, unit).until("Himmel").source.Close())
		}
		report := r.report(5)
		equal(t, "errors", means(report, "errors"), "50.00% 0.00%")
		equal(t, "abandoned, of those that did not fail", means(report, "abandoned"), "100.00% 100.00%")
	}
}

func TestTimeToFirstTokenIncludesHoldingAndRetries(t *testing.T) {
	const delay = 100 * time.Millisecond
	r := start(t, exp1("observe", "default"),
		up.Steps(up.Role, func(http.ResponseWriter, up.Call) { time.Sleep(delay) }, obedient))
	r.ask(chat(question, true), UnitHeader, inControl)
	r.ask(chat(question, true), UnitHeader, inTreatment)
	for calls, arm := range r.report(2).Metric("first_token_ms").Arms {
		if least := float64(calls+1) * float64(delay.Milliseconds()); *arm.Mean < least {
			t.Errorf("%s: %v ms, though the client waited at least %v", arm.Arm, *arm.Mean, least)
		}
	}
}

func TestAShutdownStoresEveryRecordAndNoTextOrUnit(t *testing.T) {
	r := start(t, "drain: 0s\n"+exp1("observe", "default"),
		up.Say(german), up.Steps(up.Role, up.Text(german+" Am"), up.Hang))
	id := r.ask(chat(question, false, `"user":"alice@example.com"`)).header.Get("X-Glossa-Id")
	r.begin(chat(question, true), UnitHeader, "alice@example.com").until("Himmel")
	r.stop()
	content := r.log.String()
	for _, name := range r.files() {
		bytes, err := os.ReadFile(name)
		must(t, err)
		content += string(bytes)
	}
	equal(t, "files", len(r.files()), 1)
	for _, private := range []string{"alice", "Himmel"} {
		equal(t, private+" is kept", strings.Contains(content, private), false)
	}
	reader, err := store.OpenReader(t.Context(), store.Location{Path: r.files()[0]})
	must(t, err)
	defer reader.Close()
	_, err = reader.Record(t.Context(), id)
	must(t, err)
	report, err := reader.Report(t.Context(), "exp1")
	must(t, err)
	equal(t, "requests", report.Arms[0].Requests+report.Arms[1].Requests, 2)
}

func TestAReloadMayAddAndEndExperimentsAndChangeNone(t *testing.T) {
	const mine = "sets: {mine: {guard: {retries: %d}}}\n"
	r := start(t, "", up.Say(german))
	equal(t, "arm before", r.arm(chat(question, false), UnitHeader, inControl), "")
	equal(t, "files before", len(r.files()), 0)
	for _, step := range []struct{ settings, refusal, arm string }{
		{fmt.Sprintf(mine, 1) + exp1("observe", "mine", "share: 0.5"), "", ""},
		{fmt.Sprintf(mine, 1) + exp1("observe", "mine"), "", "control"},
		{fmt.Sprintf(mine, 2) + exp1("observe", "mine"), "arms[1].set.guard.retries was 1 and is now 2", "control"},
		{"store: {path: other.db}", "store: changing it takes a restart", "control"},
		{"", "", ""},
		{exp1("observe", "default"), "arms[1].policy was mine and is now default", ""},
	} {
		err := r.proxy.Reload(r.rewrite(step.settings))
		if (err == nil) != (step.refusal == "") || !strings.Contains(fmt.Sprint(err), step.refusal) {
			t.Errorf("%s: got %v", step.settings, err)
		}
		equal(t, "arm after "+step.settings, r.arm(chat(question, false), UnitHeader, inControl), step.arm)
	}
	equal(t, "requests", r.report(7).Arms[0].Requests, 3)

	r.stop()
	cfg, err := config.Load(r.sources)
	must(t, err)
	_, err = New(cfg, slog.New(slog.DiscardHandler))
	contains(t, "at the next start", fmt.Sprint(err), "experiment exp1 has changed")
}

func TestChatGoesOnWithoutTheDatabase(t *testing.T) {
	obstacle := tempFile(t, "not-a-folder", "")
	r := start(t, fmt.Sprintf("store: {path: %q, buffer: 1}\n", filepath.Join(obstacle, "glossa.db"))+
		exp1("observe", "default"), up.Say(german))
	for range 3 {
		r.ask(chat(question, false), UnitHeader, inControl).wantText(german).wantHeader(ArmHeader, "control")
		r.record()
	}
	r.rate("id-1", "1").wantError(http.StatusServiceUnavailable, "store_unavailable", "send it again")
	_ = r.proxy.Store().Flush(t.Context()) // so that the writer has tried
	for _, line := range []string{
		"glossa_store_up 0", "glossa_store_records_buffered 1", "glossa_store_records_lost_total 2",
	} {
		contains(t, "metrics", r.metrics(), line)
	}
	must(t, os.Remove(obstacle))
	report := r.report(0)
	equal(t, "stored and lost", fmt.Sprint(report.Arms[0].Requests, report.Loss.Records), "1 2")
}

func TestTheExperimentsInTheDocsLoad(t *testing.T) {
	for _, block := range blocks(t, "rollout.md", "yaml") {
		_, err := config.Load(config.Sources{File: tempFile(t, "glossa.yaml", block)})
		must(t, err)
	}
}

func TestAnArmGainsNothingByAnOpinionThatLetsAnAnswerPass(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, "capture: flagged\n"+exp1("observe", "default"), up.Answer(english))
		r.upstream.Opinion = up.Disagree
		r.ask(chat(question, stream), UnitHeader, inControl)
		id := r.ask(chat(question, stream), UnitHeader, inTreatment).wantText(english).header.Get("X-Glossa-Id")
		report := r.report(2)
		equal(t, "wrong", means(report, "wrong_language")+" "+means(report, "wrong_language_first"),
			"100.00% 100.00% 100.00% 100.00%")
		stored, err := r.proxy.Store().Record(t.Context(), id)
		must(t, err)
		equal(t, "the stored record", fmt.Sprintf("%s %s %s", stored.Delivered, stored.Certainty, stored.Vote()),
			"undecided guess disagrees")
		for _, path := range []string{"/decisions", "/decisions?id=" + id, "/review?id=" + id} {
			contains(t, path, r.page(path).body, "stood by its answer")
		}
	})
}

func TestAnEmptyAnswerCountsAgainstItsArm(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, exp1("observe", "default"), up.Answer(" "))
		r.ask(chat(question, stream), UnitHeader, inControl)
		r.ask(chat(question, stream), UnitHeader, inTreatment)
		report := r.report(2)
		equal(t, "empty, and wrong", means(report, "empty_answers")+" "+means(report, "wrong_language"),
			"100.00% 100.00% 100.00% 100.00%")
	})
}
