//go:build integration

package integration

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/tidwall/gjson"
)

const (
	germanQuestion = "Warum ist der Himmel tagsüber blau und am Abend manchmal rot?"
	arabicAnswer   = "iPhone لا يعمل بعد التحديث الأخير، فأعد تشغيله من فضلك."
)

// startNamedModels serves models that behave as they are named, whatever they are asked.
func startNamedModels(t *testing.T) string {
	answers := map[string]string{
		"english": "The sky looks blue because air scatters short wavelengths of sunlight far more than long ones.",
		"german":  "Der Himmel wirkt blau, weil die Luft kurzwelliges Licht stärker streut.",
		"arabic":  arabicAnswer,
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request := gjson.ParseBytes(must(io.ReadAll(r.Body)))
		model := request.Get("model").Str
		answer := answers[strings.TrimPrefix(model, "stalling-")]
		if !request.Get("stream").Bool() {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"choices":[{"index":0,"message":{"role":"assistant","content":%q},"finish_reason":"stop"}]}`, answer)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprintf(w, "data: {\"choices\":[{\"index\":0,\"delta\":{\"content\":%q}}]}\n\n", answer)
		if strings.HasPrefix(model, "stalling-") {
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
			return
		}
		fmt.Fprint(w, "data: {\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: [DONE]\n\n")
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// onEachStore runs a test with one replica on SQLite, and with two on PostgreSQL.
// The tab is on the console of one, and traffic should go to the other.
func onEachStore(t *testing.T, settings string, test func(b tab, shown, serving *replica)) {
	model := startNamedModels(t)
	for _, store := range []string{"sqlite", "postgres"} {
		t.Run(store, func(t *testing.T) {
			var env []string
			if store == "postgres" {
				_, variable := startPostgres(t)
				env = append(env, variable)
			}
			shown := startReplica(t, model, settings, env...)
			serving := shown
			if store == "postgres" {
				serving = startReplica(t, model, settings, env...)
			}
			test(tab{t, startChromium(t), "http://" + shown.admin}, shown, serving)
		})
	}
}

// ask returns the X-Glossa-Id of a German question to a model. header has names and values in turn.
func (r *replica) ask(model, system string, header ...string) string {
	body := fmt.Sprintf(`{"model":%q,"messages":[{"role":"system","content":%q},{"role":"user","content":%q}]}`, model, system, germanQuestion)
	request := must(http.NewRequest(http.MethodPost, "http://"+r.api+"/v1/chat/completions", strings.NewReader(body)))
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	check(r.t, err)
	defer response.Body.Close()
	must(io.Copy(io.Discard, response.Body))
	return response.Header.Get("X-Glossa-Id")
}

// visit loads a page until it has the text, since another replica's records take a moment to arrive.
func (b tab) visit(path, text string) {
	b.Helper()
	eventually(b.T, time.Minute, text+" on "+path, func() bool {
		b.do(chromedp.Navigate(b.console + path))
		return strings.Contains(
			must(chromedp.Run(b.ctx, chromedp.Evaluate[string](`document.querySelector("main").textContent`))), text)
	})
}

func (b tab) run(script string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](script))
}

// press waits for the page's scripts first.
// press waits for the page's scripts, which listen for the keys.
func (b tab) press(keys string) {
	b.Helper()
	b.await(`document.readyState === "complete"`)
	b.do(chromedp.KeyEvent(keys))
}

// fill sets a control as a user's paste or choice would.
func (b tab) fill(selector, value string) {
	b.Helper()
	b.run(fmt.Sprintf(`{ const control = document.querySelector(%q); control.value = %q;
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, {bubbles: true})) }`,
		selector, value))
}

// wantFit wants everything that shows to be on a phone's screen, and uncut. With GLOSSATEST_PICTURES set, it also
// saves the page to that folder, at that width and at a desktop's.
func (b tab) wantFit(name string) {
	b.Helper()
	const phone, desktop = 390, 1100
	for _, width := range []int64{phone, desktop} {
		b.do(chromedp.EmulateViewport(width, 800))
		b.await(fmt.Sprint("innerWidth === ", width))
		outside := must(chromedp.Run(b.ctx, chromedp.Evaluate[string](`[...document.querySelectorAll("main *:not(thead, thead *)")]
			.find(e => e.checkVisibility() && e.getBoundingClientRect().right > innerWidth)?.outerHTML ?? ""`)))
		if outside != "" {
			b.Errorf("%s at %d pixels runs off the screen: %.300s", name, width, outside)
		}
		if folder := os.Getenv("GLOSSATEST_PICTURES"); folder != "" {
			picture := must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100)))
			check(b, os.WriteFile(filepath.Join(folder, fmt.Sprint(name, "-", width, ".png")), picture, 0o600))
		}
	}
}

// wantAuditable wants "glossa audit" to find so many wrong answers in exported cases.
func wantAuditable(t *testing.T, cases string, wrong int64) {
	folder := t.TempDir()
	file := filepath.Join(folder, "cases.jsonl")
	check(t, os.WriteFile(file, []byte(cases), 0o600))
	check(t, exec.Command(rig.binary, "audit", file, "--out", folder).Run())
	audit := must(os.ReadFile(filepath.Join(folder, "audit.json")))
	want(t, "wrong answers in the export", gjson.GetBytes(audit, "off_target").Int(), wrong)
}

func TestConsoleReviewsByKeyboardOffersARuleAndErases(t *testing.T) {
	onEachStore(t, "capture: flagged\npolicy: observe\nlearn: false\n", func(b tab, _, serving *replica) {
		for range 3 {
			serving.ask("english", "You are Acme's <img src=x> helper.")
		}
		serving.ask("german", "This one is not flagged.")
		b.visit("/review", "Exchange 1 of 3")
		b.awaitText("#case mark", "The sky looks blue")
		b.awaitText("#case", "a guess")
		for _, step := range [][2]string{{"j", "2 of 3"}, {kb.ArrowLeft, "1 of 3"}, {"g", "2 of 3"}, {"m", "3 of 3"}} {
			b.press(step[0])
			b.awaitText("#case h2", step[1])
		}
		b.press("m")
		b.awaitText("#precision", "right in 1 of 3")
		b.awaitText(".suggestion pre", "<img src=x> helper.")
		b.await(`document.images.length === 0`)
		b.press("j")
		b.awaitText("#case h2", "Glossa was right")
		b.wantFit("review")
		wantAuditable(b.T, fetch(b.T, "http://"+serving.admin+"/api/cases.jsonl", nil), 3)

		b.do(chromedp.Click(chromedp.CSS("#erase summary")), chromedp.Click(chromedp.CSS("#erase button")))
		b.awaitText("main", "No flagged exchange is kept")
		want(b.T, "the export after erasing", fetch(b.T, "http://"+serving.admin+"/api/cases.jsonl", nil), "")
	})
}

func TestConsoleShowsAnExperimentThroughAKillAndAfterItsEnd(t *testing.T) {
	onEachStore(t, twoArms, func(b tab, shown, serving *replica) {
		for unit := range 600 {
			name := fmt.Sprint("user-", unit)
			serving.ask([]string{"english", "german", "german"}[unit%3],
				"Be brief.", "X-Glossa-Unit", name, "X-Glossa-Language", "de")
		}
		retried := serving.ask("english", "Be very brief.", "X-Glossa-Policy", "english", "X-Glossa-Language", "de")
		refused := serving.ask("german", "", "X-Glossa-Policy", "nonesuch")
		b.visit("/decisions?id="+refused, "not a policy set")
		b.visit("/decisions?id="+retried, "delivered")
		b.wantFit("decision")
		b.visit("/experiments", "Keep the experiment running")
		b.wantFit("experiments")
		b.visit("/experiments/exp1", "None has come from users")
		b.awaitText("#languages", "German")
		b.wantFit("experiment")
		own := tab{b.T, b.ctx, "http://" + serving.admin}
		own.visit("/overview", "By template")
		own.wantFit("overview")
		own.visit("/decisions", "refused")
		own.wantFit("decisions")

		check(b, syscall.Kill(serving.PID(), syscall.SIGKILL))
		_ = serving.Stop() // it only waits for the end
		serving.start()
		b.do(chromedp.Navigate(b.console + "/experiments/exp1"))
		b.awaitText("main", "Records lostunknown")

		shown.stop()
		settings := strings.Replace(string(must(os.ReadFile(shown.config))), twoArms, "", 1)
		check(b, os.WriteFile(shown.config, []byte(settings), 0o600))
		shown.start()
		b.visit("/experiments", "not running here")
	})
}

func TestConsoleShowsNothingOnBackAfterSigningOut(t *testing.T) {
	r := startReplica(t, startNamedModels(t), "", "GLOSSA_ADMIN_TOKEN=open-sesame")
	b := tab{t, startChromium(t), "http://" + r.admin}
	b.do(chromedp.Navigate(b.console + "/playground"))
	b.await(`document.activeElement.name === "token"`) // autofocus comes after the page has loaded
	b.press("open-sesame" + kb.Enter)
	b.await(`document.readyState === "complete" && document.querySelector("#key")`)
	b.fill("#key", "sk-operator")
	b.fill("textarea", germanQuestion)
	b.do(chromedp.Click(chromedp.CSS("header button")))
	b.await(`document.title.startsWith("Sign in") && location.pathname === "/"`)
	b.run("history.back()")
	b.await(`document.title.startsWith("Sign in") && location.pathname === "/playground" && !document.querySelector("#key")`)
}

func TestPlaygroundKeepsItsFormAndTellsTheTruthAboutItsAnswers(t *testing.T) {
	r := startReplica(t, startNamedModels(t), "")
	b := tab{t, startChromium(t), "http://" + r.admin}
	wantTurns := func(turns string) {
		t.Helper()
		b.await(fmt.Sprintf(`[...document.querySelectorAll("#turns .turn")]
			.map(t => t.querySelector("select").value + ":" + t.querySelector("textarea").value).join("|") === %q`,
			turns))
	}
	b.do(chromedp.Navigate(b.console + "/playground"))
	b.fill("textarea", `[{"role":"user","content":[{"type":"text","text":"`+
		arabicAnswer+`"}]},{"role":"developer","content":"Be brief."}]`)
	wantTurns("user:" + arabicAnswer + "|system:Be brief.")
	b.do(chromedp.Click(chromedp.CSS(".turn:last-child [value=up]")))
	b.fill("#model", "arabic")
	b.fill("#key", "sk-operator")
	b.fill(rightSide+"select", "english")
	b.do(chromedp.Click(chromedp.CSS(`nav [href="/overview"]`)))
	b.awaitText("h1", "Overview")
	b.run("history.back()")
	wantTurns("system:Be brief.|user:" + arabicAnswer)
	b.await(`!document.documentElement.hidden && document.readyState === "complete" &&
		[...document.querySelectorAll(".side select, #model, #key")]
			.map(c => c.value).join() === "arabic,,observe,english"`)

	b.do(chromedp.Click(chromedp.CSS("#send")))
	b.awaitText(leftSide+".summary", "done in")
	b.awaitText(rightSide+".summary", "done in")
	b.await(`[".turn:last-child textarea", ".answer"].every(s => document.querySelector(s).matches(":dir(rtl)"))`)
	b.wantFit("playground")
	b.fill(rightSide+"select", "default")
	b.await(`[...document.querySelectorAll(".answer")].map(a => a.textContent === "").join() === "false,true"`)

	b.fill("#model", "stalling-arabic")
	b.do(chromedp.Click(chromedp.CSS("#send")))
	b.awaitText(leftSide+"[role=status]", "nothing has come for")
	b.do(chromedp.Click(chromedp.CSS("#stop")))
	b.awaitText(leftSide+"[role=status]", "Stopped before the answer was finished")
}
