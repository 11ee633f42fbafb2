package proxy

import (
	"fmt"
	"html"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	up "glossa/internal/testupstream"
	"glossa/proxy/internal/review"
)

const asForm = "application/x-www-form-urlencoded"

// stored returns the bytes of the store's files.
func (r *rig) stored() (content string) {
	for _, name := range r.files() {
		bytes, err := os.ReadFile(name)
		must(r.T, err)
		content += string(bytes)
	}
	return content
}

func TestCaptureKeepsOnlyFlaggedExchangesAndErasesThem(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, "capture: flagged", up.Answer(english+" "+markup),
			up.Answer(german), up.Answer(german), up.Answer(english))
		id := r.ask(chat(question+" "+markup, stream), LanguageHeader, "de", "Authorization", "Bearer sk-user").
			header.Get("X-Glossa-Id")
		r.ask(chat("Was ist eigentlich ein Regenbogen, und wie entsteht er?", stream))
		r.try("observe", "", "Wieso ist das Meer eigentlich so salzig und ein See nicht?").all()
		for range 3 {
			r.record()
		}

		page := r.page("/review").body
		for _, text := range []string{
			"Exchange 1 of 1", question, "<mark>" + english[:10], german, "was dropped", ">delivered<", ">firm<",
		} {
			contains(t, "the page", page, text)
		}
		lacks(t, "the page", page, "<img")
		for _, private := range []string{"Regenbogen", "salzig", "sk-user"} {
			lacks(t, "the store", r.stored(), private)
		}
		judge := func(party string) *answer {
			return r.open(http.MethodPost, r.adminURL+"/review/cases/"+id, "was_right="+party, "Content-Type", asForm).
				all()
		}
		equal(t, "a bad verdict", judge("nobody").status, http.StatusBadRequest)
		contains(t, "the page after a review", judge("glossa").body, "Glossa was right in 1 of 1")

		line := gjson.Parse(r.page("/api/cases.jsonl").body)
		equal(t, "the export", line.Get("[id,was_right,expected,request.messages.#,answers.#]").Raw,
			fmt.Sprintf(`[%q,"glossa","de",1,2]`, id))
		contains(t, "its response", line.Get("response.choices.0.message.content").Str, english[:10])

		equal(t, "erasing", r.open(http.MethodDelete, r.adminURL+"/api/cases", "").all().status, http.StatusNoContent)
		lacks(t, "the store and the log", r.stored()+r.log.String(), "Himmel")
		equal(t, "a review of what is gone", judge("model").status, http.StatusNotFound)
	})
}

func TestWithoutCaptureAFlaggedExchangeLeavesNoText(t *testing.T) {
	r := start(t, exp1("observe", "default"), up.Say(english))
	r.ask(chat(question, false), UnitHeader, inControl)
	r.record()
	contains(t, "the page", r.page("/review").body, "capture: flagged")
	lacks(t, "the store", r.stored(), "Himmel")
}

func TestAStoreStaysInUseAfterItsLastExperiment(t *testing.T) {
	r := start(t, exp1("observe", "default"), up.Say(german))
	r.ask(chat(question, false))
	r.record()
	r.stop()
	cfg, err := r.rewrite("")
	must(t, err)
	equal(t, "the store is opened", cfg.NeedsStore(), true)
	cfg.DropRecording()
	equal(t, "for traffic that is not real", cfg.NeedsStore(), false)
}

func TestARefusedRequestIsFoundByItsIdAndTakesNoFeedback(t *testing.T) {
	r := start(t, exp1("observe", "default"))
	id := r.ask(chat(question, false), PolicyHeader, "nonesuch").header.Get("X-Glossa-Id")
	r.record()
	contains(t, "its page", r.page("/decisions?id="+id).body, "not a policy set")
	contains(t, "the list", r.page("/decisions?only=refused").body, id)
	contains(t, "another filter", r.page("/decisions?only=notable").body, "fits this filter")
	r.rate(id, "1").wantError(http.StatusNotFound, "unknown_id", "")
	_, err := r.proxy.Store().Record(t.Context(), id)
	must(t, err)
}

func TestTheOverviewShowsModelsThatOnlyFailOrHang(t *testing.T) {
	r := start(t, "", up.JSON(http.StatusInternalServerError, `{}`), up.Steps(up.Role, up.Text(german), up.Hang))
	r.ask(strings.Replace(chat(question, false), `"m"`, `"failing"`, 1))
	r.record()
	hanging := r.begin(strings.Replace(chat(question, true), `"m"`, `"hanging"`, 1), PolicyHeader, "observe").
		until("Himmel")
	defer hanging.source.Close()
	page := r.page("/overview").body
	for _, text := range []string{"failing", "hanging", "1 more in progress"} {
		contains(t, "the overview", page, text)
	}
	contains(t, "a filter with no match", r.page("/overview?set=english").body, "none under the policy set")
}

func TestTheRuleThatIsOfferedEndsTheMistake(t *testing.T) {
	const settings = "capture: flagged\npolicy: observe\n"
	asked := fmt.Sprintf(`{"model":"m","messages":[{"role":"system","content":"Acme's {helper}: #1"},{"role":"user","content":%q}]}`, question)
	r := start(t, settings, up.Say(english))
	for range 2 {
		id := r.ask(asked).wantHeader("X-Glossa-Verdict", "off_target").header.Get("X-Glossa-Id")
		r.record()
		must(t, r.proxy.Store().Flush(t.Context()))
		must(t, r.proxy.Store().Review(t.Context(), id, review.Model))
	}
	_, offered, _ := strings.Cut(r.page("/review").body, "<pre>")
	offered, _, _ = strings.Cut(offered, "</pre>")
	must(t, r.proxy.Reload(r.rewrite(settings+html.UnescapeString(offered))))
	r.ask(asked).wantHeader("X-Glossa-Verdict", "undecided")
	r.ask(chat(question, false)).wantHeader("X-Glossa-Verdict", "off_target")
}
